"""A bot's next guess. It reads no meanings and has no host's list, so it goes by the colours."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from playhall.game import BotView, Level, Thought
from playhall.game.words import Colours, colours, likely_words, rules_on
from playhall.games.sprint.messages import Guess, Skip
from playhall.games.sprint.spelling import letters_of

PAUSES: dict[Level, int] = {"easy": 11_000, "normal": 8_000, "hard": 5_000}
_EASY_MEMORY = 2
_WORDS_SAMPLED = 20

Rows = Sequence[tuple[list[str], Colours]]


def choose_move(view: BotView) -> Thought:
    board = view.board
    if board is None or "prompt" not in board:
        return None
    prompt, settings = board["prompt"], view.settings
    fold, length = rules_on(prompt).fold, prompt["length"]
    shown = [*prompt.get("earlier", ()), *board["rows"]]
    rows = [(letters_of(fold(row["word"])), tuple(row["colours"])) for row in shown]
    recalled = rows[-_EASY_MEMORY:] if view.level == "easy" else rows
    tried = {"".join(word) for word, _ in rows}
    hues = [pair for word, row in recalled for pair in zip(word, row, strict=True)]
    absent = {tile for tile, _ in hues} - {tile for tile, hue in hues if hue != "grey"}

    def fits(word: str) -> bool:
        # Most words hold an absent letter, which is far quicker to see than their colours.
        if not absent.isdisjoint(word):
            return False
        could_be = (colours(word, guess, "counted") == row for guess, row in recalled)
        return word.isalpha() and word not in tried and all(could_be)

    keys = [key for row in prompt["keys"] for key in row]
    pack = view.library.pack(settings["language"])
    words = [] if any(prompt["pattern"]) else (yield from likely_words(pack, length, fits))
    needs_a_word = settings["dictionary"] and not settings["word_count"]
    if words and (needs_a_word or set(words[0]) <= set(keys)):
        return Guess(word=view.dice.choice(words), step=board["step"])
    if needs_a_word:
        return Skip(step=board["step"])
    common = "".join(view.dice.choices(pack.folded.words, k=_WORDS_SAMPLED))
    return Guess(word=_spelt_out(length, rows, keys, common, view.dice), step=board["step"])


def _spelt_out(length: int, rows: Rows, keys: list[str], common: str, dice: Random) -> str:
    """No word, but it keeps the greens, moves the oranges and tries `common` letters first."""
    greens = {at: word[at] for word, row in rows for at, hue in enumerate(row) if hue == "green"}
    found: Counter[str] = Counter()
    for word, row in rows:
        found |= Counter(letter for letter, hue in zip(word, row, strict=True) if hue != "grey")
    loose = found - Counter(greens.values())
    spent = {word[at] for word, row in rows for at, hue in enumerate(row) if hue == "grey"}
    guess = dict(greens)
    for at in dice.sample(range(length), length):
        if at not in guess:
            left = [key for key in keys if all(word[at] != key for word, _ in rows)]
            best = [key for key in left if loose[key] > 0] or [
                key for key in left if key not in spent
            ]
            guess[at] = dice.choice([key for key in common if key in best] or best or keys)
            loose[guess[at]] -= 1
    return "".join(guess[at] for at in range(length))
