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

    def next_listed(self, words: Sequence[str], besides: Sequence[str] = ()) -> tuple[str, bool]:
        """The next word from the top, and whether it begins a new pass."""
        gone = {*self.dealt, *besides}
        left = (word for word in islice(words, self.skipped, None) if word not in gone)
        return (word, False) if (word := next(left, None)) else (_first(words, besides), True)

    def next_shuffled(
        self, words: Sequence[str], dice: Random, besides: Sequence[str] = ()
    ) -> tuple[str, bool]:
        """Any word that is left, and whether it begins a new pass."""
        if word := _draw(words, (*self.dealt, *besides), dice):
            return word, False
        return _draw(words, (*self.dealt[-1:], *besides), dice) or _first(words, besides), True


def _first(words: Sequence[str], besides: Sequence[str]) -> str:
    return next((word for word in words if word not in besides), words[0])


def _draw(words: Sequence[str], taken: Sequence[str], dice: Random) -> str | None:
    for _ in range(_BLIND_DRAWS):
        if (word := dice.choice(words)) not in taken:
            return word
    gone = set(taken)
    left = [word for word in words if word not in gone]
    return dice.choice(left) if left else None
