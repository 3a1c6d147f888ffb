export default {
  "club.untitled": "Daily word",
  "club.own": "Your clubs",
  "club.another": "New club",
  "club.to_play": "Still to play today",
  "club.played_today": "Played today",

  "club.join": "Join the club",
  "club.menu": "Club menu",
  "club.help":
    "The club has one word a day, and a new one at its midnight. Play when it suits you. Once you have finished, you see the answer and the others’ words.",
  "club.help.points":
    "One guess gives 6 points, two give 5, and so on down to 1. Speed does not count. A streak ends with a day that you lose or miss.",
  "club.answer": "Today’s word is",
  "club.untold.title": "You see the word at midnight",
  "club.untold":
    "On the day that you join, only solving the word shows it and the others’ letters before midnight. That keeps anyone from joining just to look it up.",
  "club.previous": "The word of {date} was",
  "club.next": "Next word in {hours} h {minutes} min",
  "club.new_day": "A new day, and a new word. The last one was {word}.",
  "club.new_day.unplayed": "A new day has begun.",
  "club.lost": "Not solved",
  "club.chat.finished":
    "You know today’s word, so the others can read your message once they have finished too, or after midnight.",
  "club.chat.whisper": "until midnight, only for those who have finished",
  "club.chat.hidden": "wrote something for those who have finished today’s word",

  "club.table": "Tables and streaks",
  "club.standings": "The club’s table",
  "club.period": "Period",
  "club.period.today": "Today",
  "club.period.week": "Week",
  "club.period.month": "Month",
  "club.period.all": "All time",
  "club.solved_of": "{solved} of {played} solved",
  "club.champion": ["Champion of {month}", "Champions of {month}"],
  "club.points": ["1 point", "{count} points"],
  "club.unit": ["point", "points"],
  "club.member": "Member",

  "club.streak.days": ["Streak of 1 day", "Streak of {count} days"],
  "club.earlier": "Earlier month",
  "club.later": "Later month",

  "club.invite": "Invite",
  "club.invite.names":
    "Others can play the same word with you every day. Your streak and your history stay.",
  "club.invite.go": "Get the link",
  "club.invite.about": "Whoever joins today plays today’s word.",
  "club.title": "The club’s name",
  "club.title.example": "Family, Third floor, …",
  "club.title.of": "{name}’s club",
  "club.title.save": "Save",
  "club.title.saved": "The club has a new name.",

  "club.settings": "The club’s settings",
  "club.zone": "Time zone",
  "club.words": "The words",
  "club.words.today": "Nobody has guessed yet today, so a change applies at once.",
  "club.words.tomorrow": "Today’s word is in play, so a change applies from tomorrow.",

  "club.way_back":
    "Keep that link somewhere safe. It is also your way back if this browser forgets your seat.",
  "club.link_made": "{host} made a link to the seat of {name} on {date}.",
  "club.noted": "OK",
  "club.leave": "Leave the club",
  "club.leave.sure":
    "Your seat, your streak and your whole history in this club are deleted, on every device.",
  "club.leave.heir": "Another member becomes the host, and can read the report.",

  "club.install": "Add to the home screen",
  "club.install.about": "Today’s word is then one tap away, and your clubs come along.",
  "club.install.ios": "press Share in the browser, and then “Add to Home Screen”.",
  "club.install.android": "open the browser’s menu, and choose “Add to Home screen”.",
  "club.install.missing": "If a club is missing there",
  "club.install.paste":
    "Copy your seats here, and paste them into the app’s box for a room code. Give them to nobody else: they let anyone play as you.",
  "club.install.copy": "Copy my seats",
};
