export default {
  "league.title": "{game}-Liga",
  "league.missing": "Dieser Server hat keine Liga zu zeigen.",
  "league.watch": "Turnier ansehen",
  "league.entry": "Beitrag",
  "league.left_out": "Nicht gewertete Dateien: {count}.",
  "league.dudes.runs": "{runs} Duelle je Paar.",
  "league.dudes.score": "Gewonnen",
  "league.dudes.grid":
    "Wer schlug wen: wie viel Prozent der Duelle die Zeile gegen die Spalte gewann.",
  "league.wordle.runs": "{runs} Wörter. Ein nicht gefundenes zählt als {penalty} Versuche.",
  "league.wordle.score": "Versuche im Mittel",
  "league.wordle.grid":
    "Wer schlug wen: wie viel Prozent der Wörter die Zeile mit weniger Versuchen fand als die Spalte.",
};
