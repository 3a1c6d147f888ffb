export default {
  "tv.locked": "Låst",
  "tv.more": "och {count} till",
  "tv.double": "Sista rundan, och den räknas dubbelt!",
  "tv.takes_lead": "{names} tar ledningen!",
  "tv.keeps_lead": "{names} behåller ledningen.",
  "tv.shared_lead": "{names} delar ledningen.",
};
