export default {
  "night.rounds": ["{count} Runde zu spielen", "{count} Runden zu spielen"],
  "night.scoring":
    "Eine Platzierung ist in jedem Spiel gleich viel wert, und die letzte Runde zählt doppelt.",
  "night.next": "Als Nächstes: {title}",
  "night.double": "Doppelte Punkte",
  "night.too_few":
    "{title} braucht {fewest} Spieler. Es entfällt, wenn niemand dazukommt, auch kein Bot.",
  "night.too_many": "{title} hat höchstens {most} Plätze und entfällt daher.",
  "night.missing": "{title} ist nicht mehr installiert und entfällt daher.",
  "night.choose": "Wähle jetzt am Handy!",
  "night.finale": "Und gewonnen hat…",
  "night.place.3": "Platz drei: {names}.",
  "night.place.2": "Platz zwei: {names}.",
  "night.points": ["{count} Punkt", "{count} Punkte"],
  "night.skip": "Überspringen",
  "night.awards": "Auszeichnungen",
  "award.mention": "Lobende Erwähnung",
  "award.round_wins": "Die meisten Rundensiege",
  "award.round_wins.detail": ["{count} Runde gewonnen", "{count} Runden gewonnen"],
  "award.comeback": "Beste Aufholjagd",
  "award.comeback.detail": ["{count} Platz aufgeholt", "{count} Plätze aufgeholt"],
};
