export default {
  "planner.pitch":
    "The games take turns, the rounds start by themselves, and one player wins the evening.",
  "planner.length": "Length of the evening",
  "planner.minutes": "{count} min",
  "planner.about": "about {count} min",
  "planner.tv": "Use this screen as the TV",
  "planner.tv.hint": "This screen hosts and shows the game. Everyone plays on a phone.",
  "planner.tv.name": "TV",
  "planner.offer": "Make it a game night",
  "planner.add": "Add a round",
  "planner.up": "Move round {round} earlier",
  "planner.down": "Move round {round} later",
  "planner.remove": "Remove round {round}",
  "planner.stop": "Choose each game myself",
};
