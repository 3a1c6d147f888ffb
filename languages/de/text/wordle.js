export default {
  "wordle.title": "Wordle",
  "wordle.pitch": "Ein Wort, sechs Versuche. Wer findet es zuerst?",
  "wordle.won": "Glückwunsch, du hast gewonnen!",
  "wordle.lost": "Spiel vorbei, du hast verloren!",
  "wordle.missed": "Dieses Wort ist dir entwischt.",
  "wordle.placed": "Gelöst! Du bist auf dem {place} Platz.",
  "wordle.ordinal.one": "{place}.",
  "wordle.ordinal.two": "{place}.",
  "wordle.ordinal.few": "{place}.",
  "wordle.ordinal.other": "{place}.",
  "wordle.given_up": "Das letzte Wort war",
  "wordle.give_up": "Aufgeben",
  "wordle.give_up.sure": "Du bekommst in dieser Runde keine Versuche und keine Punkte mehr.",
  "wordle.gave_up": "Du hast diese Runde aufgegeben.",
  "wordle.row_taken":
    "{word} wurde nicht gespielt: Du hast die Zeile in einem anderen Tab gefüllt.",
  "wordle.rivals": "Gegner, Führende zuerst",
  "wordle.finished": "{count} von {all} fertig",
  "wordle.boards": "Alle Felder, Führende zuerst",
  "wordle.everyone": "Die Wörter aller",
  "wordle.coach": "Coach fragen",
  "wordle.guessed": ["{count} Versuch", "{count} Versuche"],
  "wordle.solved_in": ["Im ersten Versuch gelöst", "In {count} Versuchen gelöst"],
  "wordle.first": "{name} hat es zuerst gelöst.",
  "wordle.first.unnamed": "Jemand hat es gelöst.",
  "wordle.hard.place": "Schwerer Modus: Buchstabe {place} muss {letter} sein.",
  "wordle.hard.count": [
    "Schwerer Modus: Verwende {letter}.",
    "Schwerer Modus: Verwende {letter} {count}-mal.",
  ],
  "wordle.any_letters": "Beliebige Buchstaben gelten",
  "wordle.generous": "Doppelte Buchstaben werden alle orange",

  "settings.rules": "Regeln",
  "settings.rules.standard": "Standard",
  "settings.rules.classic": "Klassisch",
  "settings.colouring": "Doppelte Buchstaben",
  "settings.colouring.counted": "Gezählt",
  "settings.colouring.anywhere": "Immer orange",
  "settings.hard": "Schwerer Modus",
  "settings.hard.hint":
    "Jeder gefundene Buchstabe muss wieder vorkommen, und richtige bleiben an ihrer Stelle",
  "settings.grace": "Zeit nach der ersten Lösung",
  "settings.grace.none": "Die ganze Zeit",
  "settings.peek": "Wer gelöst hat, sieht die Buchstaben",
  "settings.peek.hint": "Wer gelöst hat, kann die Versuche der anderen verfolgen",

  "wordle.help":
    "Finde das versteckte Wort in sechs Versuchen. Tippe ein Wort und drücke Enter. Alle haben dasselbe Wort, und die anderen sehen deine Farben, aber nicht deine Buchstaben.",
  "wordle.example.guess": "FALLE",
  "wordle.help.counted": "Das Wort ist LAMPE. Es hat nur ein L, also ist nur das erste L orange.",
  "wordle.help.anywhere":
    "Das Wort ist LAMPE. Es hat nur ein L, aber hier ist jedes L an der falschen Stelle orange.",
  "wordle.help.dictionary":
    "Ein Versuch muss ein echtes Wort sein, das du noch nicht probiert hast.",
  "wordle.help.free": "Beliebige Buchstaben gelten als Versuch.",
  "wordle.help.late_clue":
    "Die Bedeutung des Wortes kommt nach deinem dritten Versuch als Hinweis.",
  "wordle.help.scoring":
    "Wer zuerst löst, gewinnt die Runde. Eine Lösung bringt 7 Punkte minus die Zahl der Versuche, und die ersten drei bekommen 10, 4 und 2 dazu.",
};
