export default {
  "lesson.teacher": "Lehrkraft",
  "lesson.wordle": "Alle haben sechs Versuche. Wörter mit Leerzeichen oder Bindestrich fallen weg.",
  "lesson.hangman":
    "Die Klasse stimmt über jeden Buchstaben ab, und ein Fehler lässt einen Ballon platzen.",
  "lesson.sprint":
    "Alle gehen die Liste im eigenen Tempo gegen die Uhr durch. Auch Wendungen und Artikel werden gespielt.",
  "lesson.read": "Liste einlesen",
  "lesson.open": "QR-Code zeigen",
  "lesson.about":
    "Die Klasse scannt den Code und gibt Namen ein. Du leitest und spielst nicht mit. Der Chat ist aus, und der Bildschirm nennt nur die Führenden.",
  "lesson.title": "Name der Klasse",
  "lesson.classes": "Deine Klassen",
  "lesson.desk": "Listen und Fortschritt",
  "lesson.practise": "Allein üben",
  "lesson.class": "Seite der Klasse",
  "lesson.way_back": "Rückweg sichern",
};
