export default {
  "device.word": "Skriv ett ord",
  "device.letter": "Skriv en bokstav",
  "device.one_letter": "Skriv en bokstav i taget.",
  "device.send": "Skicka",
  "device.keys": "Visa tangenterna",
  "device.too_long": "För långt: ordet har {length} tecken.",
};
