/** @type {Record<keyof typeof import("./en.js").default, string | string[]> & Record<`words.pack.${string}`, string>} */
export default {
  "words.keyboard": "Näppäimistö",
  "words.enter": "Lähetä",
  "words.backspace": "Pyyhi",
  "words.held": "Siirtosi lähtee heti, kun yhteys palaa.",
  "words.too_late": "Kierros päättyi ennen kuin {move} ehti varmistua.",
  "words.cut_short": "Kierros päättyi.",
  "words.clue": "Vihje:",
  "words.clues.start": "Vihjeet alusta asti",
  "words.clues.late": "Myöhäiset vihjeet",
  "words.length": "{count} kirjainta",
  "words.any_length": "Mikä tahansa pituus",
  "words.no_clock": "Ei aikarajaa",
  "words.pack": "Sanat: {language}",
  "words.pack.en": "Englannin sanat",
  "words.pack.fi": "Suomen sanat",
  "words.pack.et": "Viron sanat",
  "words.pack.de": "Saksan sanat",
  "words.pack.es": "Espanjan sanat",
  "words.pack.fr": "Ranskan sanat",
  "words.pack.sv": "Ruotsin sanat",

  "settings.language": "Sanojen kieli",
  "settings.length": "Sanan pituus",
  "settings.seconds": "Aikaraja",
  "settings.order": "Sanojen järjestys",
  "settings.order.shuffled": "Sekoitettu",
  "settings.order.listed": "Listan mukaan",
  "settings.clues": "Selitys vihjeenä",
  "settings.clues.off": "Ei vihjettä",
  "settings.clues.start": "Alusta asti",
  "settings.clues.late": "Myöhemmin",

  "words.own": ["Vetäjän oma sana", "{count} vetäjän omaa sanaa"],

  "error.not_a_word": "{word} ei ole sanalistassa.",
  "error.not_a_letter": "Vain kirjaimet kelpaavat.",
  "error.already_tried": "{tried} on jo kokeiltu.",
  "error.bad_settings.length": "Listassa ei ole sen pituista sanaa.",
  "error.bad_settings.words":
    "Mikään sanoistasi ei sovi valittuun peliin ja sanan pituuteen. Wordlen sanoissa saa olla vain kirjaimia. Erota sanat toisistaan pilkuilla.",
  "error.bad_settings.empty": "Sanoja ei löytynyt, vain tyhjiä rivejä ja kommentteja.",
  "error.bad_settings.no_words": "Yksikään rivi ei kelvannut sanaksi. Sanassa on 2–24 kirjainta.",
  "error.bad_settings.binary": "Tämä ei ole tekstitiedosto.",
  "error.bad_settings.document":
    "Tämä on asiakirja tai pakattu tiedosto. Tallenna se tekstinä tai CSV-muodossa.",
  "error.bad_settings.unknown_encoding":
    "Tiedoston merkistöä ei tunnistettu. Tallenna se UTF-8-muodossa.",
  "error.bad_settings.ambiguous":
    "Listan voi lukea kahdella tavalla. Kirjoita yksi sana kullekin riville.",
  "error.bad_settings.bad_json": "Tiedosto alkaa JSON-muodossa, mutta siinä on virhe.",
  "error.bad_settings.too_many": "Lista on liian pitkä: huoneeseen mahtuu enintään 20 000 sanaa.",
  "error.bad_settings.large_workbook":
    "Työkirja on liian suuri: rajat ovat 16 MiB purettuna ja 100 000 riviä. Tallenna sanat CSV-muodossa.",
  "error.bad_settings.no_column": "Valittua saraketta ei enää ole. Lue lista uudelleen.",
  "error.bad_settings.too_large": "Lista on liian suuri: enimmäiskoko on {kilobytes} kt.",
  "error.bad_settings.unreadable": "Tiedostoa ei voitu avata.",
};
