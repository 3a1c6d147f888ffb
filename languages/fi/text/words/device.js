export default {
  "device.word": "Kirjoita sana",
  "device.letter": "Kirjoita kirjain",
  "device.one_letter": "Kirjoita yksi kirjain kerrallaan.",
  "device.send": "Lähetä",
  "device.keys": "Näytä näppäimet",
  "device.too_long": "Liian pitkä: sanassa on {length} merkkiä.",
};
