export default {
  "planner.pitch":
    "Les jeux s’enchaînent, les manches démarrent toutes seules, et un joueur gagne la soirée.",
  "planner.length": "Durée de la soirée",
  "planner.minutes": "{count} min",
  "planner.about": "environ {count} min",
  "planner.tv": "Utiliser cet écran comme télé",
  "planner.tv.hint": "Cet écran anime et affiche le jeu. Chacun joue sur son téléphone.",
  "planner.tv.name": "Télé",
  "planner.offer": "En faire une soirée jeux",
  "planner.add": "Ajouter une manche",
  "planner.up": "Avancer la manche {round}",
  "planner.down": "Reculer la manche {round}",
  "planner.remove": "Retirer la manche {round}",
  "planner.stop": "Choisir chaque jeu moi-même",
};
