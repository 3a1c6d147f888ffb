"""Taking words from a list, so that none comes again until all have been dealt."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from msgspec import Struct

_BLIND_DRAWS = 8  # Nearly always enough, and each is far cheaper than a look through the list.


class Deck(Struct, frozen=True, gc=False):
    """A room's place in its list."""

    dealt: tuple[str, ...] = ()
    """The words of this pass. Unlike indexes, they still mean the same if the list is edited."""
    skipped: int = 0
    """How many words from the top this pass leaves out, in the listed order."""

    def after(self, word: str, *, afresh: bool) -> "Deck":
        return Deck((word,)) if afresh else Deck((*self.dealt, word), self.skipped)

    def without(self, word: str | None) -> "Deck":
        """As if this word had not been dealt."""
        return Deck(tuple(other for other in self.dealt if other != word), self.skipped)

    def next_listed(self, words: Sequence[str]) -> tuple[str, bool]:
        """The next word from the top, and whether it begins a new pass."""
        gone = set(self.dealt)
        left = (word for word in islice(words, self.skipped, None) if word not in gone)
        return (word, False) if (word := next(left, None)) else (words[0], True)

    def next_shuffled(self, words: Sequence[str], dice: Random) -> tuple[str, bool]:
        """Any word that is left, and whether it begins a new pass."""
        if word := _draw(words, self.dealt, dice):
            return word, False
        return _draw(words, self.dealt[-1:], dice) or words[0], True


def _draw(words: Sequence[str], taken: Sequence[str], dice: Random) -> str | None:
    for _ in range(_BLIND_DRAWS):
        if (word := dice.choice(words)) not in taken:
            return word
    gone = set(taken)
    left = [word for word in words if word not in gone]
    return dice.choice(left) if left else None
