export default {
  "words.keyboard": "Teclado",
  "words.enter": "Intro",
  "words.backspace": "Borrar",
  "words.held": "Tu jugada se enviará en cuanto vuelva el servidor.",
  "words.too_late": "La ronda terminó antes de confirmar {move}.",
  "words.cut_short": "La ronda ha terminado.",
  "words.clue": "Pista:",
  "words.clues.start": "Pistas desde el principio",
  "words.clues.late": "Pistas tardías",
  "words.length": "{count} letras",
  "words.any_length": "Cualquier longitud",
  "words.no_clock": "Sin reloj",
  "words.pack": "Palabras en {language}",

  "settings.language": "Palabras en",
  "settings.length": "Longitud",
  "settings.seconds": "Reloj",
  "settings.order": "Orden de las palabras",
  "settings.order.shuffled": "Al azar",
  "settings.order.listed": "Como en la lista",
  "settings.clues": "Significado como pista",
  "settings.clues.off": "Sin pista",
  "settings.clues.start": "Desde el principio",
  "settings.clues.late": "Más tarde",

  "words.own": ["Una palabra del anfitrión", "{count} palabras del anfitrión"],

  "error.not_a_word": "{word} no está en la lista de palabras.",
  "error.not_a_letter": "Solo valen letras.",
  "error.already_tried": "Ya se ha probado {tried}.",
  "error.bad_settings.length": "La lista no tiene ninguna palabra de esa longitud.",
  "error.bad_settings.words":
    "Ninguna de tus palabras sirve para el juego y la longitud elegidos. Wordle necesita palabras hechas solo de letras. Separa las palabras con comas.",
  "error.bad_settings.empty": "La lista está vacía.",
  "error.bad_settings.no_words":
    "Ninguna línea sirve como palabra. Una palabra tiene de 2 a 24 letras.",
  "error.bad_settings.binary": "No es un archivo de texto.",
  "error.bad_settings.document":
    "Es un documento o un archivo comprimido. Guárdalo como texto o CSV.",
  "error.bad_settings.ambiguous":
    "La lista se puede leer de dos maneras. Pon una palabra en cada línea.",
  "error.bad_settings.bad_json": "El archivo empieza como JSON, pero tiene un error.",
  "error.bad_settings.too_many":
    "La lista es demasiado larga: una sala admite 20 000 palabras como máximo.",
  "error.bad_settings.large_workbook":
    "El libro es demasiado grande: los límites son 16 MiB sin comprimir y 100 000 filas. Guarda las palabras como CSV.",
  "error.bad_settings.no_column": "La columna elegida ya no existe. Vuelve a leer la lista.",
  "error.bad_settings.too_large":
    "La lista es demasiado grande: puede ocupar hasta {kilobytes} kB.",
  "error.bad_settings.unreadable": "No se pudo abrir el archivo.",
  "error.bad_settings.only_comments": "No contiene palabras, solo comentarios.",
  "error.bad_settings.only_header": "Tiene un encabezado, pero ninguna palabra debajo.",
  "error.not_a_letter.script": "Tu teclado usa otro alfabeto que la palabra.",

  record: "Tu historial",
  "record.played": "Jugadas",
  "record.share": "Resueltas",
  "record.streak": "Racha",
  "record.best_streak": "Mejor racha",
  "record.chart": "Intentos",
  "record.solved_in": ["Resuelto a la primera", "Resuelto en {count} intentos"],
};
