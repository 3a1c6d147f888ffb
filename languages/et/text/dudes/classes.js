export default {
  // The classes and their effects, by the English that the server gives.
  Fighter: "Sõdalane",
  "Tough and steady. Knocks down anyone who is saving up for something big.":
    "Sitke ja kindel. Lööb pikali igaühe, kes suureks löögiks jõudu kogub.",
  Breaker: "Murdja",
  "Cracks the armor, then crushes.": "Murrab turvise, siis purustab.",
  Bulwark: "Kants",
  "Outlasts small blows behind a shield.": "Peab kilbi taga väikestele löökidele vastu.",
  Bully: "Kiusaja",
  "Never lets the enemy save up.": "Ei lase vastasel jõudu koguda.",
  Wizard: "Võlur",
  "Frail, but seldom misses. Sets enemies alight and slows them with webs.":
    "Habras, kuid tabab peaaegu alati. Süütab vastase ja aeglustab teda võrkudega.",
  Illusionist: "Silmamoondaja",
  "Blunts heavy blows with mirrors.": "Pehmendab raskeid lööke peeglitega.",
  Doomsayer: "Hukukuulutaja",
  "Lights a slow fuse, then stalls with webs.": "Süütab aeglase nööri ja viivitab võrkudega.",
  Unraveller: "Harutaja",
  "Turns shields and healing into wounds.": "Pöörab kaitsed ja ravi haavadeks.",
  Rogue: "Röövel",
  "Hard to hit. Poisons first, then stabs where it hurts.":
    "Raske tabada. Esmalt mürgitab, siis torkab valusasse kohta.",
  Ghost: "Vaim",
  "Hides in smoke and shakes off curses.": "Peitub suitsu ja raputab needused maha.",
  Cutthroat: "Kõrilõikaja",
  "Blinds, cuts deep and stabs.": "Pimestab, lõikab ja torkab.",
  Viper: "Rästik",
  "Poisons, and lets no wound heal.": "Mürgitab ega lase haavadel paraneda.",
  Druid: "Druiid",
  "Easy to hit, hard to finish. Lashes out with thorns and heals its own wounds.":
    "Kerge tabada, raske murda. Nüpeldab okastega ja ravib ise oma haavu.",
  Mountain: "Mägi",
  "Saves up behind bark for a landslide.": "Kogub koore varjus jõudu maaliheks.",
  Healer: "Ravitseja",
  "Puts out fires and grows back.": "Kustutab tule ja taastub.",
  Storm: "Torm",
  "Hits hard and washes off what piles up.": "Lööb kõvasti ja uhub kogunenud hädad maha.",
  "Weapon attack": "Mõõgahoop",
  "Deals 4 damage.": "Teeb 4 punkti kahju.",
  Knockdown: "Pikalilöök",
  "The enemy loses all its action points.": "Vastane kaotab kõik tegevuspunktid.",
  "Shield wall": "Kilbimüür",
  "Every wound is 2 smaller, though at least 1, during the enemy's next six turns.":
    "Iga haav on vastase kuue käigu jooksul 2 võrra väiksem, kuid vähemalt 1.",
  "Armor break": "Turvisemurd",
  "Deals 2 damage, and the enemy has 2 less armor for three of its turns.":
    "Teeb 2 punkti kahju ja vastase soomus on tema kolme käigu jooksul 2 võrra väiksem.",
  "Crushing blow": "Purustav hoop",
  "Deals 10 damage while Armor break is on the enemy, and otherwise 4.":
    "Teeb 10 punkti kahju, kui vastasel on Turvisemurd, muidu 4.",
  Firebolt: "Tulenool",
  "Deals 8 damage at the end of the enemy's next turn.":
    "Teeb vastase järgmise käigu lõpus 8 punkti kahju.",
  Spiderweb: "Ämblikuvõrk",
  "The enemy loses 1 action point at the start of each of its next two turns.":
    "Vastane kaotab kahe järgmise käigu alguses ühe tegevuspunkti.",
  "Mirror image": "Peegelpilt",
  "No wound is larger than 4 during the enemy's next four turns.":
    "Ükski haav pole vastase nelja käigu jooksul suurem kui 4.",
  Spellbreak: "Loitsumurd",
  "Ends the enemy's helpful effects, and deals 3 damage and 4 more for each.":
    "Lõpetab vastase kasulikud mõjud ning teeb 3 punkti kahju ja 4 lisaks igaühe eest.",
  "Doom rune": "Hukatuse ruun",
  "Deals 12 damage at the end of the enemy's third turn from now.":
    "Teeb vastase kolmanda käigu lõpus 12 punkti kahju.",
  Stab: "Torge",
  "Deals 4 damage, and 2 more for each effect on the enemy.":
    "Teeb 4 punkti kahju ja 2 lisaks iga vastasel oleva mõju eest.",
  Poison: "Mürk",
  "Deals 1 damage at the start of each of the enemy's next four turns.":
    "Teeb vastase nelja järgmise käigu alguses 1 punkti kahju.",
  "Deep cut": "Sügav haav",
  "Deals 4 damage, and the enemy cannot heal in its next two turns.":
    "Teeb 4 punkti kahju ja vastane ei parane kahel järgmisel käigul.",
  "Smoke bomb": "Suitsupomm",
  "The enemy has 6 less accuracy in its next three turns.":
    "Vastase täpsus on tema kolmel järgmisel käigul 6 võrra väiksem.",
  "Slip away": "Äralipsamine",
  "Ends the Rogue's harmful effects, and gives 5 armor for the enemy's next three turns.":
    "Lõpetab röövli kahjulikud mõjud ja annab vastase kolmeks käiguks 5 soomust.",
  Thorns: "Okkad",
  "Deals 6 damage.": "Teeb 6 punkti kahju.",
  Regrowth: "Taastumine",
  "Heals the Druid by 4 at the end of this turn and of its next two.":
    "Ravib druiidi selle ja kahe järgmise oma käigu lõpus 4 punkti võrra.",
  "Cleansing rain": "Puhastav vihm",
  "Ends the Druid's harmful effects, and heals 2 for each.":
    "Lõpetab druiidi kahjulikud mõjud ja ravib igaühe eest 2 punkti.",
  "Oak skin": "Tammekoor",
  "Gives 7 armor for the enemy's next four turns.": "Annab vastase neljaks käiguks 7 soomust.",
  Landslide: "Maalihe",
  "Deals 12 damage.": "Teeb 12 punkti kahju.",
};
