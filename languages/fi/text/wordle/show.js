export default {
  "wordle.rule.guess": "Kaikki arvaavat samaa sanaa, ja yrityksiä on kuusi.",
  "wordle.rule.colours": "Vihreä on oikealla paikalla. Oranssi on sanassa muualla.",
  "wordle.rule.grace": "Ensimmäinen ratkaisija voittaa. Muille jää enintään {time}.",
  "wordle.rule.race": "Ensimmäinen ratkaisija voittaa. Muut pelaavat sijoituksista.",
  "wordle.said.half": "Yli puolet on ratkaissut sanan!",
  "wordle.said.first": [
    "{name} ratkaisi ensimmäisenä, heti ensi arvauksella!",
    "{name} ratkaisi ensimmäisenä, {count} arvauksella!",
  ],
  "wordle.said.solved": "Myös {name} ratkaisi.",
  "wordle.said.one_to_go": "{name} on yhden kirjaimen päässä!",
  "wordle.said.last_try": "{name}: viimeinen yritys!",
  "wordle.said.out": "{name} käytti kaikki arvauksensa.",
  "award.fastest_solve": "Nopein ratkaisu",
  "award.fastest_solve.detail": "Ratkaisi sanan ajassa {seconds} s",
  "award.fewest_guesses": "Tarkka-ampuja",
  "award.fewest_guesses.detail": [
    "Ratkaisi sanan 1 arvauksella",
    "Ratkaisi sanan {count} arvauksella",
  ],
  "award.words_solved": "Lukutoukka",
  "award.words_solved.detail": ["Ratkaisi 1 sanan", "Ratkaisi {count} sanaa"],
  "award.last_gasp": "Teräshermot",
  "award.last_gasp.detail": [
    "1 sana viimeisellä yrityksellä",
    "{count} sanaa viimeisellä yrityksellä",
  ],
  "award.best_opener": "Paras avaus",
  "award.best_opener.detail": [
    "1 kirjain ensimmäisellä arvauksella",
    "{count} kirjainta ensimmäisellä arvauksella",
  ],
};
