export default {
  "device.word": "Tippe ein Wort",
  "device.letter": "Tippe einen Buchstaben",
  "device.one_letter": "Tippe nur einen Buchstaben auf einmal.",
  "device.send": "Senden",
  "device.keys": "Tasten zeigen",
  "device.too_long": "Zu lang: Das Wort hat {length} Zeichen.",
};
