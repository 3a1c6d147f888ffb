/** @type {Record<keyof typeof import("./en.js").default, string | string[]>} */
export default {
  "dudes.rule.choose": "Vali oma tegelane ja tema võitlusviis.",
  "dudes.rule.fight": "Tegelased võitlevad ise. Täring otsustab tabamused.",
  "dudes.rule.knockout": "Võitja jätkab, kuni alles on üks.",
  "dudes.said.duel": "Vastamisi {one} ja {other}!",
  "dudes.said.final": "Finaalis {one} ja {other}!",
  "dudes.said.best_roll": "{name} veeretab 20!",
  "dudes.said.low": "{name}: alles on vaid {count}!",
  "dudes.said.won": "{name} võidab duelli.",
  "award.duels_won": "Gladiaator",
  "award.duels_won.detail": ["Võitis 1 duelli", "Võitis {count} duelli"],
  "award.luckiest_die": "Õnnelikem täring",
  "award.luckiest_die.detail": "Turniiri keskmine {tenths}",
  "award.unluckiest_die": "Õnnetuim täring",
  "award.unluckiest_die.detail": "Turniiri keskmine {tenths}",
};
