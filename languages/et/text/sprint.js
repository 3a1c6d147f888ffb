export default {
  "sprint.title": "Sprint",
  "sprint.pitch": "Sõna sõna järel, aja peale. Võidab see, kes lahendab rohkem.",
  "sprint.words": ["1 sõna", "{count} sõna"],
  "sprint.pass": "Jäta vahele",
  "sprint.solved": "{word} on õige!",
  "sprint.missed": "See oli {word}.",
  "sprint.comes_back": "See sõna tuleb uuesti.",
  "sprint.last_chance": "Selle sõna viimane võimalus",
  "sprint.done": "Sul on kõik sõnad läbi.",
  "sprint.lanes": "Võidujooks",
  "sprint.more": "ja veel {count}",
  "sprint.you_solved": ["Lahendasid 1 sõna", "Lahendasid {count} sõna"],
  "sprint.all_words": "Sõnad",
  "sprint.mark.solved": "Lahendatud",
  "sprint.mark.recovered": "Lahendatud teisel korral",
  "sprint.mark.missed": "Lahendamata",
  "sprint.best": "Sinu rekord: {count}",
  "sprint.best.new": "See on sinu uus rekord!",
  "sprint.challenge": "Väljakutse",
  "sprint.challenge.send": "Esita sõbrale väljakutse",
  "sprint.challenge.dare": [
    "Lahendasin Sprindis 1 sõna. Kas saad rohkem?",
    "Lahendasin Sprindis {count} sõna. Kas saad rohkem?",
  ],
  "sprint.challenge.from": [
    "{name} lahendas 1 sõna. Kas saad rohkem?",
    "{name} lahendas {count} sõna. Kas saad rohkem?",
  ],
  "sprint.challenge.hint":
    "Saad samad sõnad ja sama aja. Arva sõna värvide järgi ära ja kohe tuleb järgmine.",
  "sprint.challenge.accept": "Pane kell käima",
  "sprint.challenge.to_beat": "{name} sai {count}",
  "sprint.challenge.won": "Sina võitsid, {name} jäi teiseks!",
  "sprint.challenge.lost": "{name} jääb ette.",
  "sprint.challenge.drawn": "Sina ja {name} jäite viiki.",
  "sprint.challenge.broken": "Selle väljakutse link on poolik. Küsi seda uuesti.",
  "sprint.challenge.changed": "Selles serveris pole enam väljakutse sõnu, nii et saad teised.",
  "sprint.help":
    "Kõik lahendavad samu sõnu omas tempos, ühe kella järgi. Kirjuta pakkumine ja vajuta Enterit. Igal sõnal on kuus katset ja järgmine sõna tuleb kohe.",
  "sprint.help.list":
    "Oma nimekirja puhul ütleb tähendus, mis sõna kirjutada. Tühikud ja sidekriipsud on juba paigas.",
  "sprint.help.passing":
    "Vahele jäetud või lahendamata sõna jääb saladuseks ja tuleb kolme sõna järel tagasi. Kui see jääb jälle lahendamata, näidatakse seda ja see on läinud.",
  "sprint.help.scoring":
    "Iga sõna annab punkti. Kolm esimest, kes lahendavad terve nimekirja, saavad lisaks 3, 2 ja 1. Viigi korral võidab see, kellel jäi vähem sõnu vahele või lahendamata.",
};
