export default {
  "league.title": "{game} league",
  "league.missing": "This server has no league to show.",
  "league.watch": "Watch the tournament",
  "league.entry": "Entry",
  "league.left_out": "Files left out: {count}.",
  "league.dudes.runs": "{runs} duels for each pair.",
  "league.dudes.score": "Duels won",
  "league.dudes.grid":
    "Who beat whom: the percentage of their duels that the row won against the column.",
  "league.wordle.runs": "{runs} words. One that is not found counts as {penalty} guesses.",
  "league.wordle.score": "Mean guesses",
  "league.wordle.grid":
    "Who beat whom: the percentage of words that the row found in fewer guesses than the column.",
};
