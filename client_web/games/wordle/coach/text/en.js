export default {
  "coach.title": "Coach",
  "coach.whose": "Whose guesses",
  "coach.you": "You",
  "coach.bot": "Hard bot",
  "coach.thinking": "The coach is looking at the guesses…",
  "coach.again": "Try again",
  "coach.moved_on": "A new round has begun.",
  "coach.picture": "The bars show how many words still fitted.",
  "coach.words": ["word fitted", "words fitted"],
  "coach.solved": "Solved in {count}",

  "coach.play.sharp": "Sharp play.",
  "coach.play.sound": "Sound play.",
  "coach.play.mixed": "Some guesses could have done more.",
  "coach.play.loose": "There are tips for next time below.",
  "coach.fortune.lucky": "Luck helped.",
  "coach.fortune.even": "Luck was about even.",
  "coach.fortune.unlucky": "It was an unlucky round.",
  "coach.no_verdict": "The coach knows no words like this one.",
  "coach.skill.best": "Excellent",
  "coach.skill.good": "Good",
  "coach.skill.fair": "Fair",
  "coach.skill.weak": "Weak",
  "coach.luck.lucky": "Lucky",
  "coach.luck.unlucky": "Unlucky",

  "coach.narrowed": "From {before} words to {after}.",
  "coach.no_progress": ["One word was left already.", "All {before} words still fitted."],
  "coach.found": ["The only word left.", "The right one of {before} words."],
  "coach.expected": "On average it leaves {usual}.",
  "coach.ruled_out":
    "It could not be the answer, because it does not fit the colours of the earlier guesses.",
  "coach.not_an_answer": "It fitted the colours, but is not on the coach’s list.",
  "coach.same": "The bot would have played it too.",
  "coach.best": "The bot would have played {best}.",
  "coach.best.secret": "The bot’s word could be the answer, so it is hidden for now.",
  "coach.best.none": "The bot knew no word that fitted.",
  "coach.left": "Words that still fitted",
  "coach.rarer": ["and 1 rarer word", "and {count} rarer words"],

  "coach.secret": "The bot’s path and the last words that fitted are shown when the round ends.",
  "coach.among.dictionary":
    "This word is not one of the usual answers, so the coach counts the whole dictionary.",
  "coach.among.unknown":
    "This word is not in the coach’s dictionary. The counts are of the dictionary and this word, so take the verdicts lightly.",
  "coach.method":
    "The grade is for skill: how a guess does against every word that fitted, beside the bot’s. Luck is how it did against the real answer.",
};
