export default {
  "solo.lose": "Tämä sana lasketaan hävityksi, ja {count} sanan putkesi katkeaa.",
  "solo.leave": "Tämä peli päättyy. Tuloksesi säilyvät tässä selaimessa.",
};
