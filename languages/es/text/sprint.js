export default {
  "sprint.title": "Sprint",
  "sprint.pitch": "Palabra tras palabra, contra el reloj. Gana quien acierte más.",
  "sprint.words": ["1 palabra", "{count} palabras"],
  "sprint.pass": "Pasar",
  "sprint.solved": "¡{word} es correcta!",
  "sprint.missed": "Era {word}.",
  "sprint.comes_back": "Esa palabra volverá.",
  "sprint.last_chance": "Última oportunidad para esta palabra",
  "sprint.done": "Has pasado por todas las palabras.",
  "sprint.lanes": "La carrera",
  "sprint.more": "y {count} más",
  "sprint.you_solved": ["Has acertado 1 palabra", "Has acertado {count} palabras"],
  "sprint.all_words": "Las palabras",
  "sprint.mark.solved": "Acertada",
  "sprint.mark.recovered": "Acertada a la segunda",
  "sprint.mark.missed": "Fallada",
  "sprint.best": "Tu récord: {count}",
  "sprint.best.new": "¡Es tu mejor marca hasta ahora!",
  "sprint.challenge": "Un reto",
  "sprint.challenge.send": "Retar a alguien",
  "sprint.challenge.dare": [
    "He acertado 1 palabra en Sprint. ¿Puedes superarlo?",
    "He acertado {count} palabras en Sprint. ¿Puedes superarlo?",
  ],
  "sprint.challenge.from": [
    "{name} ha acertado 1 palabra. ¿Puedes superarlo?",
    "{name} ha acertado {count} palabras. ¿Puedes superarlo?",
  ],
  "sprint.challenge.hint":
    "Tienes las mismas palabras y el mismo tiempo. Adivina cada palabra por sus colores, y enseguida llega la siguiente.",
  "sprint.challenge.accept": "Poner el reloj en marcha",
  "sprint.challenge.to_beat": "{name} logró {count}",
  "sprint.challenge.won": "¡Has ganado a {name}!",
  "sprint.challenge.lost": "{name} sigue por delante.",
  "sprint.challenge.drawn": "Has empatado con {name}.",
  "sprint.challenge.broken": "El enlace de este reto está incompleto. Pídelo otra vez.",
  "sprint.challenge.changed":
    "Este servidor ya no tiene las palabras del reto, así que tendrás otras.",
  "sprint.help":
    "Todos recorren las mismas palabras a su ritmo, contra un mismo reloj. Escribe un intento y pulsa Intro. Tienes seis intentos por palabra, y la siguiente llega enseguida.",
  "sprint.help.list":
    "Con una lista propia, el significado te dice qué palabra escribir. Los espacios y los guiones ya están puestos.",
  "sprint.help.passing":
    "Una palabra que pasas o fallas sigue oculta y vuelve tras otras tres. Si la fallas de nuevo, se muestra y se pierde.",
  "sprint.help.scoring":
    "Cada palabra es un punto. Los tres primeros en completar una lista reciben 3, 2 y 1 más. En caso de empate gana quien menos haya pasado y fallado.",
};
