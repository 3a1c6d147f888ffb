"""Fighting many duels on the real engine, with dice that two builds can share."""

from random import Random

from playhall.games.dudes.builds.spec import DudeSpec
from playhall.games.dudes.engine.simulation import MOST_TURNS, simulate

THROWS = 1 << 14
"""How many duels' worth of dice there are. They are rolled once, because rolling is slow."""


class Referee:
    def __init__(self, dice: Random) -> None:
        faces = range(1, 21)
        self._throws = [bytes(dice.choices(faces, k=MOST_TURNS)) for _ in range(THROWS)]
        self.duels = 0

    def wins(self, build: DudeSpec, rival: DudeSpec, start: int, runs: int) -> float:
        """The build's wins with the dice from `start` on. A draw is half. They start in turn."""
        one, other = build.side("build"), rival.side("rival")
        wins = 0.0
        for throw in range(start, start + runs):
            pair = (one, other) if throw % 2 else (other, one)
            winner = simulate(*pair, iter(self._throws[throw % THROWS])).winner
            wins += 0.5 if winner is None else winner == "build"
        self.duels += runs
        return wins
