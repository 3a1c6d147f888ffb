export default {
  "coach.title": "Coach",
  "coach.whose": "Wessen Versuche",
  "coach.you": "Du",
  "coach.bot": "Starker Bot",
  "coach.thinking": "Der Coach sieht sich die Versuche an…",
  "coach.again": "Erneut versuchen",
  "coach.moved_on": "Eine neue Runde hat begonnen.",
  "coach.picture": "Die Balken zeigen, wie viele Wörter noch passten.",
  "coach.words": ["Wort passte", "Wörter passten"],
  "coach.solved": "Gelöst in {count}",

  "coach.play.sharp": "Stark gespielt.",
  "coach.play.sound": "Solide gespielt.",
  "coach.play.mixed": "Manche Versuche hätten mehr bringen können.",
  "coach.play.loose": "Unten stehen Tipps fürs nächste Mal.",
  "coach.fortune.lucky": "Das Glück hat geholfen.",
  "coach.fortune.even": "Glück und Pech hielten sich die Waage.",
  "coach.fortune.unlucky": "In dieser Runde war Pech dabei.",
  "coach.no_verdict": "Der Coach kennt keine solchen Wörter.",
  "coach.skill.best": "Ausgezeichnet",
  "coach.skill.good": "Gut",
  "coach.skill.fair": "Mittel",
  "coach.skill.weak": "Schwach",
  "coach.luck.lucky": "Glück",
  "coach.luck.unlucky": "Pech",

  "coach.narrowed": "Von {before} Wörtern auf {after}.",
  "coach.no_progress": [
    "Es war schon nur ein Wort übrig.",
    "Alle {before} Wörter passten weiterhin.",
  ],
  "coach.found": ["Das einzige übrige Wort.", "Das richtige von {before} Wörtern."],
  "coach.expected": "Im Schnitt bleiben {usual}.",
  "coach.ruled_out":
    "Es konnte nicht die Lösung sein, denn es passt nicht zu den Farben der früheren Versuche.",
  "coach.not_an_answer": "Es passte zu den Farben, steht aber nicht auf der Liste des Coachs.",
  "coach.same": "Der Bot hätte es auch gespielt.",
  "coach.best": "Der Bot hätte {best} gespielt.",
  "coach.best.secret": "Das Wort des Bots könnte die Lösung sein und bleibt vorerst verborgen.",
  "coach.best.none": "Der Bot kannte kein passendes Wort.",
  "coach.left": "Wörter, die noch passten",
  "coach.rarer": ["und {count} selteneres Wort", "und {count} seltenere Wörter"],

  "coach.secret": "Der Weg des Bots und die letzten passenden Wörter erscheinen am Ende der Runde.",
  "coach.among.dictionary":
    "Dieses Wort gehört nicht zu den üblichen Lösungen, also zählt der Coach das ganze Wörterbuch.",
  "coach.among.unknown":
    "Dieses Wort steht nicht im Wörterbuch des Coachs. Gezählt werden das Wörterbuch und dieses Wort, nimm die Urteile also nicht zu ernst.",
  "coach.method":
    "Die Note gilt dem Können: wie ein Versuch gegen alle passenden Wörter abschneidet, verglichen mit dem des Bots. Glück ist, wie er gegen die echte Lösung abschnitt.",
};
