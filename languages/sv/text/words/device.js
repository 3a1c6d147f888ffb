export default {
  "device.word": "Skriv ett ord",
  "device.letter": "Skriv en bokstav",
  "device.one_letter": "Skriv en bokstav i taget.",
  "device.send": "Skicka",
  "device.keys": "Visa tangenterna",
};
