export default {
  // The classes and their effects, by the English that the server gives.
  Fighter: "Soturi",
  "Tough and steady. Knocks down anyone who is saving up for something big.":
    "Sitkeä ja varma. Kaataa jokaisen, joka kerää voimia suureen iskuun.",
  Breaker: "Murtaja",
  "Cracks the armor, then crushes.": "Murtaa panssarin ja murskaa.",
  Bulwark: "Linnake",
  "Outlasts small blows behind a shield.": "Kestää pienet iskut kilven takana.",
  Bully: "Öykkäri",
  "Never lets the enemy save up.": "Ei anna vastustajan kerätä voimia.",
  Wizard: "Velho",
  "Frail, but seldom misses. Sets enemies alight and slows them with webs.":
    "Hento, mutta osuu lähes aina. Sytyttää vastustajan ja hidastaa sitä seiteillä.",
  Illusionist: "Silmänkääntäjä",
  "Blunts heavy blows with mirrors.": "Vaimentaa kovat iskut peileillä.",
  Doomsayer: "Tuomion airut",
  "Lights a slow fuse, then stalls with webs.": "Sytyttää hitaan langan ja viivyttää seiteillä.",
  Unraveller: "Purkaja",
  "Turns shields and healing into wounds.": "Kääntää suojat ja parannukset haavoiksi.",
  Rogue: "Rosvo",
  "Hard to hit. Poisons first, then stabs where it hurts.":
    "Vaikea maali. Myrkyttää ensin ja pistää sitten kipeään paikkaan.",
  Ghost: "Aave",
  "Hides in smoke and shakes off curses.": "Piiloutuu savuun ja karistaa kiroukset.",
  Cutthroat: "Kurkunleikkaaja",
  "Blinds, cuts deep and stabs.": "Sokaisee, viiltää ja pistää.",
  Viper: "Kyy",
  "Poisons, and lets no wound heal.": "Myrkyttää eikä anna haavojen parantua.",
  Druid: "Druidi",
  "Easy to hit, hard to finish. Lashes out with thorns and heals its own wounds.":
    "Helppo maali, vaikea kaataa. Sivaltaa piikeillä ja parantaa omat haavansa.",
  Mountain: "Vuori",
  "Saves up behind bark for a landslide.": "Kerää kaarnan suojassa voimia maanvyöryyn.",
  Healer: "Parantaja",
  "Puts out fires and grows back.": "Sammuttaa tulen ja elpyy.",
  Storm: "Myrsky",
  "Hits hard and washes off what piles up.": "Iskee lujaa ja huuhtoo kertyneet haitat.",
  "Weapon attack": "Miekanisku",
  "Deals 4 damage.": "Tekee 4 vahinkoa.",
  Knockdown: "Kaato",
  "The enemy loses all its action points.": "Vastustaja menettää kaikki toimintapisteensä.",
  "Shield wall": "Kilpimuuri",
  "Every wound is 2 smaller, though at least 1, during the enemy's next six turns.":
    "Jokainen haava on 2 pienempi, mutta vähintään 1, vastustajan kuuden vuoron ajan.",
  "Armor break": "Panssarinmurto",
  "Deals 2 damage, and the enemy has 2 less armor for three of its turns.":
    "Tekee 2 vahinkoa, ja vastustajan panssari on 2 pienempi kolmen sen vuoron ajan.",
  "Crushing blow": "Murskaisku",
  "Deals 10 damage while Armor break is on the enemy, and otherwise 4.":
    "Tekee 10 vahinkoa, jos vastustajassa on Panssarinmurto, ja muuten 4.",
  Firebolt: "Tulinuoli",
  "Deals 8 damage at the end of the enemy's next turn.":
    "Tekee 8 vahinkoa vastustajan seuraavan vuoron lopussa.",
  Spiderweb: "Seitti",
  "The enemy loses 1 action point at the start of each of its next two turns.":
    "Vastustaja menettää yhden toimintapisteen kahden seuraavan vuoronsa alussa.",
  "Mirror image": "Peilikuva",
  "No wound is larger than 4 during the enemy's next four turns.":
    "Mikään haava ei ole suurempi kuin 4 vastustajan neljän vuoron ajan.",
  Spellbreak: "Loitsunmurto",
  "Ends the enemy's helpful effects, and deals 3 damage and 4 more for each.":
    "Lopettaa vastustajan hyödylliset vaikutukset ja tekee 3 vahinkoa ja 4 lisää kustakin.",
  "Doom rune": "Tuomion riimu",
  "Deals 12 damage at the end of the enemy's third turn from now.":
    "Tekee 12 vahinkoa vastustajan kolmannen vuoron lopussa.",
  Stab: "Pisto",
  "Deals 4 damage, and 2 more for each effect on the enemy.":
    "Tekee 4 vahinkoa ja 2 lisää jokaisesta vastustajaan kohdistuvasta vaikutuksesta.",
  Poison: "Myrkky",
  "Deals 1 damage at the start of each of the enemy's next four turns.":
    "Tekee 1 vahingon vastustajan neljän seuraavan vuoron alussa.",
  "Deep cut": "Syvä haava",
  "Deals 4 damage, and the enemy cannot heal in its next two turns.":
    "Tekee 4 vahinkoa, eikä vastustaja parane kahdella seuraavalla vuorollaan.",
  "Smoke bomb": "Savupommi",
  "The enemy has 6 less accuracy in its next three turns.":
    "Vastustajan tarkkuus on 6 pienempi sen kolmella seuraavalla vuorolla.",
  "Slip away": "Livahdus",
  "Ends the Rogue's harmful effects, and gives 5 armor for the enemy's next three turns.":
    "Poistaa rosvon haittavaikutukset ja antaa 5 panssaria vastustajan kolmeksi vuoroksi.",
  Thorns: "Piikit",
  "Deals 6 damage.": "Tekee 6 vahinkoa.",
  Regrowth: "Elpyminen",
  "Heals the Druid by 4 at the end of this turn and of its next two.":
    "Parantaa druidia 4 pistettä tämän ja kahden seuraavan oman vuoron lopussa.",
  "Cleansing rain": "Puhdistava sade",
  "Ends the Druid's harmful effects, and heals 2 for each.":
    "Poistaa druidin haittavaikutukset ja parantaa 2 pistettä kustakin.",
  "Oak skin": "Tammikaarna",
  "Gives 7 armor for the enemy's next four turns.":
    "Antaa 7 panssaria vastustajan neljäksi vuoroksi.",
  Landslide: "Maanvyöry",
  "Deals 12 damage.": "Tekee 12 vahinkoa.",
};
