export default {
  "tv.locked": "Låst",
  "tv.more": "och {count} till",
  "tv.double": "Sista rundan, och den räknas dubbelt!",
  "tv.takes_lead": "{names} tar ledningen!",
  "tv.keeps_lead": "{names} behåller ledningen.",
  "tv.takes_lead.team": "Ett nytt lag leder: {names}!",
  "tv.keeps_lead.team": "Fortsatt i ledningen: {names}.",
  "tv.shared_lead.team": "Lika i toppen: {names}.",
  "tv.shared_lead": "{names} delar ledningen.",
};
