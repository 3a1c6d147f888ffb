/** @type {Record<keyof typeof import("./en.js").default, string | string[]>} */
export default {
  "wordle.title": "Wordle",
  "wordle.pitch": "Yksi sana, kuusi arvausta. Kuka ehtii ensin?",
  "wordle.won": "Onneksi olkoon, voitit!",
  "wordle.lost": "Peli päättyi, hävisit!",
  "wordle.type": "Kirjoita arvauksesi",
  "wordle.row": "Rivi {row}, {content}",
  "wordle.empty": "tyhjä",
  "wordle.green": "oikealla paikalla",
  "wordle.orange": "väärällä paikalla",
  "wordle.grey": "ei osumaa",
  "wordle.rivals": "Vastustajat, kärki ensin",
  "wordle.boards": "Kaikki ruudukot, kärki ensin",
  "wordle.everyone": "Kaikkien sanat",
  "wordle.guessed": ["1 arvaus", "{count} arvausta"],
  "wordle.solved_in": ["Ratkesi yhdellä arvauksella", "Ratkesi {count} arvauksella"],
  "wordle.first": "{name} ratkaisi sanan ensimmäisenä.",
  "error.incomplete_word": "Kirjoita koko sana ennen Enteriä!",
  "wordle.hard.place": "Vaikea tila: {place}. kirjaimen on oltava {letter}.",
  "wordle.hard.count": [
    "Vaikea tila: käytä kirjainta {letter}.",
    "Vaikea tila: käytä kirjainta {letter} {count} kertaa.",
  ],
  "wordle.any_letters": "Mikä tahansa arvaus käy",
  "wordle.generous": "Toistuvat kirjaimet aina oransseja",

  "settings.rules": "Säännöt",
  "settings.rules.standard": "Tavalliset",
  "settings.rules.classic": "Klassiset",
  "settings.colouring": "Toistuvat kirjaimet",
  "settings.colouring.counted": "Lasketaan",
  "settings.colouring.anywhere": "Aina oransseja",
  "settings.dictionary": "Vain oikeat sanat",
  "settings.dictionary.hint": "Tuntematon sana hylätään, eikä se vie arvausta",
  "settings.hard": "Vaikea tila",
  "settings.hard.hint": "Jokaista löydettyä kirjainta on käytettävä, ja oikeat pysyvät paikoillaan",

  "wordle.help":
    "Löydä piilotettu sana kuudella arvauksella. Kirjoita sana ja paina Enteriä. Kaikilla on sama sana, ja vastustajat näkevät värisi mutta eivät kirjaimiasi.",
  "wordle.help.green": "Kirjain on oikealla paikalla.",
  "wordle.help.orange": "Se on sanassa muualla.",
  "wordle.help.grey": "Sitä ei ole sanassa.",
  "wordle.example.guess": "KASSA",
  "wordle.help.counted":
    "Sana on SAAGA. Siinä on vain yksi S, joten vain ensimmäinen S on oranssi.",
  "wordle.help.anywhere":
    "Sana on SAAGA. Siinä on vain yksi S, mutta tässä pelissä jokainen väärällä paikalla oleva S on oranssi.",
  "wordle.help.dictionary": "Arvauksen on oltava oikea sana, jota et ole vielä kokeillut.",
  "wordle.help.free": "Arvaukseksi käyvät mitkä tahansa kirjaimet.",
  "wordle.help.scoring":
    "Ensimmäinen ratkaisija voittaa kierroksen. Ratkaisija saa 7 pistettä miinus käytetyt arvaukset, ja kolme nopeinta saavat lisäksi 10, 4 ja 2 pistettä.",
};
