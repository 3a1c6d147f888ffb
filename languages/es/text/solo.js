export default {
  "solo.lose": "Esta palabra cuenta como perdida y tu racha de {count} se acaba.",
  "solo.leave": "Esta partida termina. Tu historial se queda en este navegador.",
};
