export default {
  "words.keyboard": "Tastatur",
  "words.enter": "Enter",
  "words.backspace": "Löschen",
  "words.held": "Dein Zug wird gesendet, sobald der Server zurück ist.",
  "words.too_late": "Die Runde endete, bevor {move} bestätigt war.",
  "words.cut_short": "Die Runde ist vorbei.",
  "words.clue": "Hinweis:",
  "words.clues.start": "Hinweise von Anfang an",
  "words.clues.late": "Späte Hinweise",
  "words.length": "{count} Buchstaben",
  "words.any_length": "Jede Länge",
  "words.no_clock": "Ohne Uhr",
  "words.pack": "Wörter auf {language}",

  "settings.language": "Wörter auf",
  "settings.length": "Wortlänge",
  "settings.seconds": "Uhr",
  "settings.order": "Reihenfolge der Wörter",
  "settings.order.shuffled": "Gemischt",
  "settings.order.listed": "Wie in der Liste",
  "settings.clues": "Bedeutung als Hinweis",
  "settings.clues.off": "Kein Hinweis",
  "settings.clues.start": "Von Anfang an",
  "settings.clues.late": "Spät",

  "words.own": ["Ein eigenes Wort des Hosts", "{count} eigene Wörter des Hosts"],

  "error.not_a_word": "{word} steht nicht in der Wortliste.",
  "error.not_a_letter": "Es gehen nur Buchstaben.",
  "error.already_tried": "{tried} wurde schon versucht.",
  "error.bad_settings.length": "Die Liste hat kein Wort dieser Länge.",
  "error.bad_settings.words":
    "Keines deiner Wörter passt zum gewählten Spiel und zur Wortlänge. Wordle braucht Wörter nur aus Buchstaben. Setze Kommas zwischen einzelne Wörter.",
  "error.bad_settings.empty": "Darin stehen keine Wörter, nur Leerzeilen und Kommentare.",
  "error.bad_settings.no_words": "Keine Zeile taugt als Wort. Ein Wort hat 2 bis 24 Buchstaben.",
  "error.bad_settings.binary": "Das ist keine Textdatei.",
  "error.bad_settings.document":
    "Das ist ein Dokument oder ein Archiv. Speichere es als Text oder CSV.",
  "error.bad_settings.unknown_encoding":
    "Die Kodierung der Datei ist nicht zu erkennen. Speichere sie als UTF-8.",
  "error.bad_settings.ambiguous":
    "Die Liste lässt sich auf zwei Arten lesen. Schreibe ein Wort pro Zeile.",
  "error.bad_settings.bad_json": "Die Datei beginnt als JSON, enthält aber einen Fehler.",
  "error.bad_settings.too_many": "Die Liste ist zu lang: Ein Raum nimmt höchstens 20.000 Wörter.",
  "error.bad_settings.large_workbook":
    "Die Arbeitsmappe ist zu groß: Die Grenzen sind 16 MiB entpackt und 100.000 Zeilen. Speichere die Wörter als CSV.",
  "error.bad_settings.no_column": "Die gewählte Spalte gibt es nicht mehr. Lies die Liste neu ein.",
  "error.bad_settings.too_large": "Die Liste ist zu groß: Sie darf bis zu {kilobytes} kB haben.",
  "error.bad_settings.unreadable": "Die Datei konnte nicht geöffnet werden.",
};
