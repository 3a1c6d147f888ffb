export default {
  "wordle.rule.guess": "Alla gissar samma dolda ord, på sex försök.",
  "wordle.rule.colours": "Grönt står på rätt plats. Orange finns på en annan plats i ordet.",
  "wordle.rule.race": "Den som löser först vinner. Resten spelar vidare om placeringarna.",
  "wordle.said.first": [
    "{name} är först, på allra första gissningen!",
    "{name} är först, på {count} gissningar!",
  ],
  "wordle.said.solved": "{name} har det också.",
  "wordle.said.one_to_go": "{name} har en bokstav kvar!",
  "wordle.said.last_try": "{name} är på sista försöket!",
  "wordle.said.out": "{name} har slut på gissningar.",
  "award.fastest_solve": "Snabbaste lösningen",
  "award.fastest_solve.detail": "Löste ett ord på {seconds} s",
  "award.fewest_guesses": "Prickskytt",
  "award.fewest_guesses.detail": [
    "Löste ett ord på {count} gissning",
    "Löste ett ord på {count} gissningar",
  ],
  "award.words_solved": "Bokmal",
  "award.words_solved.detail": "Löste {count} ord",
  "award.last_gasp": "Nerver av stål",
  "award.last_gasp.detail": "Löste {count} ord på sista försöket",
  "award.best_opener": "Bästa öppning",
  "award.best_opener.detail": [
    "Hittade {count} bokstav på en första gissning",
    "Hittade {count} bokstäver på en första gissning",
  ],
};
