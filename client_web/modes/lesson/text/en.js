export default {
  "lesson.teacher": "Teacher",
  "lesson.wordle": "Each pupil has six guesses. Words with a space or a hyphen are left out.",
  "lesson.hangman": "The class votes on each letter, and a miss pops a balloon.",
  "lesson.sprint":
    "Each pupil goes through the list at their own pace, against the clock. Phrases and articles are played.",
  "lesson.read": "Read the list",
  "lesson.open": "Show the QR code",
  "lesson.about":
    "Pupils scan the code and give a name. You lead and do not play. Chat is off, and the screen names only the leaders.",
  "lesson.title": "Name of the class",
  "lesson.classes": "Your classes",
  "lesson.desk": "Lists and progress",
  "lesson.practise": "Practise on your own",
  "lesson.class": "The class’s page",
  "lesson.way_back": "Save a way back",
};
