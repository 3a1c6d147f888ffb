export default {
  "league.title": "Liga de {game}",
  "league.missing": "Este servidor no tiene ninguna liga que mostrar.",
  "league.watch": "Ver el torneo",
  "league.entry": "Participante",
  "league.left_out": "Archivos excluidos: {count}.",
  "league.dudes.runs": "{runs} duelos por pareja.",
  "league.dudes.score": "Ganados",
  "league.dudes.grid": "Quién ganó a quién: el porcentaje de duelos que la fila ganó a la columna.",
  "league.wordle.runs": "{runs} palabras. Una sin resolver cuenta como {penalty} intentos.",
  "league.wordle.score": "Media de intentos",
  "league.wordle.grid":
    "Quién ganó a quién: el porcentaje de palabras que la fila halló en menos intentos que la columna.",
};
