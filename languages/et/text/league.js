export default {
  "league.title": "Liiga: {game}",
  "league.missing": "Selles serveris pole liigat, mida näidata.",
  "league.watch": "Vaata turniiri",
  "league.entry": "Osaleja",
  "league.left_out": "Välja jäetud faile: {count}.",
  "league.dudes.runs": "{runs} duelli iga paari kohta.",
  "league.dudes.score": "Võite",
  "league.dudes.grid": "Kes keda võitis: mitu protsenti duellidest rida veeru vastu võitis.",
  "league.wordle.runs": "{runs} sõna. Leidmata sõna loetakse {penalty} katseks.",
  "league.wordle.score": "Katseid keskmiselt",
  "league.wordle.grid":
    "Kes keda võitis: mitu protsenti sõnadest leidis rida vähemate katsetega kui veerg.",
};
