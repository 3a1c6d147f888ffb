export default {
  "coach.title": "Entrenador",
  "coach.whose": "Intentos de",
  "coach.you": "Tú",
  "coach.bot": "Bot difícil",
  "coach.thinking": "El entrenador está mirando los intentos…",
  "coach.again": "Reintentar",
  "coach.moved_on": "Ha empezado otra ronda.",
  "coach.picture": "Las barras muestran cuántas palabras encajaban aún.",
  "coach.words": ["palabra encajaba", "palabras encajaban"],
  "coach.solved": "Resuelto en {count}",

  "coach.play.sharp": "Gran partida.",
  "coach.play.sound": "Buena partida.",
  "coach.play.mixed": "Algunos intentos podían rendir más.",
  "coach.play.loose": "Abajo hay consejos para la próxima vez.",
  "coach.fortune.lucky": "La suerte ayudó.",
  "coach.fortune.even": "La suerte fue pareja.",
  "coach.fortune.unlucky": "Fue una ronda con mala suerte.",
  "coach.no_verdict": "El entrenador no conoce palabras como esta.",
  "coach.skill.best": "Excelente",
  "coach.skill.good": "Bueno",
  "coach.skill.fair": "Regular",
  "coach.skill.weak": "Flojo",
  "coach.luck.lucky": "Suerte",
  "coach.luck.unlucky": "Mala suerte",

  "coach.narrowed": "De {before} palabras a {after}.",
  "coach.no_progress": ["Ya quedaba una sola palabra.", "Las {before} palabras seguían encajando."],
  "coach.found": ["La única palabra que quedaba.", "La correcta entre {before} palabras."],
  "coach.expected": "De media deja {usual}.",
  "coach.ruled_out":
    "No podía ser la respuesta, porque no encaja con los colores de los intentos anteriores.",
  "coach.not_an_answer": "Encajaba con los colores, pero no está en la lista del entrenador.",
  "coach.same": "El bot también la habría jugado.",
  "coach.best": "El bot habría jugado {best}.",
  "coach.best.secret": "La palabra del bot podría ser la solución, así que de momento está oculta.",
  "coach.best.none": "El bot no conocía ninguna palabra que encajara.",
  "coach.left": "Palabras que aún encajaban",
  "coach.rarer": ["y {count} palabra más rara", "y {count} palabras más raras"],

  "coach.secret":
    "El camino del bot y las últimas palabras posibles se muestran al acabar la ronda.",
  "coach.among.dictionary":
    "Esta palabra no es una de las soluciones habituales, así que el entrenador cuenta todo el diccionario.",
  "coach.among.unknown":
    "Esta palabra no está en el diccionario del entrenador. Se cuentan el diccionario y esta palabra, así que toma las notas con cautela.",
  "coach.method":
    "La nota mide la habilidad: cómo rinde un intento frente a todas las palabras posibles, comparado con el del bot. La suerte es cómo rindió frente a la solución real.",
};
