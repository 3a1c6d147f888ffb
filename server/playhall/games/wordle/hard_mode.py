"""What a guess's colours demand of the next one in hard mode."""

from collections import Counter
from collections.abc import Sequence

from playhall.game import GameCode, Refusal
from playhall.game.words import Colour, Colouring

HARD_MODE = GameCode("hard_mode")


class Hints:
    """What a row demands of the next. It met the rows before it, so it demands all that they do."""

    def __init__(self, word: Sequence[str], row: Sequence[Colour], colouring: Colouring) -> None:
        shown = list(zip(word, row, strict=True))
        self.greens = {place: tile for place, (tile, hue) in enumerate(shown) if hue == "green"}
        found = [tile for tile, hue in shown if hue != "grey"]
        # Under `anywhere` two oranges may point at one and the same copy of a letter.
        self.counts = Counter(found) if colouring == "counted" else dict.fromkeys(found, 1)

    def objection(self, guess: Sequence[str]) -> Refusal | None:
        """Why the guess is refused, if it leaves a hint unused."""
        for place, letter in self.greens.items():
            if guess[place] != letter:
                message = f"Letter {place + 1} must be {letter}."
                return Refusal(HARD_MODE, message, letter=letter, place=place + 1)
        for letter, count in self.counts.items():
            if guess.count(letter) < count:
                times = f" {count} times" if count > 1 else ""
                message = f"The guess must use {letter}{times}."
                return Refusal(HARD_MODE, message, letter=letter, count=count)
        return None
