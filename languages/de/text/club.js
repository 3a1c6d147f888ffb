export default {
  "club.untitled": "Wort des Tages",
  "club.own": "Deine Clubs",
  "club.another": "Neuer Club",
  "club.to_play": "Heute noch offen",
  "club.played_today": "Heute gespielt",

  "club.join": "Dem Club beitreten",
  "club.menu": "Clubmenü",
  "club.help":
    "Der Club hat ein Wort am Tag, und um Mitternacht kommt ein neues. Spiele, wann es dir passt. Wenn du fertig bist, siehst du die Lösung und die Wörter der anderen.",
  "club.help.points":
    "Ein Versuch bringt 6 Punkte, zwei bringen 5, und so weiter bis 1. Tempo zählt nicht. Eine Serie endet mit einem Tag, den du verlierst oder auslässt.",
  "club.answer": "Das heutige Wort ist",
  "club.untold.title": "Das Wort siehst du um Mitternacht",
  "club.untold":
    "Am Tag deines Beitritts siehst du das Wort und die Buchstaben der anderen vor Mitternacht nur, wenn du es löst. So kann niemand beitreten, nur um nachzusehen.",
  "club.previous": "Das Wort vom {date} war",
  "club.next": "Nächstes Wort in {hours} Std. {minutes} Min.",
  "club.new_day": "Ein neuer Tag, ein neues Wort. Das letzte war {word}.",
  "club.new_day.unplayed": "Ein neuer Tag hat begonnen.",
  "club.lost": "Nicht gelöst",
  "club.chat.finished":
    "Du kennst das heutige Wort. Die anderen lesen deine Nachricht, sobald sie auch fertig sind, oder nach Mitternacht.",
  "club.chat.whisper": "bis Mitternacht nur für alle, die fertig sind",
  "club.chat.hidden": "hat etwas für alle geschrieben, die heute fertig sind",

  "club.table": "Tabellen und Serien",
  "club.standings": "Die Tabelle des Clubs",
  "club.period": "Zeitraum",
  "club.period.today": "Heute",
  "club.period.week": "Woche",
  "club.period.month": "Monat",
  "club.period.all": "Gesamt",
  "club.solved_of": "{solved} von {played} gelöst",
  "club.champion": ["Champion im {month}", "Champions im {month}"],
  "club.points": ["{count} Punkt", "{count} Punkte"],
  "club.unit": ["Punkt", "Punkte"],
  "club.member": "Mitglied",

  "club.streak.days": ["Serie von {count} Tag", "Serie von {count} Tagen"],
  "club.earlier": "Voriger Monat",
  "club.later": "Nächster Monat",

  "club.invite": "Einladen",
  "club.invite.names":
    "Andere können jeden Tag dasselbe Wort mit dir spielen. Deine Serie und dein Verlauf bleiben.",
  "club.invite.go": "Link holen",
  "club.invite.about": "Wer heute beitritt, spielt das heutige Wort.",
  "club.title": "Name des Clubs",
  "club.title.example": "Familie, Dritter Stock, …",
  "club.title.of": "Club von {name}",
  "club.title.save": "Speichern",
  "club.title.saved": "Der Club hat einen neuen Namen.",

  "club.settings": "Einstellungen des Clubs",
  "club.zone": "Zeitzone",
  "club.words": "Die Wörter",
  "club.words.today": "Heute hat noch niemand geraten, also gilt eine Änderung sofort.",
  "club.words.tomorrow": "Das heutige Wort läuft schon, also gilt eine Änderung ab morgen.",

  "club.way_back":
    "Bewahre den Link gut auf. Er ist auch dein Weg zurück, falls dieser Browser deinen Platz vergisst.",
  "club.link_made": "{host} hat am {date} einen Link zum Platz von {name} erstellt.",
  "club.noted": "OK",
  "club.leave": "Club verlassen",
  "club.leave.sure":
    "Dein Platz, deine Serie und dein ganzer Verlauf in diesem Club werden gelöscht, auf jedem Gerät.",
  "club.leave.heir": "Ein anderes Mitglied wird Host und kann den Bericht lesen.",

  "club.install": "Zum Startbildschirm hinzufügen",
  "club.install.about":
    "Das Wort des Tages ist dann nur einen Tipp entfernt, und deine Clubs kommen mit.",
  "club.install.ios": "Tippe im Browser auf Teilen und dann auf „Zum Home-Bildschirm“.",
  "club.install.android": "Öffne das Menü des Browsers und wähle „Zum Startbildschirm hinzufügen“.",
  "club.install.missing": "Wenn dort ein Club fehlt",
  "club.install.paste":
    "Kopiere hier deine Plätze und füge sie in der App in das Feld für den Raumcode ein. Gib sie niemandem: Damit kann jeder als du spielen.",
  "club.install.copy": "Meine Plätze kopieren",
};
