export default {
  "league.title": "{game}-liga",
  "league.missing": "Den här servern har ingen liga att visa.",
  "league.watch": "Se turneringen",
  "league.entry": "Bidrag",
  "league.left_out": "Uteslutna filer: {count}.",
  "league.dudes.runs": "{runs} dueller per par.",
  "league.dudes.score": "Vunna",
  "league.dudes.grid": "Vem slog vem: hur många procent av duellerna raden vann mot kolumnen.",
  "league.wordle.runs": "{runs} ord. Ett olöst räknas som {penalty} gissningar.",
  "league.wordle.score": "Gissningar i snitt",
  "league.wordle.grid":
    "Vem slog vem: hur många procent av orden raden fann på färre gissningar än kolumnen.",
};
