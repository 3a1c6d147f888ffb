export default {
  "planner.pitch":
    "Pelit vuorottelevat, kierrokset alkavat itsestään, ja yksi pelaaja voittaa illan.",
  "planner.length": "Illan pituus",
  "planner.minutes": "{count} min",
  "planner.about": "noin {count} min",
  "planner.tv": "Käytä tätä näyttöä televisiona",
  "planner.tv.hint": "Tämä näyttö vetää ja näyttää peliä. Kaikki pelaavat puhelimella.",
  "planner.tv.name": "TV",
  "planner.offer": "Tee tästä peli-ilta",
  "planner.add": "Lisää kierros",
  "planner.up": "Siirrä kierros {round} aiemmaksi",
  "planner.down": "Siirrä kierros {round} myöhemmäksi",
  "planner.remove": "Poista kierros {round}",
  "planner.stop": "Valitsen pelit itse",
};
