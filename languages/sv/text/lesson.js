export default {
  "lesson.teacher": "Lärare",
  "lesson.wordle":
    "Varje elev har sex gissningar. Ord med mellanslag eller bindestreck hoppas över.",
  "lesson.hangman": "Klassen röstar om varje bokstav, och en miss smäller en ballong.",
  "lesson.sprint":
    "Varje elev går igenom listan i egen takt, mot klockan. Även fraser och artiklar spelas.",
  "lesson.read": "Läs listan",
  "lesson.open": "Visa QR-koden",
  "lesson.about":
    "Eleverna skannar koden och anger ett namn. Du leder och spelar inte. Chatten är av, och skärmen namnger bara dem som leder.",
  "lesson.title": "Klassens namn",
  "lesson.classes": "Dina klasser",
  "lesson.desk": "Listor och framsteg",
  "lesson.practise": "Öva på egen hand",
  "lesson.class": "Klassens sida",
  "lesson.way_back": "Spara en väg tillbaka",
};
