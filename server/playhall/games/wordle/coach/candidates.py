"""Counting the words that still fit, without keeping a long list of them."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from playhall.game import Work
from playhall.game.words import sift_answers
from playhall.games.wordle.bot.position import Position

Among = Literal["answers", "dictionary", "unknown"]
"""Where the answer is found: in the language's answers, only in its dictionary, or in neither."""

_HANDFUL = 250
_MOST_KEPT = 2_000


class Candidates(Struct, frozen=True, gc=False):
    among: Among
    source: Sequence[str]
    """The list that they come from."""
    unlisted: tuple[str, ...]
    """The answer, if no list has it. It fits its own colours, so it is always counted."""
    count: int = 0
    sample: Sequence[str] = ()
    """All of them, unless there are very many: then some from all over the list."""

    @classmethod
    def at_start(cls, end: Position, answer: str | None) -> Work[Self]:
        """Where the answer is still a secret, only the colours tell which list it is from."""
        pack, length = end.pack, end.length
        if answer is None:
            is_usual = bool((yield from sift_answers(pack, length, end.possible())))
        else:
            is_usual = answer in pack.folded and answer.isalpha()
        if is_usual:
            start = cls("answers", pack.folded.select(plain=True, length=length), ())
        elif answer is None or (pack.accepts(answer) and answer.isalpha()):
            start = cls("dictionary", pack.guesses(length), ())
        else:
            start = cls("unknown", pack.guesses(length), (answer,))
        return (yield from start._of(start.source, replace(end, rows=())))

    def fitting(self, position: Position) -> Work[Self]:
        """Those that are left in a later position."""
        if self.count > len(self.sample):
            return self._of(self.source, position)
        return self._of([word for word in self.sample if word not in self.unlisted], position)

    def _of(self, words: Iterable[str], position: Position) -> Work[Self]:
        fits, rest = position.possible(), iter(words)
        count, stride = 0, 1
        sample: list[str] = []
        while handful := list(islice(rest, _HANDFUL)):
            passed = list(filter(fits, handful))
            sample += passed[-count % stride :: stride]
            count += len(passed)
            if len(sample) > _MOST_KEPT:
                sample, stride = sample[::2], 2 * stride
            yield
        return replace(self, count=count + len(self.unlisted), sample=[*sample, *self.unlisted])
