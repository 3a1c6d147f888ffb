export default {
  "lesson.teacher": "Prof",
  "lesson.wordle":
    "Chaque élève a six essais. Les mots avec une espace ou un trait d’union sont écartés.",
  "lesson.hangman": "La classe vote pour chaque lettre, et une erreur fait éclater un ballon.",
  "lesson.sprint":
    "Chaque élève parcourt la liste à son rythme, contre la montre. Les expressions et les articles sont joués aussi.",
  "lesson.read": "Lire la liste",
  "lesson.open": "Afficher le code QR",
  "lesson.about":
    "Les élèves scannent le code et donnent un nom. Vous animez sans jouer. Le chat est coupé et l’écran ne nomme que les premiers.",
  "lesson.title": "Nom de la classe",
  "lesson.classes": "Vos classes",
  "lesson.desk": "Listes et progrès",
  "lesson.practise": "Réviser de votre côté",
  "lesson.class": "Page de la classe",
  "lesson.way_back": "Garder un lien de retour",
};
