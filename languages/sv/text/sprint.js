export default {
  "sprint.title": "Sprint",
  "sprint.pitch": "Ord efter ord, mot klockan. Flest ord vinner.",
  "sprint.words": ["1 ord", "{count} ord"],
  "sprint.pass": "Passa",
  "sprint.solved": "{word} är rätt!",
  "sprint.missed": "Det var {word}.",
  "sprint.comes_back": "Det ordet kommer tillbaka.",
  "sprint.last_chance": "Sista chansen för det här ordet",
  "sprint.done": "Du har gått igenom alla ord.",
  "sprint.lanes": "Loppet",
  "sprint.more": "och {count} till",
  "sprint.you_solved": ["Du löste 1 ord", "Du löste {count} ord"],
  "sprint.all_words": "Orden",
  "sprint.mark.solved": "Löst",
  "sprint.mark.recovered": "Löst andra gången",
  "sprint.mark.missed": "Missat",
  "sprint.best": "Ditt rekord: {count}",
  "sprint.best.new": "Det är ditt nya rekord!",
  "sprint.challenge": "En utmaning",
  "sprint.challenge.send": "Utmana en vän",
  "sprint.challenge.dare": [
    "Jag löste 1 ord i Sprint. Kan du slå det?",
    "Jag löste {count} ord i Sprint. Kan du slå det?",
  ],
  "sprint.challenge.from": [
    "{name} löste 1 ord. Kan du slå det?",
    "{name} löste {count} ord. Kan du slå det?",
  ],
  "sprint.challenge.hint":
    "Du får samma ord och samma tid. Gissa varje ord med hjälp av färgerna, så kommer nästa direkt.",
  "sprint.challenge.accept": "Starta klockan",
  "sprint.challenge.to_beat": "{name} fick {count}",
  "sprint.challenge.won": "Du slog {name}!",
  "sprint.challenge.lost": "{name} leder fortfarande.",
  "sprint.challenge.drawn": "Du och {name} står lika.",
  "sprint.challenge.broken": "Utmaningens länk är ofullständig. Be om den igen.",
  "sprint.challenge.changed": "Servern har inte längre utmaningens ord, så du får andra.",
  "sprint.help":
    "Alla går igenom samma ord i egen takt, mot samma klocka. Skriv en gissning och tryck på Enter. Du har sex gissningar per ord, och nästa ord kommer direkt.",
  "sprint.help.list":
    "Med en egen lista visar betydelsen vilket ord du ska skriva. Mellanslag och bindestreck är redan ifyllda.",
  "sprint.help.passing":
    "Ett ord som du passar eller missar förblir dolt och kommer tillbaka efter tre andra. Missar du det igen visas det och är förlorat.",
  "sprint.help.scoring":
    "Varje ord ger en poäng. De tre första som löser en hel lista får 3, 2 och 1 till. Vid lika vinner den som passat och missat minst.",
};
