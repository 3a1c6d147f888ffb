export default {
  "coach.title": "Coach",
  "coach.whose": "Vems gissningar",
  "coach.you": "Du",
  "coach.bot": "Svår bot",
  "coach.thinking": "Coachen tittar på gissningarna…",
  "coach.again": "Försök igen",
  "coach.moved_on": "En ny runda har börjat.",
  "coach.picture": "Staplarna visar hur många ord som fortfarande passade.",
  "coach.words": ["ord passade", "ord passade"],
  "coach.solved": "Löst på {count}",

  "coach.play.sharp": "Skarpt spelat.",
  "coach.play.sound": "Stabilt spelat.",
  "coach.play.mixed": "Några gissningar kunde ha gett mer.",
  "coach.play.loose": "Nedan finns tips till nästa gång.",
  "coach.fortune.lucky": "Turen hjälpte till.",
  "coach.fortune.even": "Tur och otur jämnade ut sig.",
  "coach.fortune.unlucky": "Det var en runda med otur.",
  "coach.no_verdict": "Coachen kan inga sådana ord.",
  "coach.skill.best": "Utmärkt",
  "coach.skill.good": "Bra",
  "coach.skill.fair": "Okej",
  "coach.skill.weak": "Svag",
  "coach.luck.lucky": "Tur",
  "coach.luck.unlucky": "Otur",

  "coach.narrowed": "Från {before} ord till {after}.",
  "coach.no_progress": ["Bara ett ord var redan kvar.", "Alla {before} ord passade fortfarande."],
  "coach.found": ["Det enda ordet som var kvar.", "Rätt ord av {before}."],
  "coach.expected": "I snitt lämnar det {usual}.",
  "coach.ruled_out":
    "Det kunde inte vara svaret, för det stämmer inte med de tidigare gissningarnas färger.",
  "coach.not_an_answer": "Det passade färgerna men finns inte på coachens lista.",
  "coach.same": "Boten hade också valt det.",
  "coach.best": "Boten hade valt {best}.",
  "coach.best.secret": "Botens ord kan vara svaret, så det är dolt tills vidare.",
  "coach.best.none": "Boten kunde inget ord som passade.",
  "coach.left": "Ord som fortfarande passade",
  "coach.rarer": "och {count} ovanligare ord",

  "coach.secret": "Botens väg och de sista orden som passade visas när rundan är slut.",
  "coach.among.dictionary":
    "Ordet hör inte till de vanliga svaren, så coachen räknar hela ordlistan.",
  "coach.among.unknown":
    "Ordet finns inte i coachens ordlista. Siffrorna gäller ordlistan och detta ord, så ta omdömena med en nypa salt.",
  "coach.method":
    "Betyget gäller skicklighet: hur en gissning klarar sig mot alla ord som passade, jämfört med botens. Tur är hur den klarade sig mot det rätta svaret.",
};
