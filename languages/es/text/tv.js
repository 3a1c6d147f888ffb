export default {
  "tv.locked": "Cerrada",
  "tv.more": "y {count} más",
  "tv.double": "¡La última ronda, y cuenta doble!",
  "tv.takes_lead": "¡{names} se pone en cabeza!",
  "tv.keeps_lead": "{names} sigue en cabeza.",
  "tv.shared_lead": "{names} comparten el liderato.",
};
