/** @type {Record<keyof typeof import("./en.js").default, string | string[]>} */
export default {
  "wordle.rule.guess": "Kõik arvavad sama sõna ja katseid on kuus.",
  "wordle.rule.colours": "Roheline on õigel kohal. Oranž on sõnas mujal.",
  "wordle.rule.race": "Esimene lahendaja võidab. Teised mängivad kohtade peale.",
  "wordle.said.first": [
    "{name} lahendas esimesena, kohe esimese pakkumisega!",
    "{name} lahendas esimesena, {count} pakkumisega!",
  ],
  "wordle.said.solved": "Ka {name} lahendas.",
  "wordle.said.one_to_go": "{name} on ühe tähe kaugusel!",
  "wordle.said.last_try": "{name}: viimane katse!",
  "wordle.said.out": "{name} kasutas kõik pakkumised ära.",
  "award.fastest_solve": "Kiireim lahendus",
  "award.fastest_solve.detail": "Lahendas sõna ajaga {seconds} s",
  "award.fewest_guesses": "Täpsuskütt",
  "award.fewest_guesses.detail": [
    "Lahendas sõna 1 pakkumisega",
    "Lahendas sõna {count} pakkumisega",
  ],
  "award.words_solved": "Raamatukoi",
  "award.words_solved.detail": ["Lahendas 1 sõna", "Lahendas {count} sõna"],
  "award.last_gasp": "Raudsed närvid",
  "award.last_gasp.detail": ["1 sõna viimasel katsel", "{count} sõna viimasel katsel"],
  "award.best_opener": "Parim avang",
  "award.best_opener.detail": ["1 täht esimese pakkumisega", "{count} tähte esimese pakkumisega"],
};
