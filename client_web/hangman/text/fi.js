/** @type {Record<keyof typeof import("./en.js").default, string | string[]>} */
export default {
  "hangman.title": "Hirsipuu",
  "hangman.pitch": "Yksi joukkue, viisi yritystä. Löytäkää sana yhdessä.",
  "hangman.gallows": ["Hirsipuu, 1 huti", "Hirsipuu, {count} hutia"],
  "hangman.tries": ["1 yritys jäljellä", "{count} yritystä jäljellä"],
  "hangman.remaining": ["1 kirjain piilossa", "{count} kirjainta piilossa"],
  "hangman.blank": "tyhjä",
  "hangman.moves": "Kuka pelasi mitä",
  "hangman.hit": "osuma",
  "hangman.miss": "huti",
  "hangman.revealed": "{name}: {move} osui.",
  "hangman.missed": "{name}: {move} meni ohi.",
  "hangman.type": "Kirjoita kirjain",
  "hangman.pick": "Valitse kirjain",
  "hangman.your_turn": "Sinun vuorosi!",
  "hangman.turn": "Vuorossa {name}",
  "hangman.anyone": "Kaikki arvaavat vapaasti",
  "hangman.solve": "Arvaa sana",
  "hangman.solve.hint": "Väärä sana vie joukkueelta yhden yrityksen.",
  "hangman.solve.word": "Koko sana",
  "hangman.solve.send": "Arvaa",
  "hangman.set": "Anna muille sana",
  "hangman.setting": "{name} miettii sanaa…",
  "hangman.set_word.word": "Salainen sanasi",
  "hangman.set_word.send": "Anna sana",
  "hangman.watch": "Sana on sinun. Katso, miten käy!",
  "error.incomplete_word": "Sanassa on 2–24 kirjainta.",
  "hangman.found": "Sana löytyi!",
  "hangman.hanged": "Yritykset loppuivat",
  "hangman.unfinished": "Sana jäi löytymättä",
  "hangman.setter_won": "{name} voitti: sana ei löytynyt!",

  "settings.turns": "Vuorotellen",
  "settings.turns.hint": "20 sekuntia kullekin",
  "settings.setter": "Pelaaja antaa sanan",
  "settings.setter.hint": "Antaja vaihtuu joka kierroksella ja seuraa sivusta",

  "hangman.help":
    "Löytäkää sana yhdessä ennen viidettä hutia. Kokeile kirjainta painamalla sitä tai arvaa koko sana. Väärä kirjain tai sana vie yhden viidestä yhteisestä yrityksestä.",
  "hangman.example": "JÄÄTELÖ",
  "hangman.help.example": "A avaa molemmat Ä:t sanasta JÄÄTELÖ, sillä pisteillä ei ole väliä.",
  "hangman.help.anyone":
    "Kuka tahansa saa arvata milloin vain. Jo kokeiltu kirjain ei vie yritystä.",
  "hangman.help.turns": "Pelaajat arvaavat vuorotellen. Vuoro siirtyy 20 sekunnin jälkeen.",
  "hangman.help.setter":
    "Joka kierroksella yhdellä pelaajalla on 60 sekuntia aikaa antaa sana. Sen jälkeen hän seuraa sivusta.",
  "hangman.help.scoring":
    "Saat pisteen jokaisesta avaamastasi kohdasta. Jos sana löytyy, kaikki arvaajat voittavat ja saavat 3 lisäpistettä.",
  "hangman.help.setter_scoring":
    "Sanan antaja saa pisteen jokaisesta hudista ja 5 lisäpistettä, jos sana ei löydy.",
};
