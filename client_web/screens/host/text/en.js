export default {
  "host.presenter": "Presenter’s panel",
  "host.present.hint": "Sitting out gives you a screen that is safe to project.",
  "host.answer.show": "Show the answer",
  "host.answer.hide": "Hide the answer",
  "host.pause": "Pause",
  "host.end_round": "End the round",
  "host.end_countdown": "Cancel the start",
  "host.between_rounds": "The game and its rules can be changed between rounds.",
  "host.match_over":
    "This match is over. Whatever you choose here, the next round starts from zero.",
  "host.end_match": "End the match",
  "host.end_match.sure": "The match ends now, with the points earned so far.",
  "host.leave": "Leave for good",
  "host.clear": "Clear away offline seats",
  "host.clear.sure": [
    "1 player who is offline loses their seat and score. They can join again.",
    "{count} players who are offline lose their seats and scores. They can join again.",
  ],

  "host.player": "Player",
  "host.player.gone": "This player has left the room.",
  "host.rename": "Rename",
  "host.rename.name": "New name",
  "host.pass": "Make {name} the host",
  "host.pass.title": "Pass the role",
  "host.pass.sure": "{name} gets all of the host’s controls and the report, and you lose them.",
  "host.unmute": "Unmute {name}",
  "host.mute": "Mute {name}",
  "host.kick": "Remove {name}",
  "host.kick.title": "Remove the player",
  "host.kick.sure":
    "{name} loses their seat and score. Their browser cannot join again, unless it is the one in which you joined.",
  "host.kick.lock": "Also lock the room",
  "host.kick.lock.hint": "Nobody new takes a seat, from any browser",

  "host.device": "Use another device",
  "host.device.about":
    "Scan a code or open a link on the other device. Both devices then share your seat.",
  "host.device.other": "Link to this seat",
  "host.device.other.about":
    "This link takes {name} back to their seat and score. It opens once, so do not try it yourself. A new link replaces it.",
  "host.device.other.limits":
    "While the seat has moves that you may not see, the link waits for the round to end. Opening it clears the seat’s Dude. If {name} then plays on the old device, the new one loses the seat.",
  "host.device.other.opened":
    "The link to the seat of {name} has been opened. It does not open again.",
  "host.device.warning":
    "Anyone who scans the code can act as {name}. Do not show it on a projector or a stream.",
  "host.device.show": "Show the link",
  "host.device.qr": "QR code of the link to the seat",
  "host.device.most":
    "A seat can be on {most} devices at most. Each link that is shown counts as one.",
  "host.device.cancel": "Cancel the other devices",
  "host.device.cancel.sure":
    "Only this device keeps your seat. The other devices and links stop working.",
  "host.device.cancelled": "Only this device has your seat now.",

  "host.report": "Report",
  "host.report.warning":
    "The report names who missed each word. Do not show it on a projector or a stream.",
  "host.report.show": "Show the report",
  "host.report.empty": "There are no finished rounds to report.",
  "host.report.table": "Players by words, the hardest words first",
  "host.report.days": "Players by days, in order",
  "host.report.part": "Part of the report",
  "host.report.previous": "Previous part",
  "host.report.next": "Next part",
  "host.report.ending.time": "time ran out",
  "host.report.ending.host": "ended by the host",
  "host.report.ending.abandoned": "abandoned",
  "host.report.total": "In all",
  "host.report.solved": "Solved",
  "host.report.missed": "Not solved",
  "host.report.absent": "did not play",
  "host.report.solved_of": "{solved}/{tried} solved",
  "host.report.guesses": ["1 guess", "{count} guesses"],
  "host.report.points": ["1 point", "{count} points"],
  "host.report.download": "Download CSV",
  "host.report.again": "Play the most-missed words again",
  "host.report.again.hint":
    "The room’s list becomes {words}. The list that you entered stays in that browser, under “Game and rules”.",
  "settings.more": "More settings",
  "settings.auto_start": "Next round starts",
  "settings.auto_start.never": "When the host says",
  "settings.auto_start.after": "By itself: {time}",
  "settings.scoring": "Points",
  "settings.scoring.points": "Each game’s own",
  "settings.scoring.places": "By place",
};
