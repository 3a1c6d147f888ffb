export default {
  "solo.lose": "See sõna loetakse kaotatuks ja sinu {count} sõna pikkune seeria lõpeb.",
  "solo.leave": "See mäng lõpeb. Sinu tulemused jäävad sellesse brauserisse.",
};
