export default {
  "coach.title": "Coach",
  "coach.whose": "Essais de",
  "coach.you": "Vous",
  "coach.bot": "Bot difficile",
  "coach.thinking": "Le coach examine les essais…",
  "coach.again": "Réessayer",
  "coach.moved_on": "Une nouvelle manche a commencé.",
  "coach.picture": "Les barres montrent combien de mots restaient possibles.",
  "coach.words": ["mot possible", "mots possibles"],
  "coach.solved": "Trouvé en {count}",

  "coach.play.sharp": "Très bien joué.",
  "coach.play.sound": "Bien joué.",
  "coach.play.mixed": "Certains essais auraient pu rapporter plus.",
  "coach.play.loose": "Voici des pistes pour la prochaine fois.",
  "coach.fortune.lucky": "La chance a aidé.",
  "coach.fortune.even": "Ni chance ni malchance.",
  "coach.fortune.unlucky": "La manche a été malchanceuse.",
  "coach.no_verdict": "Le coach ne connaît aucun mot de ce genre.",
  "coach.skill.best": "Excellent",
  "coach.skill.good": "Bon",
  "coach.skill.fair": "Moyen",
  "coach.skill.weak": "Faible",
  "coach.luck.lucky": "Chance",
  "coach.luck.unlucky": "Malchance",

  "coach.narrowed": "De {before} mots à {after}.",
  "coach.no_progress": [
    "Il ne restait déjà qu’un mot.",
    "Les {before} mots restaient tous possibles.",
  ],
  "coach.found": ["Le seul mot qui restait.", "Le bon parmi {before} mots."],
  "coach.expected": "En moyenne, il en laisse {usual}.",
  "coach.ruled_out":
    "Ce ne pouvait pas être la réponse, car ce mot ne respecte pas les couleurs des essais précédents.",
  "coach.not_an_answer": "Il respectait les couleurs, mais n’est pas dans la liste du coach.",
  "coach.same": "Le bot l’aurait joué aussi.",
  "coach.best": "Le bot aurait joué {best}.",
  "coach.best.secret": "Le mot du bot pourrait être la solution : il reste caché pour l’instant.",
  "coach.best.none": "Le bot ne connaissait aucun mot possible.",
  "coach.left": "Mots encore possibles",
  "coach.rarer": ["et {count} mot plus rare", "et {count} mots plus rares"],

  "coach.secret":
    "Le parcours du bot et les derniers mots possibles s’affichent à la fin de la manche.",
  "coach.among.dictionary":
    "Ce mot ne fait pas partie des solutions habituelles : le coach compte donc tout le dictionnaire.",
  "coach.among.unknown":
    "Ce mot n’est pas dans le dictionnaire du coach. Les nombres portent sur le dictionnaire et ce mot : prenez les verdicts avec prudence.",
  "coach.method":
    "La note mesure l’adresse : ce que vaut un essai face à tous les mots possibles, comparé à celui du bot. La chance, c’est ce qu’il a donné face à la vraie solution.",
};
