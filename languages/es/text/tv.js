export default {
  "tv.locked": "Cerrada",
  "tv.more": "y {count} más",
  "tv.double": "¡La última ronda, y cuenta doble!",
  "tv.takes_lead": "¡{names} se pone en cabeza!",
  "tv.keeps_lead": "{names} sigue en cabeza.",
  "tv.takes_lead.team": "¡Nuevo equipo en cabeza: {names}!",
  "tv.keeps_lead.team": "Sigue en cabeza: {names}.",
  "tv.shared_lead.team": "Empate en cabeza: {names}.",
  "tv.shared_lead": "{names} comparten el liderato.",
};
