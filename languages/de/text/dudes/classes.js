export default {
  // The classes and their effects, by the English that the server gives.
  Fighter: "Kämpfer",
  "Tough and steady. Knocks down anyone who is saving up for something big.":
    "Zäh und standfest. Wirft jeden um, der für etwas Großes spart.",
  Breaker: "Brecher",
  "Cracks the armor, then crushes.": "Knackt die Rüstung und schmettert dann.",
  Bulwark: "Bollwerk",
  "Outlasts small blows behind a shield.": "Übersteht kleine Schläge hinter einem Schild.",
  Bully: "Rüpel",
  "Never lets the enemy save up.": "Lässt den Gegner nie sparen.",
  Wizard: "Magier",
  "Frail, but seldom misses. Sets enemies alight and slows them with webs.":
    "Zerbrechlich, verfehlt aber selten. Setzt Gegner in Brand und bremst sie mit Netzen.",
  Illusionist: "Illusionist",
  "Blunts heavy blows with mirrors.": "Dämpft schwere Schläge mit Spiegeln.",
  Doomsayer: "Unheilsprophet",
  "Lights a slow fuse, then stalls with webs.":
    "Zündet eine lange Lunte und hält dann mit Netzen hin.",
  Unraveller: "Entzauberer",
  "Turns shields and healing into wounds.": "Verwandelt Schilde und Heilung in Wunden.",
  Rogue: "Schurke",
  "Hard to hit. Poisons first, then stabs where it hurts.":
    "Schwer zu treffen. Vergiftet erst und sticht dann, wo es wehtut.",
  Ghost: "Geist",
  "Hides in smoke and shakes off curses.": "Versteckt sich im Rauch und schüttelt Flüche ab.",
  Cutthroat: "Halsabschneider",
  "Blinds, cuts deep and stabs.": "Blendet, schneidet tief und sticht zu.",
  Viper: "Viper",
  "Poisons, and lets no wound heal.": "Vergiftet und lässt keine Wunde heilen.",
  Druid: "Druide",
  "Easy to hit, hard to finish. Lashes out with thorns and heals its own wounds.":
    "Leicht zu treffen, schwer zu bezwingen. Schlägt mit Dornen zu und heilt die eigenen Wunden.",
  Mountain: "Berg",
  "Saves up behind bark for a landslide.": "Spart hinter Rinde für einen Erdrutsch.",
  Healer: "Heiler",
  "Puts out fires and grows back.": "Löscht Feuer und wächst nach.",
  Storm: "Sturm",
  "Hits hard and washes off what piles up.": "Schlägt hart zu und wäscht ab, was sich ansammelt.",
  "Weapon attack": "Waffenangriff",
  "Deals 4 damage.": "Verursacht 4 Schaden.",
  Knockdown: "Niederschlag",
  "The enemy loses all its action points.": "Der Gegner verliert alle Aktionspunkte.",
  "Shield wall": "Schildwall",
  "Every wound is 2 smaller, though at least 1, during the enemy's next six turns.":
    "Jede Wunde ist in den nächsten sechs Zügen des Gegners um 2 kleiner, aber mindestens 1.",
  "Armor break": "Rüstungsbruch",
  "Deals 2 damage, and the enemy has 2 less armor for three of its turns.":
    "Verursacht 2 Schaden, und der Gegner hat drei seiner Züge lang 2 Rüstung weniger.",
  "Crushing blow": "Schmetterschlag",
  "Deals 10 damage while Armor break is on the enemy, and otherwise 4.":
    "Verursacht 10 Schaden, solange Rüstungsbruch auf dem Gegner liegt, sonst 4.",
  Firebolt: "Feuerblitz",
  "Deals 8 damage at the end of the enemy's next turn.":
    "Verursacht 8 Schaden am Ende des nächsten Zugs des Gegners.",
  Spiderweb: "Spinnennetz",
  "The enemy loses 1 action point at the start of each of its next two turns.":
    "Der Gegner verliert zu Beginn seiner nächsten zwei Züge je 1 Aktionspunkt.",
  "Mirror image": "Spiegelbild",
  "No wound is larger than 4 during the enemy's next four turns.":
    "In den nächsten vier Zügen des Gegners ist keine Wunde größer als 4.",
  Spellbreak: "Zauberbruch",
  "Ends the enemy's helpful effects, and deals 3 damage and 4 more for each.":
    "Beendet die hilfreichen Effekte des Gegners und verursacht 3 Schaden und 4 weitere für jeden.",
  "Doom rune": "Unheilsrune",
  "Deals 12 damage at the end of the enemy's third turn from now.":
    "Verursacht 12 Schaden am Ende des dritten Zugs des Gegners ab jetzt.",
  Stab: "Stich",
  "Deals 4 damage, and 2 more for each effect on the enemy.":
    "Verursacht 4 Schaden und 2 weitere für jeden Effekt auf dem Gegner.",
  Poison: "Gift",
  "Deals 1 damage at the start of each of the enemy's next four turns.":
    "Verursacht zu Beginn der nächsten vier Züge des Gegners je 1 Schaden.",
  "Deep cut": "Tiefer Schnitt",
  "Deals 4 damage, and the enemy cannot heal in its next two turns.":
    "Verursacht 4 Schaden, und der Gegner kann sich in seinen nächsten zwei Zügen nicht heilen.",
  "Smoke bomb": "Rauchbombe",
  "The enemy has 6 less accuracy in its next three turns.":
    "Der Gegner hat in seinen nächsten drei Zügen 6 Präzision weniger.",
  "Slip away": "Entwischen",
  "Ends the Rogue's harmful effects, and gives 5 armor for the enemy's next three turns.":
    "Beendet die schädlichen Effekte auf dem Schurken und gibt 5 Rüstung für die nächsten drei Züge des Gegners.",
  Thorns: "Dornen",
  "Deals 6 damage.": "Verursacht 6 Schaden.",
  Regrowth: "Nachwachsen",
  "Heals the Druid by 4 at the end of this turn and of its next two.":
    "Heilt den Druiden am Ende dieses und seiner nächsten zwei Züge um je 4.",
  "Cleansing rain": "Reinigender Regen",
  "Ends the Druid's harmful effects, and heals 2 for each.":
    "Beendet die schädlichen Effekte auf dem Druiden und heilt 2 für jeden.",
  "Oak skin": "Eichenhaut",
  "Gives 7 armor for the enemy's next four turns.":
    "Gibt 7 Rüstung für die nächsten vier Züge des Gegners.",
  Landslide: "Erdrutsch",
  "Deals 12 damage.": "Verursacht 12 Schaden.",
};
