/** @type {Record<keyof typeof import("./en.js").default, string | string[]>} */
export default {
  "planner.pitch": "Mängud vahelduvad, voorud algavad ise ja üks mängija võidab õhtu.",
  "planner.length": "Õhtu pikkus",
  "planner.minutes": "{count} min",
  "planner.about": "umbes {count} min",
  "planner.tv": "Kasuta seda ekraani telerina",
  "planner.tv.hint": "See ekraan juhib ja näitab mängu. Kõik mängivad telefonis.",
  "planner.tv.name": "TV",
  "planner.offer": "Tee sellest mänguõhtu",
  "planner.add": "Lisa voor",
  "planner.up": "Tõsta {round}. voor ettepoole",
  "planner.down": "Tõsta {round}. voor tahapoole",
  "planner.remove": "Eemalda {round}. voor",
  "planner.stop": "Valin mängud ise",
};
