export default {
  "host.presenter": "Panel del presentador",
  "host.present.hint": "Si no juegas, tu pantalla se puede proyectar sin riesgo.",
  "host.answer.show": "Mostrar la solución",
  "host.answer.hide": "Ocultar la solución",
  "host.pause": "Pausa",
  "host.end_round": "Terminar la ronda",
  "host.end_countdown": "Cancelar el inicio",
  "host.between_rounds": "El juego y sus reglas se pueden cambiar entre rondas.",
  "host.match_over":
    "Esta partida ha terminado. Elijas lo que elijas, la próxima ronda empieza de cero.",
  "host.end_match": "Terminar la partida",
  "host.end_match.sure": "La partida termina ahora, con los puntos ganados hasta el momento.",
  "host.leave": "Salir para siempre",
  "host.clear": "Liberar las plazas sin conexión",
  "host.clear.sure": [
    "{count} jugador sin conexión pierde su plaza y sus puntos. Puede volver a entrar.",
    "{count} jugadores sin conexión pierden su plaza y sus puntos. Pueden volver a entrar.",
  ],

  "host.player": "Jugador",
  "host.player.gone": "Este jugador ha salido de la sala.",
  "host.rename": "Cambiar el nombre",
  "host.rename.name": "Nuevo nombre",
  "host.pass": "Hacer anfitrión a {name}",
  "host.pass.title": "Ceder el papel",
  "host.pass.sure":
    "{name} recibe todos los controles del anfitrión y el informe, y tú los pierdes.",
  "host.unmute": "Dejar hablar a {name}",
  "host.mute": "Silenciar a {name}",
  "host.kick": "Expulsar a {name}",
  "host.kick.title": "Expulsar al jugador",
  "host.kick.sure":
    "{name} pierde su plaza y sus puntos. Su navegador no podrá volver a entrar, salvo que sea el mismo con el que entraste tú.",
  "host.kick.lock": "Cerrar también la sala",
  "host.kick.lock.hint": "Nadie nuevo entra, desde ningún navegador",

  "host.device": "Usar otro dispositivo",
  "host.device.about":
    "Escanea un código o abre un enlace en el otro dispositivo. Los dos compartirán tu plaza.",
  "host.device.other": "Enlace a esta plaza",
  "host.device.other.about":
    "Con este enlace {name} recupera su plaza y sus puntos. Solo se abre una vez, así que no lo pruebes tú. Un enlace nuevo lo reemplaza.",
  "host.device.other.limits":
    "Mientras la plaza tenga jugadas que no puedes ver, el enlace espera al final de la ronda. Al abrirlo se quita el Dude de la plaza. Si {name} juega después en el dispositivo anterior, el nuevo pierde la plaza.",
  "host.device.other.opened":
    "Se ha abierto el enlace a la plaza de {name}. No se puede volver a abrir.",
  "host.device.warning":
    "Quien escanee el código puede actuar como {name}. No lo muestres en un proyector ni en un directo.",
  "host.device.show": "Mostrar el enlace",
  "host.device.qr": "Código QR del enlace a la plaza",
  "host.device.most":
    "Una plaza puede estar en {most} dispositivos como máximo. Cada enlace mostrado cuenta como uno.",
  "host.device.cancel": "Anular los otros dispositivos",
  "host.device.cancel.sure":
    "Solo este dispositivo conserva tu plaza. Los demás dispositivos y enlaces dejan de funcionar.",
  "host.device.cancelled": "Ahora solo este dispositivo tiene tu plaza.",

  "host.report": "Informe",
  "host.report.warning":
    "El informe dice quién falló cada palabra. No lo muestres en un proyector ni en un directo.",
  "host.report.show": "Mostrar el informe",
  "host.report.empty": "No hay rondas terminadas de las que informar.",
  "host.report.table": "Jugadores por palabras, primero las más difíciles",
  "host.report.days": "Jugadores por días, en orden",
  "host.report.part": "Parte del informe",
  "host.report.previous": "Parte anterior",
  "host.report.next": "Parte siguiente",
  "host.report.ending.time": "se acabó el tiempo",
  "host.report.ending.host": "la terminó el anfitrión",
  "host.report.ending.abandoned": "abandonada",
  "host.report.total": "Total",
  "host.report.solved": "Resuelta",
  "host.report.missed": "Sin resolver",
  "host.report.absent": "no jugó",
  "host.report.solved_of": "{solved}/{tried} aciertos",
  "host.report.guesses": ["{count} intento", "{count} intentos"],
  "host.report.points": ["{count} punto", "{count} puntos"],
  "host.report.download": "Descargar CSV",
  "host.report.again": "Repetir las palabras más falladas",
  "host.report.again.hint":
    "La lista de la sala pasa a ser {words}. La que escribiste sigue en ese navegador, en «Juego y reglas».",
  "settings.more": "Más ajustes",
  "settings.auto_start": "La siguiente ronda empieza",
  "settings.auto_start.never": "Cuando diga el anfitrión",
  "settings.auto_start.after": "Sola: {time}",
  "settings.scoring": "Puntos",
  "settings.scoring.points": "Los de cada juego",
  "settings.scoring.places": "Por puesto",
};
