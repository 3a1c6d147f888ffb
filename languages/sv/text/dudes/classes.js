export default {
  // The classes and their effects, by the English that the server gives.
  Fighter: "Krigare",
  "Tough and steady. Knocks down anyone who is saving up for something big.":
    "Seg och stadig. Fäller alla som sparar till något stort.",
  Breaker: "Krossare",
  "Cracks the armor, then crushes.": "Spräcker rustningen och krossar sedan.",
  Bulwark: "Bålverk",
  "Outlasts small blows behind a shield.": "Härdar ut små slag bakom en sköld.",
  Bully: "Översittare",
  "Never lets the enemy save up.": "Låter aldrig fienden spara.",
  Wizard: "Trollkarl",
  "Frail, but seldom misses. Sets enemies alight and slows them with webs.":
    "Skör men missar sällan. Sätter eld på fiender och saktar ner dem med nät.",
  Illusionist: "Illusionist",
  "Blunts heavy blows with mirrors.": "Dämpar tunga slag med speglar.",
  Doomsayer: "Domedagsprofet",
  "Lights a slow fuse, then stalls with webs.": "Tänder en lång stubin och förhalar sedan med nät.",
  Unraveller: "Upplösare",
  "Turns shields and healing into wounds.": "Gör sköldar och läkning till sår.",
  Rogue: "Skurk",
  "Hard to hit. Poisons first, then stabs where it hurts.":
    "Svår att träffa. Förgiftar först och hugger sedan där det gör ont.",
  Ghost: "Spöke",
  "Hides in smoke and shakes off curses.": "Gömmer sig i rök och skakar av sig förbannelser.",
  Cutthroat: "Bandit",
  "Blinds, cuts deep and stabs.": "Bländar, skär djupt och hugger.",
  Viper: "Huggorm",
  "Poisons, and lets no wound heal.": "Förgiftar och låter inga sår läka.",
  Druid: "Druid",
  "Easy to hit, hard to finish. Lashes out with thorns and heals its own wounds.":
    "Lätt att träffa, svår att fälla. Piskar med törnen och läker sina egna sår.",
  Mountain: "Berg",
  "Saves up behind bark for a landslide.": "Sparar bakom bark till ett jordskred.",
  Healer: "Helare",
  "Puts out fires and grows back.": "Släcker bränder och växer ut igen.",
  Storm: "Storm",
  "Hits hard and washes off what piles up.": "Slår hårt och sköljer bort det som hopar sig.",
  "Weapon attack": "Vapenattack",
  "Deals 4 damage.": "Gör 4 skada.",
  Knockdown: "Fällning",
  "The enemy loses all its action points.": "Fienden förlorar alla sina handlingspoäng.",
  "Shield wall": "Sköldmur",
  "Every wound is 2 smaller, though at least 1, during the enemy's next six turns.":
    "Varje sår blir 2 mindre, men minst 1, under fiendens nästa sex turer.",
  "Armor break": "Rustningsbrott",
  "Deals 2 damage, and the enemy has 2 less armor for three of its turns.":
    "Gör 2 skada, och fienden har 2 mindre rustning i tre av sina turer.",
  "Crushing blow": "Krosslag",
  "Deals 10 damage while Armor break is on the enemy, and otherwise 4.":
    "Gör 10 skada medan fienden har Rustningsbrott, annars 4.",
  Firebolt: "Eldpil",
  "Deals 8 damage at the end of the enemy's next turn.":
    "Gör 8 skada i slutet av fiendens nästa tur.",
  Spiderweb: "Spindelnät",
  "The enemy loses 1 action point at the start of each of its next two turns.":
    "Fienden förlorar 1 handlingspoäng i början av var och en av sina nästa två turer.",
  "Mirror image": "Spegelbild",
  "No wound is larger than 4 during the enemy's next four turns.":
    "Inget sår blir större än 4 under fiendens nästa fyra turer.",
  Spellbreak: "Besvärjelsebrott",
  "Ends the enemy's helpful effects, and deals 3 damage and 4 more for each.":
    "Avslutar fiendens hjälpsamma effekter och gör 3 skada och 4 till för varje.",
  "Doom rune": "Domedagsruna",
  "Deals 12 damage at the end of the enemy's third turn from now.":
    "Gör 12 skada i slutet av fiendens tredje tur från nu.",
  Stab: "Hugg",
  "Deals 4 damage, and 2 more for each effect on the enemy.":
    "Gör 4 skada, och 2 till för varje effekt på fienden.",
  Poison: "Gift",
  "Deals 1 damage at the start of each of the enemy's next four turns.":
    "Gör 1 skada i början av var och en av fiendens nästa fyra turer.",
  "Deep cut": "Djupt snitt",
  "Deals 4 damage, and the enemy cannot heal in its next two turns.":
    "Gör 4 skada, och fienden kan inte läka under sina nästa två turer.",
  "Smoke bomb": "Rökbomb",
  "The enemy has 6 less accuracy in its next three turns.":
    "Fienden har 6 mindre precision under sina nästa tre turer.",
  "Slip away": "Smita undan",
  "Ends the Rogue's harmful effects, and gives 5 armor for the enemy's next three turns.":
    "Avslutar skadliga effekter på Skurken och ger 5 rustning under fiendens nästa tre turer.",
  Thorns: "Törnen",
  "Deals 6 damage.": "Gör 6 skada.",
  Regrowth: "Återväxt",
  "Heals the Druid by 4 at the end of this turn and of its next two.":
    "Läker Druiden med 4 i slutet av denna tur och av de nästa två.",
  "Cleansing rain": "Renande regn",
  "Ends the Druid's harmful effects, and heals 2 for each.":
    "Avslutar skadliga effekter på Druiden och läker 2 för varje.",
  "Oak skin": "Ekhud",
  "Gives 7 armor for the enemy's next four turns.":
    "Ger 7 rustning under fiendens nästa fyra turer.",
  Landslide: "Jordskred",
  "Deals 12 damage.": "Gör 12 skada.",
};
