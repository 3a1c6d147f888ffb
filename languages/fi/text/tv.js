export default {
  "tv.locked": "Lukittu",
  "tv.more": "ja {count} muuta",
  "tv.double": "Viimeinen kierros, ja pisteet tuplataan!",
  "tv.takes_lead": "{names} nousee johtoon!",
  "tv.keeps_lead": "{names} pysyy johdossa.",
  "tv.takes_lead.team": "Johdossa on uusi joukkue: {names}!",
  "tv.keeps_lead.team": "Yhä johdossa: {names}.",
  "tv.shared_lead.team": "Tasoissa kärjessä: {names}.",
  "tv.shared_lead": "{names} jakavat kärkipaikan.",
};
