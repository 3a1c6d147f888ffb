export default {
  "club.untitled": "Päeva sõna",
  "club.own": "Sinu klubid",
  "club.another": "Uus klubi",
  "club.to_play": "Täna veel mängimata",
  "club.played_today": "Täna mängitud",

  "club.join": "Liitu klubiga",
  "club.menu": "Klubi menüü",
  "club.help":
    "Klubil on üks sõna päevas ja uus tuleb klubi keskööl. Mängi siis, kui sulle sobib. Kui oled lõpetanud, näed vastust ja teiste sõnu.",
  "club.help.points":
    "Üks katse annab 6 punkti, kaks annavad 5 ja nii edasi kuni üheni. Kiirus ei loe. Seeria katkeb, kui kaotad või jätad päeva vahele.",
  "club.answer": "Tänane sõna on",
  "club.untold.title": "Sõna näed südaööl",
  "club.untold":
    "Liitumise päeval näed sõna ja teiste tähti enne südaööd ainult siis, kui selle lahendad. Nii ei saa keegi liituda üksnes piilumiseks.",
  "club.previous": "Päeva {date} sõna oli",
  "club.next": "Järgmise sõnani {hours} h {minutes} min",
  "club.new_day": "Uus päev ja uus sõna. Eelmine oli {word}.",
  "club.new_day.unplayed": "Uus päev on alanud.",
  "club.lost": "Jäi lahendamata",
  "club.chat.finished":
    "Sa tead tänast sõna, seega näevad teised su sõnumit alles siis, kui on ise lõpetanud, või pärast keskööd.",
  "club.chat.whisper": "keskööni ainult neile, kes on lõpetanud",
  "club.chat.hidden": "kirjutas neile, kellel tänane sõna on mängitud",

  "club.table": "Tabelid ja seeriad",
  "club.standings": "Klubi tabel",
  "club.period": "Ajavahemik",
  "club.period.today": "Täna",
  "club.period.week": "Nädal",
  "club.period.month": "Kuu",
  "club.period.all": "Kokku",
  "club.solved_of": "{solved}/{played} lahendatud",
  "club.champion": ["Meister, {month}", "Meistrid, {month}"],
  "club.points": ["1 punkt", "{count} punkti"],
  "club.unit": ["punkt", "punkti"],
  "club.member": "Liige",

  "club.streak.days": ["Ühe päeva seeria", "{count} päeva seeria"],
  "club.earlier": "Eelmine kuu",
  "club.later": "Järgmine kuu",

  "club.invite": "Kutsu",
  "club.invite.names":
    "Teised saavad sinuga iga päev sama sõna mängida. Sinu seeria ja ajalugu jäävad alles.",
  "club.invite.go": "Võta link",
  "club.invite.about": "Kes liitub täna, mängib tänast sõna.",
  "club.title": "Klubi nimi",
  "club.title.example": "Pere, Kolmas korrus, …",
  "club.title.of": "{name} ja sõbrad",
  "club.title.save": "Salvesta",
  "club.title.saved": "Klubil on uus nimi.",

  "club.settings": "Klubi seaded",
  "club.zone": "Ajavöönd",
  "club.words": "Sõnad",
  "club.words.today": "Keegi pole täna veel pakkunud, seega kehtib muudatus kohe.",
  "club.words.tomorrow": "Tänast sõna juba mängitakse, seega kehtib muudatus homsest.",

  "club.way_back":
    "Hoia link kindlas kohas. Sellega pääsed ka tagasi, kui see brauser su koha unustab.",
  "club.link_made": "{host} tegi {date} lingi mängija {name} kohale.",
  "club.noted": "OK",
  "club.leave": "Lahku klubist",
  "club.leave.sure":
    "Sinu koht, seeria ja kogu ajalugu selles klubis kustutatakse kõigist seadmetest.",
  "club.leave.heir": "Mängujuhiks saab teine liige, kes saab aruannet lugeda.",

  "club.install": "Lisa avakuvale",
  "club.install.about": "Päeva sõna on siis ühe puudutuse kaugusel ja sinu klubid tulevad kaasa.",
  "club.install.ios": "vajuta brauseris „Share“ ja siis „Add to Home Screen“.",
  "club.install.android": "ava brauseri menüü ja vali „Lisa avakuvale“.",
  "club.install.missing": "Kui mõni klubi on sealt puudu",
  "club.install.paste":
    "Kopeeri siit oma kohad ja kleebi need rakenduse toakoodi lahtrisse. Ära anna neid teistele: nendega saab igaüks sinuna mängida.",
  "club.install.copy": "Kopeeri minu kohad",
};
