export default {
  "host.presenter": "Moderation",
  "host.present.hint": "Wenn du aussetzt, kannst du deinen Bildschirm gefahrlos projizieren.",
  "host.answer.show": "Lösung zeigen",
  "host.answer.hide": "Lösung verbergen",
  "host.pause": "Pause",
  "host.end_round": "Runde beenden",
  "host.end_countdown": "Start abbrechen",
  "host.between_rounds": "Spiel und Regeln lassen sich zwischen den Runden ändern.",
  "host.match_over":
    "Diese Partie ist vorbei. Was du hier auch wählst, die nächste Runde beginnt bei null.",
  "host.end_match": "Partie beenden",
  "host.end_match.sure": "Die Partie endet jetzt, mit den bisherigen Punkten.",
  "host.leave": "Endgültig verlassen",
  "host.clear": "Offline-Plätze räumen",
  "host.clear.sure": [
    "{count} Person, die offline ist, verliert Platz und Punkte. Sie kann wieder beitreten.",
    "{count} Personen, die offline sind, verlieren Platz und Punkte. Sie können wieder beitreten.",
  ],

  "host.player": "Spieler",
  "host.player.gone": "Diese Person hat den Raum verlassen.",
  "host.rename": "Umbenennen",
  "host.rename.name": "Neuer Name",
  "host.pass": "{name} zum Host machen",
  "host.pass.title": "Rolle abgeben",
  "host.pass.sure": "{name} bekommt die ganze Steuerung und den Bericht, und du verlierst beides.",
  "host.unmute": "{name} wieder schreiben lassen",
  "host.mute": "{name} stummschalten",
  "host.kick": "{name} entfernen",
  "host.kick.title": "Person entfernen",
  "host.kick.sure":
    "{name} verliert Platz und Punkte. Dieser Browser kann nicht wieder beitreten, außer es ist der, mit dem du beigetreten bist.",
  "host.kick.lock": "Auch den Raum sperren",
  "host.kick.lock.hint": "Niemand Neues bekommt einen Platz, aus keinem Browser",

  "host.device": "Anderes Gerät verwenden",
  "host.device.about":
    "Scanne auf dem anderen Gerät einen Code oder öffne einen Link. Beide Geräte teilen sich dann deinen Platz.",
  "host.device.other": "Link zu diesem Platz",
  "host.device.other.about":
    "Dieser Link bringt {name} zurück zu Platz und Punkten. Er öffnet sich nur einmal, probiere ihn also nicht selbst aus. Ein neuer Link ersetzt ihn.",
  "host.device.other.limits":
    "Solange der Platz Züge hat, die du nicht sehen darfst, wartet der Link auf das Ende der Runde. Beim Öffnen wird der Dude des Platzes entfernt. Spielt {name} danach auf dem alten Gerät, verliert das neue den Platz.",
  "host.device.other.opened":
    "Der Link zum Platz von {name} wurde geöffnet. Er öffnet sich nicht noch einmal.",
  "host.device.warning":
    "Wer den Code scannt, kann als {name} handeln. Zeige ihn nicht auf einem Beamer oder im Stream.",
  "host.device.show": "Link zeigen",
  "host.device.qr": "QR-Code des Links zum Platz",
  "host.device.most":
    "Ein Platz kann auf höchstens {most} Geräten sein. Jeder gezeigte Link zählt als eines.",
  "host.device.cancel": "Andere Geräte abmelden",
  "host.device.cancel.sure":
    "Nur dieses Gerät behält deinen Platz. Die anderen Geräte und Links funktionieren nicht mehr.",
  "host.device.cancelled": "Jetzt hat nur dieses Gerät deinen Platz.",

  "host.report": "Bericht",
  "host.report.warning":
    "Der Bericht nennt, wer welches Wort nicht gelöst hat. Zeige ihn nicht auf einem Beamer oder im Stream.",
  "host.report.show": "Bericht zeigen",
  "host.report.empty": "Es gibt noch keine beendeten Runden.",
  "host.report.table": "Spieler nach Wörtern, die schwersten Wörter zuerst",
  "host.report.days": "Spieler nach Tagen, der Reihe nach",
  "host.report.part": "Teil des Berichts",
  "host.report.previous": "Vorheriger Teil",
  "host.report.next": "Nächster Teil",
  "host.report.ending.time": "Zeit abgelaufen",
  "host.report.ending.host": "vom Host beendet",
  "host.report.ending.abandoned": "abgebrochen",
  "host.report.total": "Gesamt",
  "host.report.solved": "Gelöst",
  "host.report.missed": "Nicht gelöst",
  "host.report.absent": "nicht mitgespielt",
  "host.report.solved_of": "{solved}/{tried} gelöst",
  "host.report.guesses": ["{count} Versuch", "{count} Versuche"],
  "host.report.points": ["{count} Punkt", "{count} Punkte"],
  "host.report.download": "CSV herunterladen",
  "host.report.again": "Die schwersten Wörter noch einmal spielen",
  "host.report.again.hint":
    "Die Liste des Raums wird {words}. Deine eingegebene Liste bleibt in jenem Browser unter „Spiel und Regeln“.",
  "settings.more": "Weitere Einstellungen",
  "settings.auto_start": "Nächste Runde beginnt",
  "settings.auto_start.never": "Wenn der Host es sagt",
  "settings.auto_start.after": "Von selbst: {time}",
  "settings.scoring": "Punkte",
  "settings.scoring.points": "Die des Spiels",
  "settings.scoring.places": "Nach Platzierung",
};
