"""A list of answers, and the selections that games deal from."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from playhall.words.letters import is_letter, is_plain, normalise, tiles


class WordList:
    """Answers in their given order, normalised and without duplicates. It never changes."""

    def __init__(self, words: Iterable[str], clues: dict[str, str] | None = None) -> None:
        self.clues = clues or {}
        """The meanings of some of the words."""
        # A dict of strings rather than a set, because the garbage collector does not walk it.
        self._members = dict.fromkeys(map(normalise, words))
        self._words = tuple(self._members)
        self._selections: dict[tuple[bool, int | None, int], tuple[str, ...]] = {}

    @property
    def words(self) -> tuple[str, ...]:
        return self._words

    def __contains__(self, word: object) -> bool:
        return word in self._members

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def __len__(self) -> int:
        return len(self._words)

    def select(
        self, *, plain: bool, length: int | None = None, shortest: int = 2
    ) -> tuple[str, ...]:
        """The words of `length` tiles, if given, and of at least `shortest`, in order.

        With `plain`, only those made of letters alone.
        """
        key = (plain, length, shortest)
        if key not in self._selections:
            self._selections[key] = tuple(
                word
                for word, size in zip(self._words, self._sizes, strict=True)
                if size >= shortest and length in (None, size) and (not plain or is_plain(word))
            )
        return self._selections[key]

    @cached_property
    def alphabet(self) -> frozenset[str]:
        """Every letter that some word holds."""
        found: set[str] = set()
        for word in self._words:
            found.update(word if word.isalpha() else tiles(word))
        return frozenset(filter(is_letter, found))

    @cached_property
    def _sizes(self) -> tuple[int, ...]:
        return tuple(len(word if word.isalpha() else tiles(word)) for word in self._words)
