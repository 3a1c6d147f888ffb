export default {
  "night.rounds": ["Edessä 1 kierros", "Edessä {count} kierrosta"],
  "night.scoring":
    "Sijoitus on joka pelissä yhtä arvokas, ja viimeisestä kierroksesta saa tuplapisteet.",
  "night.next": "Seuraavaksi: {title}",
  "night.double": "Tuplapisteet",
  "night.too_few":
    "{title} vaatii {fewest} pelaajaa. Se ohitetaan, ellei mukaan tule pelaajaa tai bottia.",
  "night.too_many": "{title}: paikkoja on enintään {most}, joten se ohitetaan.",
  "night.missing": "{title} ei ole enää asennettuna, joten se ohitetaan.",
  "night.choose": "Valitse nyt puhelimellasi!",
  "night.finale": "Ja voittaja on…",
  "night.place.3": "Kolmas: {names}.",
  "night.place.2": "Toinen: {names}.",
  "night.points": ["1 piste", "{count} pistettä"],
  "night.skip": "Ohita",
  "night.awards": "Palkinnot",
  "award.mention": "Kunniamaininta",
  "award.round_wins": "Eniten kierrosvoittoja",
  "award.round_wins.detail": ["Voitti 1 kierroksen", "Voitti {count} kierrosta"],
  "award.comeback": "Paras nousu",
  "award.comeback.detail": ["Nousi 1 sijan", "Nousi {count} sijaa"],
};
