export default {
  "lesson.teacher": "Docente",
  "lesson.wordle": "Cada alumno tiene seis intentos. Se omiten las palabras con espacio o guion.",
  "lesson.hangman": "La clase vota cada letra, y cada fallo revienta un globo.",
  "lesson.sprint":
    "Cada alumno recorre la lista a su ritmo, contra el reloj. También se juegan frases y artículos.",
  "lesson.read": "Leer la lista",
  "lesson.open": "Mostrar el código QR",
  "lesson.about":
    "Los alumnos escanean el código y dan un nombre. Tú diriges y no juegas. El chat está apagado y la pantalla solo nombra a los primeros.",
  "lesson.title": "Nombre de la clase",
  "lesson.classes": "Tus clases",
  "lesson.desk": "Listas y progreso",
  "lesson.practise": "Practicar por tu cuenta",
  "lesson.class": "Página de la clase",
  "lesson.way_back": "Guarda cómo volver",
};
