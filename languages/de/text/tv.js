export default {
  "tv.locked": "Gesperrt",
  "tv.more": "und {count} weitere",
  "tv.double": "Die letzte Runde, und sie zählt doppelt!",
  "tv.takes_lead": "{names} geht in Führung!",
  "tv.keeps_lead": "{names} bleibt in Führung.",
  "tv.takes_lead.team": "Ein neues Team führt: {names}!",
  "tv.keeps_lead.team": "Weiter in Führung: {names}.",
  "tv.shared_lead.team": "Gleichauf an der Spitze: {names}.",
  "tv.shared_lead": "{names} führen gemeinsam.",
};
