export default {
  "league.title": "{game}-liiga",
  "league.missing": "Tällä palvelimella ei ole liigaa näytettävänä.",
  "league.watch": "Katso turnaus",
  "league.entry": "Osallistuja",
  "league.left_out": "Pois jätettyjä tiedostoja: {count}.",
  "league.dudes.runs": "{runs} kaksintaistelua paria kohti.",
  "league.dudes.score": "Voitot",
  "league.dudes.grid":
    "Kuka voitti kenet: montako prosenttia kaksintaisteluista rivi voitti saraketta vastaan.",
  "league.wordle.runs": "{runs} sanaa. Ratkaisematon lasketaan {penalty} arvaukseksi.",
  "league.wordle.score": "Arvauksia keskimäärin",
  "league.wordle.grid":
    "Kuka voitti kenet: montako prosenttia sanoista rivi löysi vähemmillä arvauksilla kuin sarake.",
};
