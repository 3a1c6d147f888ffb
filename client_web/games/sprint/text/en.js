export default {
  "sprint.title": "Sprint",
  "sprint.pitch": "Word after word, against the clock. The most words win.",
  "sprint.words": ["1 word", "{count} words"],
  "sprint.pass": "Pass",
  "sprint.solved": "{word} is right!",
  "sprint.missed": "That one was {word}.",
  "sprint.comes_back": "That word will come back.",
  "sprint.last_chance": "Last chance for this word",
  "sprint.done": "You have been through every word.",
  "sprint.lanes": "The race",
  "sprint.more": "and {count} more",
  "sprint.you_solved": ["You solved 1 word", "You solved {count} words"],
  "sprint.all_words": "The words",
  "sprint.mark.solved": "Solved",
  "sprint.mark.recovered": "Solved when it came back",
  "sprint.mark.missed": "Missed",
  "sprint.best": "Your best: {count}",
  "sprint.best.new": "That is your best so far!",
  "sprint.challenge": "A challenge",
  "sprint.challenge.send": "Challenge a friend",
  "sprint.challenge.dare": [
    "I solved 1 word in Sprint. Can you beat that?",
    "I solved {count} words in Sprint. Can you beat that?",
  ],
  "sprint.challenge.from": [
    "{name} solved 1 word. Can you beat that?",
    "{name} solved {count} words. Can you beat that?",
  ],
  "sprint.challenge.hint":
    "You get the same words and the same time. Guess each word by its colours, and the next comes at once.",
  "sprint.challenge.accept": "Start the clock",
  "sprint.challenge.to_beat": "{name} got {count}",
  "sprint.challenge.won": "You beat {name}!",
  "sprint.challenge.lost": "{name} stays ahead.",
  "sprint.challenge.drawn": "You and {name} are level.",
  "sprint.challenge.broken": "This challenge’s link is incomplete. Ask for it again.",
  "sprint.challenge.changed": "This server no longer has the challenge’s words, so you get others.",
  "sprint.help":
    "Everyone goes through the same words at their own pace, against one clock. Type a guess and press Enter. You have six guesses at a word, and the next word comes at once.",
  "sprint.help.list":
    "With the host’s own list, the meaning tells you which word to type. Spaces and hyphens are filled in for you.",
  "sprint.help.passing":
    "A word that you pass or miss stays hidden, and comes back after three others. Miss it again, and it is shown and lost.",
  "sprint.help.scoring":
    "Each word is a point. The first three to solve a whole list get 3, 2 and 1 more. Of equals, whoever passed and missed least wins.",
};
