export default {
  "sprint.title": "Sprintti",
  "sprint.pitch": "Sana toisensa perään kelloa vastaan. Eniten ratkaissut voittaa.",
  "sprint.words": ["1 sana", "{count} sanaa"],
  "sprint.pass": "Ohita",
  "sprint.solved": "{word} on oikein!",
  "sprint.missed": "Se oli {word}.",
  "sprint.comes_back": "Se sana tulee vielä uudestaan.",
  "sprint.last_chance": "Tämän sanan viimeinen tilaisuus",
  "sprint.done": "Olet käynyt läpi kaikki sanat.",
  "sprint.lanes": "Kilpailu",
  "sprint.more": "ja {count} muuta",
  "sprint.you_solved": ["Ratkaisit 1 sanan", "Ratkaisit {count} sanaa"],
  "sprint.all_words": "Sanat",
  "sprint.mark.solved": "Ratkaistu",
  "sprint.mark.recovered": "Ratkaistu toisella kerralla",
  "sprint.mark.missed": "Ratkaisematta",
  "sprint.best": "Ennätyksesi: {count}",
  "sprint.best.new": "Se on uusi ennätyksesi!",
  "sprint.challenge": "Haaste",
  "sprint.challenge.send": "Haasta kaveri",
  "sprint.challenge.dare": [
    "Ratkaisin Sprintissä 1 sanan. Pystytkö parempaan?",
    "Ratkaisin Sprintissä {count} sanaa. Pystytkö parempaan?",
  ],
  "sprint.challenge.from": [
    "{name} ratkaisi 1 sanan. Pystytkö parempaan?",
    "{name} ratkaisi {count} sanaa. Pystytkö parempaan?",
  ],
  "sprint.challenge.hint":
    "Saat samat sanat ja saman ajan. Arvaa sana värien avulla, niin seuraava tulee heti.",
  "sprint.challenge.accept": "Käynnistä kello",
  "sprint.challenge.to_beat": "{name} sai {count}",
  "sprint.challenge.won": "Voitit, {name} jäi toiseksi!",
  "sprint.challenge.lost": "{name} pysyy edellä.",
  "sprint.challenge.drawn": "Sinä ja {name} olette tasoissa.",
  "sprint.challenge.broken": "Haasteen linkki on vajaa. Pyydä se uudestaan.",
  "sprint.challenge.changed": "Palvelimella ei ole enää haasteen sanoja, joten saat toiset.",
  "sprint.help":
    "Kaikki käyvät läpi samat sanat omaan tahtiinsa samaa kelloa vastaan. Kirjoita arvaus ja paina Enteriä. Sanaa kohti on kuusi arvausta, ja seuraava sana tulee heti.",
  "sprint.help.list":
    "Omalla listalla merkitys kertoo, mikä sana pitää kirjoittaa. Välilyönnit ja yhdysmerkit ovat valmiina.",
  "sprint.help.passing":
    "Ohitettu tai ratkaisematta jäänyt sana pysyy salassa ja palaa kolmen muun jälkeen. Jos se jää taas ratkaisematta, se näytetään ja menetät sen.",
  "sprint.help.scoring":
    "Jokainen sana on piste. Kolme ensimmäistä koko listan ratkaissutta saa 3, 2 ja 1 lisäpistettä. Tasatilanteessa voittaa se, jolla on vähiten ohituksia ja huteja.",
};
