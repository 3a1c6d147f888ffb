export default {
  // The classes and their effects, by the English that the server gives.
  Fighter: "Guerrero",
  "Tough and steady. Knocks down anyone who is saving up for something big.":
    "Duro y constante. Derriba a quien esté ahorrando para algo grande.",
  Breaker: "Rompedor",
  "Cracks the armor, then crushes.": "Rompe la armadura y luego aplasta.",
  Bulwark: "Baluarte",
  "Outlasts small blows behind a shield.": "Aguanta los golpes pequeños tras un escudo.",
  Bully: "Matón",
  "Never lets the enemy save up.": "Nunca deja ahorrar al enemigo.",
  Wizard: "Mago",
  "Frail, but seldom misses. Sets enemies alight and slows them with webs.":
    "Frágil, pero rara vez falla. Prende fuego a sus enemigos y los frena con telarañas.",
  Illusionist: "Ilusionista",
  "Blunts heavy blows with mirrors.": "Amortigua los golpes fuertes con espejos.",
  Doomsayer: "Agorero",
  "Lights a slow fuse, then stalls with webs.":
    "Enciende una mecha lenta y gana tiempo con telarañas.",
  Unraveller: "Deshacedor",
  "Turns shields and healing into wounds.": "Convierte escudos y curas en heridas.",
  Rogue: "Pícaro",
  "Hard to hit. Poisons first, then stabs where it hurts.":
    "Difícil de golpear. Primero envenena y luego apuñala donde duele.",
  Ghost: "Fantasma",
  "Hides in smoke and shakes off curses.": "Se esconde en el humo y se sacude las maldiciones.",
  Cutthroat: "Sicario",
  "Blinds, cuts deep and stabs.": "Ciega, corta hondo y apuñala.",
  Viper: "Víbora",
  "Poisons, and lets no wound heal.": "Envenena y no deja sanar ninguna herida.",
  Druid: "Druida",
  "Easy to hit, hard to finish. Lashes out with thorns and heals its own wounds.":
    "Fácil de golpear, difícil de rematar. Azota con espinas y cura sus heridas.",
  Mountain: "Montaña",
  "Saves up behind bark for a landslide.": "Ahorra tras la corteza para una avalancha.",
  Healer: "Sanador",
  "Puts out fires and grows back.": "Apaga fuegos y vuelve a crecer.",
  Storm: "Tormenta",
  "Hits hard and washes off what piles up.": "Golpea fuerte y se lava lo que se acumula.",
  "Weapon attack": "Golpe de arma",
  "Deals 4 damage.": "Causa 4 de daño.",
  Knockdown: "Derribo",
  "The enemy loses all its action points.": "El enemigo pierde todos sus puntos de acción.",
  "Shield wall": "Muro de escudos",
  "Every wound is 2 smaller, though at least 1, during the enemy's next six turns.":
    "Cada herida es 2 menor, aunque al menos 1, durante los próximos seis turnos del enemigo.",
  "Armor break": "Rompearmaduras",
  "Deals 2 damage, and the enemy has 2 less armor for three of its turns.":
    "Causa 2 de daño, y el enemigo tiene 2 menos de armadura durante tres de sus turnos.",
  "Crushing blow": "Golpe demoledor",
  "Deals 10 damage while Armor break is on the enemy, and otherwise 4.":
    "Causa 10 de daño si el enemigo tiene Rompearmaduras, y si no, 4.",
  Firebolt: "Rayo de fuego",
  "Deals 8 damage at the end of the enemy's next turn.":
    "Causa 8 de daño al final del próximo turno del enemigo.",
  Spiderweb: "Telaraña",
  "The enemy loses 1 action point at the start of each of its next two turns.":
    "El enemigo pierde 1 punto de acción al empezar cada uno de sus dos próximos turnos.",
  "Mirror image": "Imagen reflejada",
  "No wound is larger than 4 during the enemy's next four turns.":
    "Ninguna herida pasa de 4 durante los próximos cuatro turnos del enemigo.",
  Spellbreak: "Rompehechizos",
  "Ends the enemy's helpful effects, and deals 3 damage and 4 more for each.":
    "Anula los efectos beneficiosos del enemigo, y causa 3 de daño y 4 más por cada uno.",
  "Doom rune": "Runa fatal",
  "Deals 12 damage at the end of the enemy's third turn from now.":
    "Causa 12 de daño al final del tercer turno del enemigo a partir de ahora.",
  Stab: "Puñalada",
  "Deals 4 damage, and 2 more for each effect on the enemy.":
    "Causa 4 de daño, y 2 más por cada efecto sobre el enemigo.",
  Poison: "Veneno",
  "Deals 1 damage at the start of each of the enemy's next four turns.":
    "Causa 1 de daño al empezar cada uno de los próximos cuatro turnos del enemigo.",
  "Deep cut": "Corte profundo",
  "Deals 4 damage, and the enemy cannot heal in its next two turns.":
    "Causa 4 de daño, y el enemigo no puede curarse en sus dos próximos turnos.",
  "Smoke bomb": "Bomba de humo",
  "The enemy has 6 less accuracy in its next three turns.":
    "El enemigo tiene 6 menos de precisión en sus tres próximos turnos.",
  "Slip away": "Escabullirse",
  "Ends the Rogue's harmful effects, and gives 5 armor for the enemy's next three turns.":
    "Anula los efectos dañinos sobre el Pícaro, y da 5 de armadura durante los próximos tres turnos del enemigo.",
  Thorns: "Espinas",
  "Deals 6 damage.": "Causa 6 de daño.",
  Regrowth: "Rebrote",
  "Heals the Druid by 4 at the end of this turn and of its next two.":
    "Cura 4 al Druida al final de este turno y de sus dos siguientes.",
  "Cleansing rain": "Lluvia purificadora",
  "Ends the Druid's harmful effects, and heals 2 for each.":
    "Anula los efectos dañinos sobre el Druida, y cura 2 por cada uno.",
  "Oak skin": "Piel de roble",
  "Gives 7 armor for the enemy's next four turns.":
    "Da 7 de armadura durante los próximos cuatro turnos del enemigo.",
  Landslide: "Avalancha",
  "Deals 12 damage.": "Causa 12 de daño.",
};
