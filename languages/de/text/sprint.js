export default {
  "sprint.title": "Sprint",
  "sprint.pitch": "Wort für Wort gegen die Uhr. Wer die meisten löst, gewinnt.",
  "sprint.words": ["1 Wort", "{count} Wörter"],
  "sprint.pass": "Passen",
  "sprint.solved": "{word} ist richtig!",
  "sprint.missed": "Das war {word}.",
  "sprint.comes_back": "Das Wort kommt noch einmal.",
  "sprint.last_chance": "Letzte Chance für dieses Wort",
  "sprint.done": "Du hast alle Wörter durch.",
  "sprint.lanes": "Das Rennen",
  "sprint.more": "und {count} weitere",
  "sprint.you_solved": ["Du hast 1 Wort gelöst", "Du hast {count} Wörter gelöst"],
  "sprint.all_words": "Die Wörter",
  "sprint.mark.solved": "Gelöst",
  "sprint.mark.recovered": "Beim zweiten Mal gelöst",
  "sprint.mark.missed": "Verpasst",
  "sprint.best": "Dein Rekord: {count}",
  "sprint.best.new": "Das ist dein neuer Rekord!",
  "sprint.challenge": "Eine Herausforderung",
  "sprint.challenge.send": "Jemanden herausfordern",
  "sprint.challenge.dare": [
    "Ich habe in Sprint 1 Wort gelöst. Schaffst du mehr?",
    "Ich habe in Sprint {count} Wörter gelöst. Schaffst du mehr?",
  ],
  "sprint.challenge.from": [
    "{name} hat 1 Wort gelöst. Schaffst du mehr?",
    "{name} hat {count} Wörter gelöst. Schaffst du mehr?",
  ],
  "sprint.challenge.hint":
    "Du bekommst dieselben Wörter und dieselbe Zeit. Errate jedes Wort anhand der Farben, dann kommt sofort das nächste.",
  "sprint.challenge.accept": "Die Uhr starten",
  "sprint.challenge.to_beat": "{name} hat {count} geschafft",
  "sprint.challenge.won": "Du hast {name} geschlagen!",
  "sprint.challenge.lost": "{name} bleibt vorn.",
  "sprint.challenge.drawn": "Du und {name} seid gleichauf.",
  "sprint.challenge.broken":
    "Der Link dieser Herausforderung ist unvollständig. Lass ihn dir noch einmal schicken.",
  "sprint.challenge.changed":
    "Dieser Server hat die Wörter der Herausforderung nicht mehr, daher bekommst du andere.",
  "sprint.help":
    "Alle spielen dieselben Wörter im eigenen Tempo gegen eine Uhr. Tippe einen Versuch und drücke Enter. Du hast sechs Versuche pro Wort, und das nächste kommt sofort.",
  "sprint.help.list":
    "Bei einer eigenen Liste sagt dir die Bedeutung, welches Wort gesucht ist. Leerzeichen und Bindestriche stehen schon da.",
  "sprint.help.passing":
    "Ein Wort, bei dem du passt oder scheiterst, bleibt geheim und kommt nach drei anderen wieder. Verpasst du es noch einmal, wird es gezeigt und ist verloren.",
  "sprint.help.scoring":
    "Jedes Wort zählt einen Punkt. Die ersten drei, die eine ganze Liste lösen, bekommen 3, 2 und 1 dazu. Bei Gleichstand gewinnt, wer am seltensten gepasst oder verfehlt hat.",
};
