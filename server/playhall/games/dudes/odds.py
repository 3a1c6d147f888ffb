"""How often one Dude beats another."""

from collections.abc import Iterable

from msgspec import Struct

from playhall.games.dudes import dice
from playhall.games.dudes.fight import Corner, Script, fight


class Odds(Struct, frozen=True):
    runs: int
    wins: tuple[int, int]
    draws: int
    turns: int

    @property
    def share(self) -> float:
        """How many of the duels the first won, from 0 to 1."""
        return self.wins[0] / self.runs

    @property
    def mean_turns(self) -> float:
        return self.turns / self.runs


class Faulty(Exception):
    """A class's code failed, so the numbers would mean nothing."""


def seeded_fight(one: Corner, other: Corner, seed: str) -> Script:
    """The duel that a room would play with this seed."""
    first, second = (other, one) if dice.coin(seed) else (one, other)
    script = fight(first, second, dice.rolls(seed))
    if script.fault is not None:
        raise Faulty(script.fault)
    return script


def measure(one: Corner, other: Corner, seeds: Iterable[str]) -> Odds:
    """Fight once with each seed."""
    winners = {one.player: 0, other.player: 0, None: 0}
    turns = 0
    for seed in seeds:
        script = seeded_fight(one, other, seed)
        winners[script.winner] += 1
        turns += len(script.turns)
    wins = (winners[one.player], winners[other.player])
    return Odds(sum(winners.values()), wins, winners[None], turns)
