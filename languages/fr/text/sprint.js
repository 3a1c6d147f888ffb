export default {
  "sprint.title": "Sprint",
  "sprint.pitch": "Mot après mot, contre la montre. Qui en trouve le plus gagne.",
  "sprint.words": ["{count} mot", "{count} mots"],
  "sprint.pass": "Passer",
  "sprint.solved": "{word}, c’est juste !",
  "sprint.missed": "C’était {word}.",
  "sprint.comes_back": "Ce mot reviendra.",
  "sprint.last_chance": "Dernière chance pour ce mot",
  "sprint.done": "Vous avez vu tous les mots.",
  "sprint.lanes": "La course",
  "sprint.more": "et {count} de plus",
  "sprint.you_solved": ["Vous avez trouvé {count} mot", "Vous avez trouvé {count} mots"],
  "sprint.all_words": "Les mots",
  "sprint.mark.solved": "Trouvé",
  "sprint.mark.recovered": "Trouvé à son retour",
  "sprint.mark.missed": "Manqué",
  "sprint.best": "Votre record : {count}",
  "sprint.best.new": "C’est votre nouveau record !",
  "sprint.challenge": "Un défi",
  "sprint.challenge.send": "Défier quelqu’un",
  "sprint.challenge.dare": [
    "J’ai trouvé {count} mot à Sprint. Qui dit mieux ?",
    "J’ai trouvé {count} mots à Sprint. Qui dit mieux ?",
  ],
  "sprint.challenge.from": [
    "{name} a trouvé {count} mot. Ferez-vous mieux ?",
    "{name} a trouvé {count} mots. Ferez-vous mieux ?",
  ],
  "sprint.challenge.hint":
    "Vous avez les mêmes mots et le même temps. Devinez chaque mot grâce aux couleurs, et le suivant arrive aussitôt.",
  "sprint.challenge.accept": "Lancer le chrono",
  "sprint.challenge.to_beat": "{name} en a trouvé {count}",
  "sprint.challenge.won": "Vous avez battu {name} !",
  "sprint.challenge.lost": "{name} reste devant.",
  "sprint.challenge.drawn": "Vous êtes à égalité avec {name}.",
  "sprint.challenge.broken": "Le lien de ce défi est incomplet. Redemandez-le.",
  "sprint.challenge.changed": "Ce serveur n’a plus les mots du défi, vous en aurez donc d’autres.",
  "sprint.help":
    "Tout le monde a les mêmes mots, à son rythme, avec un seul chrono. Tapez un essai et appuyez sur Entrée. Vous avez six essais par mot, et le suivant arrive aussitôt.",
  "sprint.help.list":
    "Avec une liste personnelle, le sens vous dit quel mot taper. Les espaces et les traits d’union sont déjà placés.",
  "sprint.help.passing":
    "Un mot passé ou manqué reste caché, et revient après trois autres. Manquez-le encore, et il est dévoilé et perdu.",
  "sprint.help.scoring":
    "Chaque mot vaut un point. Les trois premiers à finir toute une liste en gagnent 3, 2 et 1 de plus. À égalité, qui a le moins passé et manqué l’emporte.",
};
