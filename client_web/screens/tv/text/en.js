export default {
  "tv.locked": "Locked",
  "tv.more": "and {count} more",
  "tv.double": "The last round, and it counts double!",
  "tv.takes_lead": "{names} takes the lead!",
  "tv.keeps_lead": "{names} stays in the lead.",
  "tv.shared_lead": "{names} share the lead.",
};
