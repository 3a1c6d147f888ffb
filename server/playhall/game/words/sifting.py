"""How a bot looks through a word list without holding up the other rooms."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice

from playhall.game.messages import Work
from playhall.words.library import Pack

Test = Callable[[str], bool]

_HANDFUL = 100
_PLENTY = 4_000  # No bot chooses better from more, and a longer list is slow to let go of.


def sift(words: Iterable[str], test: Test) -> Work[list[str]]:
    """The words that pass the test."""
    passed: list[str] = []
    rest = iter(words)
    while len(passed) < _PLENTY and (handful := list(islice(rest, _HANDFUL))):
        passed += filter(test, handful)
        yield
    return passed


def sift_answers(pack: Pack, length: int, test: Test) -> Work[list[str]]:
    answers = pack.folded.select(plain=True, length=length)
    yield
    return (yield from sift(answers, test))


def likely_words(pack: Pack, length: int, test: Test) -> Work[list[str]]:
    """The answers that pass. If none does, a person chose the word: then the whole dictionary's."""
    if answers := (yield from sift_answers(pack, length, test)):
        return answers
    dictionary = pack.guesses(length)
    yield
    return (yield from sift(dictionary, test))


def spread(words: Sequence[str], most: int) -> Sequence[str]:
    """At most so many of the words, from all over the list."""
    return words[:: len(words) // most + 1]
