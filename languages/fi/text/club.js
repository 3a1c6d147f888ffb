export default {
  "club.untitled": "Päivän sana",
  "club.own": "Kerhosi",
  "club.another": "Uusi kerho",
  "club.to_play": "Tänään vielä pelaamatta",
  "club.played_today": "Pelattu tänään",

  "club.join": "Liity kerhoon",
  "club.menu": "Kerhon valikko",
  "club.help":
    "Kerholla on yksi sana päivässä, ja uusi tulee kerhon keskiyöllä. Pelaa, kun sinulle sopii. Kun olet valmis, näet vastauksen ja muiden sanat.",
  "club.help.points":
    "Yhdellä arvauksella saa 6 pistettä, kahdella 5 ja niin edelleen yhteen asti. Nopeus ei ratkaise. Putki katkeaa, jos häviät tai jätät päivän väliin.",
  "club.answer": "Päivän sana on",
  "club.untold.title": "Näet sanan keskiyöllä",
  "club.untold":
    "Liittymispäivänäsi näet sanan ja muiden kirjaimet ennen keskiyötä vain, jos ratkaiset sen. Näin kukaan ei voi liittyä vain kurkistaakseen.",
  "club.previous": "Päivän {date} sana oli",
  "club.next": "Seuraavaan sanaan {hours} h {minutes} min",
  "club.new_day": "Uusi päivä ja uusi sana. Edellinen oli {word}.",
  "club.new_day.unplayed": "Uusi päivä on alkanut.",
  "club.lost": "Ei ratkennut",
  "club.chat.finished":
    "Tiedät päivän sanan, joten muut näkevät viestisi vasta pelattuaan itse tai keskiyön jälkeen.",
  "club.chat.whisper": "keskiyöhön asti vain jo pelanneille",
  "club.chat.hidden": "kirjoitti niille, jotka ovat pelanneet päivän sanan",

  "club.table": "Taulukot ja putket",
  "club.standings": "Kerhon taulukko",
  "club.period": "Ajanjakso",
  "club.period.today": "Tänään",
  "club.period.week": "Viikko",
  "club.period.month": "Kuukausi",
  "club.period.all": "Kaikki",
  "club.solved_of": "{solved}/{played} ratkaistu",
  "club.champion": ["Mestari, {month}", "Mestarit, {month}"],
  "club.points": ["1 piste", "{count} pistettä"],
  "club.unit": ["piste", "pistettä"],
  "club.member": "Jäsen",

  "club.streak.days": ["Yhden päivän putki", "{count} päivän putki"],
  "club.earlier": "Edellinen kuukausi",
  "club.later": "Seuraava kuukausi",

  "club.invite": "Kutsu",
  "club.invite.names":
    "Muut voivat pelata kanssasi samaa sanaa joka päivä. Putkesi ja historiasi säilyvät.",
  "club.invite.go": "Hae linkki",
  "club.invite.about": "Tänään liittyvä pelaa tämän päivän sanan.",
  "club.title": "Kerhon nimi",
  "club.title.example": "Perhe, Kolmas kerros, …",
  "club.title.of": "{name} ja kaverit",
  "club.title.save": "Tallenna",
  "club.title.saved": "Kerholla on uusi nimi.",

  "club.settings": "Kerhon asetukset",
  "club.zone": "Aikavyöhyke",
  "club.words": "Sanat",
  "club.words.today": "Kukaan ei ole vielä arvannut tänään, joten muutos tulee voimaan heti.",
  "club.words.tomorrow": "Päivän sanaa pelataan jo, joten muutos tulee voimaan huomenna.",

  "club.way_back":
    "Säilytä linkki turvassa. Sillä pääset myös takaisin, jos tämä selain unohtaa paikkasi.",
  "club.link_made": "{host} teki linkin pelaajan {name} paikalle {date}",
  "club.noted": "OK",
  "club.leave": "Eroa kerhosta",
  "club.leave.sure":
    "Paikkasi, putkesi ja koko historiasi tässä kerhossa poistetaan kaikilta laitteilta.",
  "club.leave.heir": "Toisesta jäsenestä tulee vetäjä, ja hän voi lukea raportin.",

  "club.install": "Lisää kotinäyttöön",
  "club.install.about": "Päivän sana on silloin napautuksen päässä, ja kerhosi tulevat mukana.",
  "club.install.ios": "paina selaimen Jaa-painiketta ja sitten ”Lisää Koti-valikkoon”.",
  "club.install.android": "avaa selaimen valikko ja valitse ”Lisää aloitusnäyttöön”.",
  "club.install.missing": "Jos kerho puuttuu sieltä",
  "club.install.paste":
    "Kopioi paikkasi tästä ja liitä ne sovelluksen huonekoodikenttään. Älä anna niitä muille: niillä kuka tahansa voi pelata sinuna.",
  "club.install.copy": "Kopioi paikkani",
};
