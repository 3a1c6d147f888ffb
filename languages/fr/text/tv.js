export default {
  "tv.locked": "Verrouillé",
  "tv.more": "et {count} de plus",
  "tv.double": "Dernière manche, et elle compte double !",
  "tv.takes_lead": "{names} prend la tête !",
  "tv.keeps_lead": "{names} reste en tête.",
  "tv.takes_lead.team": "Nouvelle équipe en tête : {names} !",
  "tv.keeps_lead.team": "Toujours en tête : {names}.",
  "tv.shared_lead.team": "À égalité en tête : {names}.",
  "tv.shared_lead": "{names} se partagent la tête.",
};
