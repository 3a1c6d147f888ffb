export default {
  "wordle.rule.guess": "Todos buscan la misma palabra oculta, en seis intentos.",
  "wordle.rule.colours": "Verde está en su sitio. Naranja está en otro lugar de la palabra.",
  "wordle.rule.grace": "Gana quien acierta primero. A los demás les queda {time} como mucho.",
  "wordle.rule.race": "Gana quien acierta primero. Los demás siguen por su puesto.",
  "wordle.said.half": "¡Más de la mitad ya la ha resuelto!",
  "wordle.said.first": [
    "¡{name} llega primero, y a la primera!",
    "¡{name} llega primero, en {count} intentos!",
  ],
  "wordle.said.solved": "{name} también la tiene.",
  "wordle.said.one_to_go": "¡A {name} le falta una letra!",
  "wordle.said.last_try": "¡{name} va por el último intento!",
  "wordle.said.out": "{name} se ha quedado sin intentos.",
  "award.fastest_solve": "Acierto más rápido",
  "award.fastest_solve.detail": "Resolvió una palabra en {seconds} s",
  "award.fewest_guesses": "Buena puntería",
  "award.fewest_guesses.detail": [
    "Resolvió una palabra en {count} intento",
    "Resolvió una palabra en {count} intentos",
  ],
  "award.words_solved": "Ratón de biblioteca",
  "award.words_solved.detail": ["Resolvió {count} palabra", "Resolvió {count} palabras"],
  "award.last_gasp": "Nervios de acero",
  "award.last_gasp.detail": [
    "Resolvió {count} palabra en el último intento",
    "Resolvió {count} palabras en el último intento",
  ],
  "award.best_opener": "Mejor apertura",
  "award.best_opener.detail": [
    "Encontró {count} letra en un primer intento",
    "Encontró {count} letras en un primer intento",
  ],
};
