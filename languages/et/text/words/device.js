export default {
  "device.word": "Kirjuta sõna",
  "device.letter": "Kirjuta täht",
  "device.one_letter": "Kirjuta üks täht korraga.",
  "device.send": "Saada",
  "device.keys": "Näita klahve",
  "device.too_long": "Liiga pikk: sõnas on {length} märki.",
};
