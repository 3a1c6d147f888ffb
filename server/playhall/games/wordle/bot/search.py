"""The hard bot's search for its best guesses."""

from bisect import insort
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from playhall.game import Work
from playhall.game.words import likely_words, sift, sift_answers, spread
from playhall.games.wordle.bot.position import Position
from playhall.games.wordle.bot.splitting import Splitter
from playhall.games.wordle.race import GUESSES

OPENERS = 12
"""Rivals see a bot's colours. If it always began with one word, they would see its letters too."""

_MOST_JUDGES = 600
_FEWEST_PROBES, _MOST_PROBES = 100, 2_500
_STRIDE = 100  # How many words are indexed or split between two yields, roughly.


def best_guesses(position: Position) -> Work[tuple[str, ...]]:
    """The guesses to choose from, or none if no word that the bot knows is possible."""
    search = _search(position)
    # Not `yield from`, which would close the shared steps if this one thought were dropped.
    for _ in search.steps:
        yield
    return search.best


class _Search:
    """One position's search. Every bot in that position helps it along, and gets its result."""

    __slots__ = ("best", "steps")

    def __init__(self, position: Position) -> None:
        self.best: tuple[str, ...] = ()
        self.steps: Iterable[None] = self._run(position)

    def _run(self, position: Position) -> Iterator[None]:
        possible = yield from likely_words(position.pack, position.length, position.possible())
        if len(possible) <= 2 or len(position.rows) == GUESSES - 1:
            self.best = tuple(possible[:OPENERS])
        else:
            self.best = yield from _shortlist(position, possible)
        self.steps = ()  # A spent generator is most of what the cache would hold.


_search = lru_cache(maxsize=4096)(_Search)


def _shortlist(position: Position, possible: list[str]) -> Work[tuple[str, ...]]:
    judges = spread(possible, _MOST_JUDGES)
    splitter = Splitter(position.colouring)
    for count, word in enumerate(judges, 1):
        splitter.add(word)
        if count * position.length % _STRIDE < position.length:
            yield
    wanted = 1 if position.rows else OPENERS
    ranked = yield from _ranked(spread(possible, _MOST_PROBES), splitter, wanted)
    # A word that cannot be the answer costs at least one more guess for each that can.
    if position.rows and ranked[0][0] > len(judges):
        probes = yield from _probes(position, possible)
        ranked = sorted(ranked + (yield from _ranked(spread(probes, _MOST_PROBES), splitter, 1)))
    return tuple(word for _, word in ranked[:wanted])


def _probes(position: Position, possible: list[str]) -> Work[list[str]]:
    """Words to play only for what they show. With too few, the bot would try rhymes one by one."""
    pack, playable = position.pack, position.playable()
    familiar = yield from sift_answers(pack, position.length, playable)
    # The dictionary is not censored, so it is only for a bot that already guesses from it.
    if len(familiar) >= _FEWEST_PROBES or possible[0] in pack.folded:
        return familiar
    return (yield from sift(pack.guesses(position.length), playable))


def _ranked(
    guesses: Sequence[str], splitter: Splitter, wanted: int
) -> Work[list[tuple[float, str]]]:
    """The cheapest few guesses, each after its cost."""
    best: list[tuple[float, str]] = []
    stride = _STRIDE // (len(splitter) + 4) + 1
    for count, guess in enumerate(guesses, 1):
        insort(best, (splitter.cost(guess), guess))
        del best[wanted:]
        if count % stride == 0:
            yield
    return best
