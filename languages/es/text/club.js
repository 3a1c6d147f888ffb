export default {
  "club.untitled": "Palabra del día",
  "club.own": "Tus clubes",
  "club.another": "Nuevo club",
  "club.to_play": "Pendiente hoy",
  "club.played_today": "Jugado hoy",

  "club.join": "Unirse al club",
  "club.menu": "Menú del club",
  "club.help":
    "El club tiene una palabra al día, y otra nueva a su medianoche. Juega cuando te venga bien. Al terminar ves la solución y las palabras de los demás.",
  "club.help.points":
    "Un intento da 6 puntos, dos dan 5, y así hasta 1. La rapidez no cuenta. La racha termina el día que pierdes o no juegas.",
  "club.answer": "La palabra de hoy es",
  "club.untold.title": "Verás la palabra a medianoche",
  "club.untold":
    "El día en que te unes, solo ves la palabra y las letras de los demás antes de medianoche si la resuelves. Así nadie puede unirse solo para mirarla.",
  "club.previous": "La palabra del {date} era",
  "club.next": "Próxima palabra en {hours} h {minutes} min",
  "club.new_day": "Nuevo día, nueva palabra. La anterior era {word}.",
  "club.new_day.unplayed": "Ha empezado un nuevo día.",
  "club.lost": "Sin resolver",
  "club.chat.finished":
    "Ya conoces la palabra de hoy, así que los demás leerán tu mensaje cuando terminen, o después de medianoche.",
  "club.chat.whisper": "hasta medianoche, solo para quienes ya terminaron",
  "club.chat.hidden": "escribió algo para quienes ya terminaron la palabra de hoy",

  "club.table": "Tablas y rachas",
  "club.standings": "La tabla del club",
  "club.period": "Periodo",
  "club.period.today": "Hoy",
  "club.period.week": "Semana",
  "club.period.month": "Mes",
  "club.period.all": "Siempre",
  "club.solved_of": "Aciertos: {solved} de {played}",
  "club.champion": ["Campeón de {month}", "Campeones de {month}"],
  "club.points": ["{count} punto", "{count} puntos"],
  "club.unit": ["punto", "puntos"],
  "club.member": "Miembro",

  "club.streak.days": ["Racha de {count} día", "Racha de {count} días"],
  "club.earlier": "Mes anterior",
  "club.later": "Mes siguiente",

  "club.invite": "Invitar",
  "club.invite.names":
    "Otros pueden jugar cada día la misma palabra contigo. Tu racha y tu historial se conservan.",
  "club.invite.go": "Obtener el enlace",
  "club.invite.about": "Quien entre hoy juega la palabra de hoy.",
  "club.title": "Nombre del club",
  "club.title.example": "Familia, Tercera planta, …",
  "club.title.of": "Club de {name}",
  "club.title.save": "Guardar",
  "club.title.saved": "El club tiene un nombre nuevo.",

  "club.settings": "Ajustes del club",
  "club.zone": "Zona horaria",
  "club.words": "Las palabras",
  "club.words.today": "Hoy aún no ha jugado nadie, así que el cambio se aplica ya.",
  "club.words.tomorrow":
    "La palabra de hoy ya está en juego, así que el cambio se aplica desde mañana.",

  "club.way_back":
    "Guarda bien ese enlace. También te sirve para volver si este navegador olvida tu plaza.",
  "club.link_made": "{host} creó un enlace a la plaza de {name} el {date}.",
  "club.noted": "Vale",
  "club.leave": "Salir del club",
  "club.leave.sure":
    "Tu plaza, tu racha y todo tu historial en este club se borran, en todos los dispositivos.",
  "club.leave.heir": "Otro miembro pasa a ser el anfitrión y puede leer el informe.",

  "club.install": "Añadir a la pantalla de inicio",
  "club.install.about": "Así la palabra de hoy queda a un toque, y tus clubes van contigo.",
  "club.install.ios": "pulsa Compartir en el navegador y luego «Añadir a pantalla de inicio».",
  "club.install.android": "abre el menú del navegador y elige «Añadir a pantalla de inicio».",
  "club.install.missing": "Si allí falta un club",
  "club.install.paste":
    "Copia aquí tus plazas y pégalas en la casilla del código de sala de la app. No se las des a nadie: permiten jugar en tu nombre.",
  "club.install.copy": "Copiar mis plazas",
};
