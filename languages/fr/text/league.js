export default {
  "league.title": "Ligue de {game}",
  "league.missing": "Ce serveur n’a pas de ligue à montrer.",
  "league.watch": "Voir le tournoi",
  "league.entry": "Participant",
  "league.left_out": "Fichiers écartés : {count}.",
  "league.dudes.runs": "{runs} duels par paire.",
  "league.dudes.score": "Gagnés",
  "league.dudes.grid":
    "Qui a battu qui : le pourcentage des duels que la ligne a gagnés contre la colonne.",
  "league.wordle.runs": "{runs} mots. Un mot non trouvé compte pour {penalty} essais.",
  "league.wordle.score": "Essais en moyenne",
  "league.wordle.grid":
    "Qui a battu qui : le pourcentage des mots que la ligne a trouvés en moins d’essais que la colonne.",
};
