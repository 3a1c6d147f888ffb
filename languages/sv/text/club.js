export default {
  "club.untitled": "Dagens ord",
  "club.own": "Dina klubbar",
  "club.another": "Ny klubb",
  "club.to_play": "Kvar att spela i dag",
  "club.played_today": "Spelat i dag",

  "club.join": "Gå med i klubben",
  "club.menu": "Klubbmeny",
  "club.help":
    "Klubben har ett ord om dagen, och ett nytt vid midnatt. Spela när det passar dig. När du är klar ser du svaret och de andras ord.",
  "club.help.points":
    "En gissning ger 6 poäng, två ger 5, och så vidare ner till 1. Snabbhet räknas inte. En svit tar slut en dag då du förlorar eller inte spelar.",
  "club.answer": "Dagens ord är",
  "club.untold.title": "Du får se ordet vid midnatt",
  "club.untold":
    "Dagen du går med ser du ordet och de andras bokstäver före midnatt bara om du löser det. Så kan ingen gå med bara för att kika.",
  "club.previous": "Ordet {date} var",
  "club.next": "Nästa ord om {hours} h {minutes} min",
  "club.new_day": "Ny dag, nytt ord. Det förra var {word}.",
  "club.new_day.unplayed": "En ny dag har börjat.",
  "club.lost": "Inte löst",
  "club.chat.finished":
    "Du kan dagens ord, så de andra kan läsa ditt meddelande när de också är klara, eller efter midnatt.",
  "club.chat.whisper": "till midnatt bara för dem som är klara",
  "club.chat.hidden": "skrev något till dem som är klara med dagens ord",

  "club.table": "Tabeller och sviter",
  "club.standings": "Klubbens tabell",
  "club.period": "Period",
  "club.period.today": "I dag",
  "club.period.week": "Vecka",
  "club.period.month": "Månad",
  "club.period.all": "Totalt",
  "club.solved_of": "{solved} av {played} lösta",
  "club.champion": "Mästare i {month}",
  "club.points": "{count} poäng",
  "club.unit": "poäng",
  "club.member": "Medlem",

  "club.streak.days": ["Svit på {count} dag", "Svit på {count} dagar"],
  "club.earlier": "Föregående månad",
  "club.later": "Nästa månad",

  "club.invite": "Bjud in",
  "club.invite.names":
    "Andra kan spela samma ord med dig varje dag. Din svit och din historik finns kvar.",
  "club.invite.go": "Hämta länken",
  "club.invite.about": "Den som går med i dag spelar dagens ord.",
  "club.title": "Klubbens namn",
  "club.title.example": "Familjen, Tredje våningen, …",
  "club.title.of": "Klubb {name}",
  "club.title.save": "Spara",
  "club.title.saved": "Klubben har fått ett nytt namn.",

  "club.settings": "Klubbens inställningar",
  "club.zone": "Tidszon",
  "club.words": "Orden",
  "club.words.today": "Ingen har gissat i dag, så en ändring gäller direkt.",
  "club.words.tomorrow": "Dagens ord är redan i spel, så en ändring gäller från i morgon.",

  "club.way_back":
    "Spara länken på ett säkert ställe. Den är också din väg tillbaka om webbläsaren glömmer din plats.",
  "club.link_made": "{host} skapade en länk till platsen för {name} {date}.",
  "club.noted": "OK",
  "club.leave": "Lämna klubben",
  "club.leave.sure":
    "Din plats, din svit och hela din historik i klubben raderas, på alla enheter.",
  "club.leave.heir": "En annan medlem blir värd och kan läsa rapporten.",

  "club.install": "Lägg till på hemskärmen",
  "club.install.about": "Dagens ord är då ett tryck bort, och dina klubbar följer med.",
  "club.install.ios": "tryck på Dela i webbläsaren och sedan på ”Lägg till på hemskärmen”.",
  "club.install.android": "öppna webbläsarens meny och välj ”Lägg till på startskärmen”.",
  "club.install.missing": "Om en klubb saknas där",
  "club.install.paste":
    "Kopiera dina platser här och klistra in dem i appens ruta för rumskod. Ge dem inte till någon annan: med dem kan vem som helst spela som du.",
  "club.install.copy": "Kopiera mina platser",
};
