/** @type {Record<keyof typeof import("./en.js").default, string | string[]>} */
export default {
  "dudes.rule.choose": "Valitse hahmosi ja sen taistelutapa.",
  "dudes.rule.fight": "Hahmot taistelevat itse. Noppa ratkaisee osumat.",
  "dudes.rule.knockout": "Voittaja jatkaa, kunnes jäljellä on yksi.",
  "dudes.said.duel": "Vastakkain {one} ja {other}!",
  "dudes.said.final": "Finaalissa {one} ja {other}!",
  "dudes.said.best_roll": "{name} heittää 20!",
  "dudes.said.low": "{name}: jäljellä enää {count}!",
  "dudes.said.won": "{name} voittaa kaksintaistelun.",
  "award.duels_won": "Gladiaattori",
  "award.duels_won.detail": ["Voitti 1 kaksintaistelun", "Voitti {count} kaksintaistelua"],
  "award.luckiest_die": "Onnekkain noppa",
  "award.luckiest_die.detail": "Keskiarvo turnauksessa {tenths}",
  "award.unluckiest_die": "Epäonnisin noppa",
  "award.unluckiest_die.detail": "Keskiarvo turnauksessa {tenths}",
};
