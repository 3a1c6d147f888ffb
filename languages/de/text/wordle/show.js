export default {
  "wordle.rule.guess": "Alle raten dasselbe versteckte Wort, in sechs Versuchen.",
  "wordle.rule.colours": "Grün steht richtig. Orange steht woanders im Wort.",
  "wordle.rule.race": "Wer zuerst löst, gewinnt. Die anderen spielen um die Plätze weiter.",
  "wordle.said.first": [
    "{name} hat es zuerst, gleich im ersten Versuch!",
    "{name} hat es zuerst, in {count} Versuchen!",
  ],
  "wordle.said.solved": "{name} hat es auch.",
  "wordle.said.one_to_go": "{name} fehlt noch ein Buchstabe!",
  "wordle.said.last_try": "{name} ist beim letzten Versuch!",
  "wordle.said.out": "{name} hat keine Versuche mehr.",
  "award.fastest_solve": "Schnellste Lösung",
  "award.fastest_solve.detail": "Ein Wort in {seconds} s gelöst",
  "award.fewest_guesses": "Scharfschütze",
  "award.fewest_guesses.detail": [
    "Ein Wort in {count} Versuch gelöst",
    "Ein Wort in {count} Versuchen gelöst",
  ],
  "award.words_solved": "Bücherwurm",
  "award.words_solved.detail": ["{count} Wort gelöst", "{count} Wörter gelöst"],
  "award.last_gasp": "Nerven aus Stahl",
  "award.last_gasp.detail": [
    "{count} Wort im letzten Versuch gelöst",
    "{count} Wörter im letzten Versuch gelöst",
  ],
  "award.best_opener": "Beste Eröffnung",
  "award.best_opener.detail": "{count} Buchstaben im ersten Versuch gefunden",
};
