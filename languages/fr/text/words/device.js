export default {
  "device.word": "Tapez un mot",
  "device.letter": "Tapez une lettre",
  "device.one_letter": "Tapez une seule lettre à la fois.",
  "device.send": "Envoyer",
  "device.keys": "Afficher les touches",
  "device.too_long": "Trop long : le mot a {length} caractères.",
};
