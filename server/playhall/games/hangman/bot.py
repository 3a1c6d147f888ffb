"""A Hangman player that knows the board and the language's lists, and nothing else."""

from collections import Counter
from collections.abc import Sequence

from playhall.game import BotView, Json, Level, Thought, Work
from playhall.game.words import LetterRules, Pack, Test, likely_words, rules_of, rules_on, spread
from playhall.games.hangman.messages import Letter, SetWord, Solve
from playhall.games.hangman.spelling import bare

PAUSES: dict[Level, int] = {"easy": 6_000, "normal": 5_000, "hard": 4_500}
"""Where anyone may move, a bot leaves people the time to get there first."""
OWN_TURN_PAUSE = 2_500

_EASY_ATTENTION = 0.6  # How often it looks at the pattern. Its misses cost everybody.
_SAMPLE = 400
_HANDFUL = 25
_WORDS_TO_SET_FROM = 12


def choose_move(view: BotView) -> Thought:
    board = view.board
    if board is None:
        return None
    pack = view.library.pack(view.settings["language"])
    if board["setter"] == view.me:
        return None if board["pattern"] else SetWord(word=(yield from _word_to_set(pack, view)))
    if not board["remaining"] or board["player"] not in (None, view.me):
        return None
    rules = rules_on(board)
    tried = {bare(move.get("letter") or move["word"], rules) for move in board["moves"]}
    words: list[str] = []
    if view.level != "easy" or view.dice.random() < _EASY_ATTENTION:
        words = yield from likely_words(pack, len(board["pattern"]), _fits(board, tried, rules))
    from_the_pack = view.settings["word_count"] is None and board["setter"] is None
    if view.level == "hard" and from_the_pack and len(words) == 1:
        return Solve(word=words[0], turn=board["turn"])
    letters = sorted({rules.key(key) for row in board["keys"] for key in row} - tried)
    if not letters:
        return None
    counts = yield from _letter_counts(words or pack.answers.words, rules)
    return Letter(letter=_letter(letters, counts, view), turn=board["turn"])


def _fits(board: Json, tried: set[str], rules: LetterRules) -> Test:
    """A test of whether a word could be the one on the board."""
    shown = [(place, rules.fold(tile)) for place, tile in enumerate(board["pattern"]) if tile]
    hidden = [place for place, tile in enumerate(board["pattern"]) if not tile]
    return lambda word: (
        all(word[place] == tile for place, tile in shown)
        and all(word[place].isalpha() and rules.key(word[place]) not in tried for place in hidden)
        and word not in board["missed"]
    )


def _letter_counts(words: Sequence[str], rules: LetterRules) -> Work[Counter[str]]:
    """In how many words of a sample each letter stands."""
    counts: Counter[str] = Counter()
    for number, word in enumerate(spread(words, _SAMPLE)):
        if number % _HANDFUL == 0:
            yield
        counts.update(set(map(rules.key, word)))
    return counts


def _letter(letters: list[str], counts: Counter[str], view: BotView) -> str:
    if not any(counts[letter] for letter in letters):
        return view.dice.choice(letters)
    if view.level == "hard":
        return max(letters, key=counts.__getitem__)
    # Squared, so that the likely letters come up often without being certain.
    return view.dice.choices(letters, [counts[letter] ** 2 for letter in letters])[0]


def _word_to_set(pack: Pack, view: BotView) -> Work[str]:
    """One of a few of the pack's words: the harder the bot, the rarer its letters."""
    rules = rules_of(pack.language)
    counts = yield from _letter_counts(pack.answers.words, rules)
    words = view.dice.choices(pack.answers.words, k=_WORDS_TO_SET_FROM)
    words.sort(key=lambda word: sum(counts[letter] for letter in set(bare(word, rules))))
    return words[{"hard": 0, "normal": len(words) // 2, "easy": -1}[view.level]]
