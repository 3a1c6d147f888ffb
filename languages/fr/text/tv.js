export default {
  "tv.locked": "Verrouillé",
  "tv.more": "et {count} de plus",
  "tv.double": "Dernière manche, et elle compte double !",
  "tv.takes_lead": "{names} prend la tête !",
  "tv.keeps_lead": "{names} reste en tête.",
  "tv.shared_lead": "{names} se partagent la tête.",
};
