/** @type {Record<keyof typeof import("./en.js").default, string | string[]>} */
export default {
  "host.presenter": "Esitleja paneel",
  "host.present.hint": "Kui jätad vahele, saad vaate, mida võib kõigile näidata.",
  "host.answer.show": "Näita vastust",
  "host.answer.hide": "Peida vastus",
  "host.pause": "Paus",
  "host.end_round": "Lõpeta voor",
  "host.end_countdown": "Tühista algus",
  "host.end_match": "Lõpeta matš",
  "host.end_match.sure": "Matš lõpeb kohe seni kogutud punktidega.",
  "host.clear": "Eemalda ühenduseta mängijad",
  "host.clear.sure": [
    "1 ühenduseta mängija kaotab oma koha ja punktid. Ta saab uuesti liituda.",
    "{count} ühenduseta mängijat kaotavad oma koha ja punktid. Nad saavad uuesti liituda.",
  ],

  "host.player": "Mängija",
  "host.player.gone": "See mängija on toast lahkunud.",
  "host.rename": "Muuda nime",
  "host.rename.name": "Uus nimi",
  "host.pass": "Tee mängujuhiks: {name}",
  "host.pass.title": "Anna juhtimine üle",
  "host.pass.sure": "{name} saab kõik mängujuhi nupud ja aruande ning sina jääd neist ilma.",
  "host.unmute": "Eemalda vaigistus: {name}",
  "host.mute": "Vaigista {name}",
  "host.kick": "Eemalda {name}",
  "host.kick.title": "Eemalda mängija",
  "host.kick.sure": "{name} kaotab oma koha ja punktid ega saa sama brauseriga uuesti liituda.",
  "host.kick.lock": "Lukusta ka tuba",
  "host.kick.lock.hint": "Uued mängijad ei pääse sisse ühegi brauseriga",

  "host.device": "Kasuta teist seadet",
  "host.device.about":
    "Skanni teise seadmega kood või ava link. Sinu koht on siis mõlemas seadmes.",
  "host.device.other": "Link sellele kohale",
  "host.device.other.about":
    "Selle lingiga pääseb {name} igast seadmest tagasi oma koha ja punktide juurde.",
  "host.device.warning":
    "Igaüks, kes koodi skannib, saab tegutseda nime {name} all. Ära näita seda projektoris ega ülekandes.",
  "host.device.show": "Näita linki",
  "host.device.qr": "Koha lingi QR-kood",
  "host.device.most": "Koht saab olla kuni {most} seadmes. Iga näidatud link läheb arvesse ühena.",
  "host.device.cancel": "Tühista teised seadmed",
  "host.device.cancel.sure":
    "Sinu koht jääb ainult sellesse seadmesse. Teised seadmed ja lingid enam ei tööta.",
  "host.device.cancelled": "Sinu koht on nüüd ainult selles seadmes.",

  "host.report": "Aruanne",
  "host.report.warning":
    "Aruanne näitab, kellel mis sõna lahendamata jäi. Ära näita seda projektoris ega ülekandes.",
  "host.report.show": "Näita aruannet",
  "host.report.empty": "Lõppenud voore ei ole.",
  "host.report.table": "Mängijad ja sõnad, raskeimad sõnad ees",
  "host.report.total": "Kokku",
  "host.report.solved": "Lahendatud",
  "host.report.missed": "Lahendamata",
  "host.report.absent": "ei mänginud",
  "host.report.solved_of": "{solved}/{tried} lahendatud",
  "host.report.guesses": ["1 pakkumine", "{count} pakkumist"],
  "host.report.points": ["1 punkt", "{count} punkti"],
  "host.report.download": "Laadi alla CSV",
  "host.report.again": "Mängi raskeimaid sõnu uuesti",
  "host.report.again.hint":
    "Toa sõnaloendiks saab {words}. Sinu sisestatud loend jääb samas brauseris jaotisse „Mäng ja reeglid“.",
};
