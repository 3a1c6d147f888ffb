export default {
  "wordle.rule.guess": "Tout le monde cherche le même mot caché, en six essais.",
  "wordle.rule.colours": "Vert : bien placée. Orange : ailleurs dans le mot.",
  "wordle.rule.grace": "Qui trouve en premier gagne. Il reste alors au plus {time} aux autres.",
  "wordle.rule.race": "Qui trouve en premier gagne. Les autres continuent pour leur rang.",
  "wordle.said.half": "Plus de la moitié a trouvé !",
  "wordle.said.first": [
    "{name} trouve en premier, du premier coup !",
    "{name} trouve en premier, en {count} essais !",
  ],
  "wordle.said.solved": "{name} a trouvé aussi.",
  "wordle.said.one_to_go": "Plus qu’une lettre pour {name} !",
  "wordle.said.last_try": "Dernier essai pour {name} !",
  "wordle.said.out": "{name} n’a plus d’essais.",
  "award.fastest_solve": "Le plus rapide",
  "award.fastest_solve.detail": "Un mot trouvé en {seconds} s",
  "award.fewest_guesses": "Tireur d’élite",
  "award.fewest_guesses.detail": [
    "Un mot trouvé en {count} essai",
    "Un mot trouvé en {count} essais",
  ],
  "award.words_solved": "Rat de bibliothèque",
  "award.words_solved.detail": ["{count} mot trouvé", "{count} mots trouvés"],
  "award.last_gasp": "Nerfs d’acier",
  "award.last_gasp.detail": [
    "{count} mot trouvé au dernier essai",
    "{count} mots trouvés au dernier essai",
  ],
  "award.best_opener": "Meilleure ouverture",
  "award.best_opener.detail": [
    "{count} lettre trouvée au premier essai",
    "{count} lettres trouvées au premier essai",
  ],
};
