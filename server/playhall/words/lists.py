"""A list of answers, and the selections that games deal from."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from playhall.words.languages import rules_of
from playhall.words.letters import is_letter, is_plain, normalise, tiles


class WordList:
    """Answers in their given order, normalised and without duplicates. It never changes."""

    def __init__(
        self, words: Iterable[str], clues: dict[str, str] | None = None, language: str | None = None
    ) -> None:
        self.language = language
        """The one that its own letters show it to be in, whatever the room's is."""
        self.clues = clues or {}
        """The meanings of some of the words."""
        # A dict of strings rather than a set, because the garbage collector does not walk it.
        self._members = dict.fromkeys(map(normalise, words))
        self._words = tuple(self._members)
        self._selections: dict[tuple[bool, int | None, int], tuple[str, ...]] = {}
        self._variants: dict[tuple[str, str], WordList | None] = {}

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

    def written(self, language: str) -> "WordList":
        """The list as a language writes it: in French, Œ takes two tiles."""
        rules = rules_of(language)
        return self._variant(("written", language), rules.normalise) if rules.written else self

    def folded(self, language: str) -> "WordList":
        """The list as Wordle compares it."""
        return self._variant(("folded", language), rules_of(language).fold)

    def _variant(self, key: tuple[str, str], change: Callable[[str], str]) -> "WordList":
        if key not in self._variants:
            words = tuple(map(change, self._words))
            clues = {change(word): clue for word, clue in self.clues.items()}
            # Most lists stay as they are. One that held itself would wait for the collector.
            is_new = words != self._words
            self._variants[key] = WordList(words, clues, self.language) if is_new else None
        return self._variants[key] or self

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
