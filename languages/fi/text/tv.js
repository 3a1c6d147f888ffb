export default {
  "tv.locked": "Lukittu",
  "tv.more": "ja {count} muuta",
  "tv.double": "Viimeinen kierros, ja pisteet tuplataan!",
  "tv.takes_lead": "{names} nousee johtoon!",
  "tv.keeps_lead": "{names} pysyy johdossa.",
  "tv.shared_lead": "{names} jakavat kärkipaikan.",
};
