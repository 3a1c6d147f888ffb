export default {
  "hangman.rule.word": "Findet gemeinsam ein verstecktes Wort, Buchstabe für Buchstabe.",
  "hangman.rule.vote":
    "Stimme für einen Buchstaben. Der Favorit wird gespielt, richtige Stimmen punkten.",
  "hangman.rule.letter": "Drücke einen Buchstaben. Jeder richtige punktet.",
  "hangman.rule.tries": ["Ein Fehler, und alle verlieren.", "{count} Fehler, und alle verlieren."],
  "hangman.said.found": "{move} ist im Wort!",
  "hangman.said.missed": "Es gibt kein {move}.",
  "hangman.said.wrong_word": "Es ist nicht {move}.",
  "hangman.said.one_to_go": "Noch ein Buchstabe!",
  "hangman.said.last_try": "Der letzte Versuch!",
  "hangman.best_votes": "Beste Stimmen",
  "hangman.best_moves": "Beste Versuche",
  "award.whole_words": "Gedankenleser",
  "award.whole_words.detail": ["{count} ganzes Wort genannt", "{count} ganze Wörter genannt"],
  "award.right_letters": "Buchstabenjäger",
  "award.right_letters.detail": [
    "{count} richtigen Buchstaben gewählt",
    "{count} richtige Buchstaben gewählt",
  ],
  "award.wild_guesses": "Draufgänger",
  "award.wild_guesses.detail": "{count}-mal wild geraten",
};
