"""Taking words from a list, so that none comes again until all have been dealt."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from msgspec import Struct

from playhall.game import Fact
from playhall.words.keyboards import Keys

_BLIND_DRAWS = 8  # Nearly always enough, and each is far cheaper than a look through the list.


class WordDealt(Fact, frozen=True, tag="word_dealt"):
    word: str
    keys: Keys
    afresh: bool = False
    """Whether the list was used up, and this word begins the next pass through it."""
    meaning: str | None = None
    """The host's."""
    definition: str | None = None
    """The dictionary's, for a word that has no meaning."""
    language: str | None = None
    """Whose letter rules hold in this round."""


class Deck(Struct, frozen=True, gc=False):
    """A room's place in its list."""

    dealt: tuple[str, ...] = ()
    """The words of this pass. Unlike indexes, they still mean the same if the list is edited."""
    skipped: int = 0
    """How many words from the top this pass leaves out, in the listed order."""

    def after(self, fact: WordDealt) -> "Deck":
        return Deck((fact.word,)) if fact.afresh else Deck((*self.dealt, fact.word), self.skipped)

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
