export default {
  "planner.pitch":
    "Die Spiele wechseln sich ab, die Runden starten von selbst, und eine Person gewinnt den Abend.",
  "planner.length": "Länge des Abends",
  "planner.minutes": "{count} Min.",
  "planner.about": "etwa {count} Min.",
  "planner.tv": "Diesen Bildschirm als TV nutzen",
  "planner.tv.hint": "Dieser Bildschirm leitet und zeigt das Spiel. Alle spielen am Handy.",
  "planner.tv.name": "TV",
  "planner.offer": "Einen Spieleabend daraus machen",
  "planner.add": "Runde hinzufügen",
  "planner.up": "Runde {round} nach vorn",
  "planner.down": "Runde {round} nach hinten",
  "planner.remove": "Runde {round} entfernen",
  "planner.stop": "Jedes Spiel selbst wählen",
};
