export default {
  "tv.locked": "Locked",
  "tv.more": "and {count} more",
  "tv.double": "The last round, and it counts double!",
  "tv.takes_lead": "{names} takes the lead!",
  "tv.keeps_lead": "{names} stays in the lead.",
  "tv.takes_lead.team": "A new team leads: {names}!",
  "tv.keeps_lead.team": "Still in the lead: {names}.",
  "tv.shared_lead.team": "Level at the top: {names}.",
  "tv.shared_lead": "{names} share the lead.",
};
