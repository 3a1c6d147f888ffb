export default {
  "hangman.rule.word": "Trouvez ensemble un mot caché, lettre par lettre.",
  "hangman.rule.vote":
    "Votez pour une lettre. La favorite est jouée, et les bons votes rapportent.",
  "hangman.rule.letter": "Appuyez sur une lettre. Chaque bonne lettre rapporte.",
  "hangman.rule.tries": [
    "Une erreur, et tout le monde perd.",
    "{count} erreurs, et tout le monde perd.",
  ],
  "hangman.said.found": "{move} est dans le mot !",
  "hangman.said.missed": "Il n’y a pas de {move}.",
  "hangman.said.wrong_word": "Ce n’est pas {move}.",
  "hangman.said.one_to_go": "Plus qu’une lettre !",
  "hangman.said.last_try": "Dernier essai !",
  "hangman.best_votes": "Meilleurs votes",
  "hangman.best_moves": "Meilleurs essais",
  "award.whole_words": "Télépathe",
  "award.whole_words.detail": ["{count} mot entier deviné", "{count} mots entiers devinés"],
  "award.right_letters": "Chasseur de lettres",
  "award.right_letters.detail": ["{count} bonne lettre choisie", "{count} bonnes lettres choisies"],
  "award.wild_guesses": "Casse-cou",
  "award.wild_guesses.detail": ["{count} essai au hasard", "{count} essais au hasard"],
};
