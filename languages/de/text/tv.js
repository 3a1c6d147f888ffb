export default {
  "tv.locked": "Gesperrt",
  "tv.more": "und {count} weitere",
  "tv.double": "Die letzte Runde, und sie zählt doppelt!",
  "tv.takes_lead": "{names} geht in Führung!",
  "tv.keeps_lead": "{names} bleibt in Führung.",
  "tv.shared_lead": "{names} führen gemeinsam.",
};
