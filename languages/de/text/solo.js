export default {
  "solo.lose": "Dieses Wort gilt als verloren, und deine Serie von {count} endet.",
  "solo.leave": "Dieses Spiel endet. Deine Bilanz bleibt in diesem Browser.",
};
