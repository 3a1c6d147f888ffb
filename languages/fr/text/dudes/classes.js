export default {
  // The classes and their effects, by the English that the server gives.
  Fighter: "Guerrier",
  "Tough and steady. Knocks down anyone who is saving up for something big.":
    "Solide et régulier. Renverse quiconque économise pour un gros coup.",
  Breaker: "Briseur",
  "Cracks the armor, then crushes.": "Fend l’armure, puis écrase.",
  Bulwark: "Rempart",
  "Outlasts small blows behind a shield.": "Encaisse les petits coups derrière un bouclier.",
  Bully: "Brute",
  "Never lets the enemy save up.": "Ne laisse jamais l’ennemi économiser.",
  Wizard: "Mage",
  "Frail, but seldom misses. Sets enemies alight and slows them with webs.":
    "Fragile, mais rate rarement. Enflamme ses ennemis et les ralentit avec des toiles.",
  Illusionist: "Illusionniste",
  "Blunts heavy blows with mirrors.": "Amortit les gros coups avec des miroirs.",
  Doomsayer: "Oracle funeste",
  "Lights a slow fuse, then stalls with webs.":
    "Allume une mèche lente, puis temporise avec des toiles.",
  Unraveller: "Dissipateur",
  "Turns shields and healing into wounds.": "Change boucliers et soins en blessures.",
  Rogue: "Voleur",
  "Hard to hit. Poisons first, then stabs where it hurts.":
    "Difficile à toucher. Empoisonne d’abord, puis frappe là où ça fait mal.",
  Ghost: "Fantôme",
  "Hides in smoke and shakes off curses.": "Se cache dans la fumée et se défait des malédictions.",
  Cutthroat: "Coupe-jarret",
  "Blinds, cuts deep and stabs.": "Aveugle, entaille et poignarde.",
  Viper: "Vipère",
  "Poisons, and lets no wound heal.": "Empoisonne et ne laisse aucune plaie guérir.",
  Druid: "Druide",
  "Easy to hit, hard to finish. Lashes out with thorns and heals its own wounds.":
    "Facile à toucher, dur à achever. Fouette avec des épines et soigne ses blessures.",
  Mountain: "Montagne",
  "Saves up behind bark for a landslide.": "Économise sous l’écorce pour un éboulement.",
  Healer: "Guérisseur",
  "Puts out fires and grows back.": "Éteint les feux et repousse.",
  Storm: "Tempête",
  "Hits hard and washes off what piles up.": "Frappe fort et lave ce qui s’accumule.",
  "Weapon attack": "Coup d’arme",
  "Deals 4 damage.": "Inflige 4 dégâts.",
  Knockdown: "Renversement",
  "The enemy loses all its action points.": "L’ennemi perd tous ses points d’action.",
  "Shield wall": "Mur de boucliers",
  "Every wound is 2 smaller, though at least 1, during the enemy's next six turns.":
    "Chaque blessure est réduite de 2, sans descendre sous 1, pendant les six prochains tours de l’ennemi.",
  "Armor break": "Brise-armure",
  "Deals 2 damage, and the enemy has 2 less armor for three of its turns.":
    "Inflige 2 dégâts, et l’ennemi perd 2 d’armure pendant trois de ses tours.",
  "Crushing blow": "Coup écrasant",
  "Deals 10 damage while Armor break is on the enemy, and otherwise 4.":
    "Inflige 10 dégâts si l’ennemi a Brise-armure, et 4 sinon.",
  Firebolt: "Trait de feu",
  "Deals 8 damage at the end of the enemy's next turn.":
    "Inflige 8 dégâts à la fin du prochain tour de l’ennemi.",
  Spiderweb: "Toile d’araignée",
  "The enemy loses 1 action point at the start of each of its next two turns.":
    "L’ennemi perd 1 point d’action au début de chacun de ses deux prochains tours.",
  "Mirror image": "Image miroir",
  "No wound is larger than 4 during the enemy's next four turns.":
    "Aucune blessure ne dépasse 4 pendant les quatre prochains tours de l’ennemi.",
  Spellbreak: "Brise-sort",
  "Ends the enemy's helpful effects, and deals 3 damage and 4 more for each.":
    "Met fin aux effets bénéfiques de l’ennemi, et inflige 3 dégâts et 4 de plus pour chacun.",
  "Doom rune": "Rune funeste",
  "Deals 12 damage at the end of the enemy's third turn from now.":
    "Inflige 12 dégâts à la fin du troisième tour de l’ennemi à partir de maintenant.",
  Stab: "Coup de dague",
  "Deals 4 damage, and 2 more for each effect on the enemy.":
    "Inflige 4 dégâts, et 2 de plus par effet sur l’ennemi.",
  Poison: "Poison",
  "Deals 1 damage at the start of each of the enemy's next four turns.":
    "Inflige 1 dégât au début de chacun des quatre prochains tours de l’ennemi.",
  "Deep cut": "Entaille",
  "Deals 4 damage, and the enemy cannot heal in its next two turns.":
    "Inflige 4 dégâts, et l’ennemi ne peut pas se soigner pendant ses deux prochains tours.",
  "Smoke bomb": "Fumigène",
  "The enemy has 6 less accuracy in its next three turns.":
    "L’ennemi perd 6 de précision pendant ses trois prochains tours.",
  "Slip away": "Esquive",
  "Ends the Rogue's harmful effects, and gives 5 armor for the enemy's next three turns.":
    "Met fin aux effets néfastes sur le Voleur, et donne 5 d’armure pour les trois prochains tours de l’ennemi.",
  Thorns: "Épines",
  "Deals 6 damage.": "Inflige 6 dégâts.",
  Regrowth: "Repousse",
  "Heals the Druid by 4 at the end of this turn and of its next two.":
    "Soigne le Druide de 4 à la fin de ce tour et de ses deux suivants.",
  "Cleansing rain": "Pluie purifiante",
  "Ends the Druid's harmful effects, and heals 2 for each.":
    "Met fin aux effets néfastes sur le Druide, et soigne 2 pour chacun.",
  "Oak skin": "Peau de chêne",
  "Gives 7 armor for the enemy's next four turns.":
    "Donne 7 d’armure pour les quatre prochains tours de l’ennemi.",
  Landslide: "Éboulement",
  "Deals 12 damage.": "Inflige 12 dégâts.",
};
