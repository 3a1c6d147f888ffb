export default {
  "wordle.rule.guess": "Everyone guesses the same hidden word, in six tries.",
  "wordle.rule.colours": "Green is in the right place. Orange is elsewhere in the word.",
  "wordle.rule.race": "The first to solve wins. The rest play on for their places.",
  "wordle.said.first": [
    "{name} is first, with the very first guess!",
    "{name} is first, in {count} guesses!",
  ],
  "wordle.said.solved": "{name} has it too.",
  "wordle.said.one_to_go": "{name} has one letter to go!",
  "wordle.said.last_try": "{name} is on the last try!",
  "wordle.said.out": "{name} is out of guesses.",
  "award.fastest_solve": "Fastest solve",
  "award.fastest_solve.detail": "Solved a word in {seconds} s",
  "award.fewest_guesses": "Sharpshooter",
  "award.fewest_guesses.detail": ["Solved a word in 1 guess", "Solved a word in {count} guesses"],
  "award.words_solved": "Bookworm",
  "award.words_solved.detail": ["Solved 1 word", "Solved {count} words"],
  "award.last_gasp": "Nerves of steel",
  "award.last_gasp.detail": [
    "Solved 1 word on the last try",
    "Solved {count} words on the last try",
  ],
  "award.best_opener": "Best opening",
  "award.best_opener.detail": [
    "Found 1 letter with a first guess",
    "Found {count} letters with a first guess",
  ],
};
