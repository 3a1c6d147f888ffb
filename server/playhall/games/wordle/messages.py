"""Wordle's moves and facts."""

from collections.abc import Mapping

from playhall.games.messages import Event, Fact, Json, Move, PlayerId
from playhall.games.wordle.colours import Colours


class Guess(Move, frozen=True, tag="guess"):
    word: str
    row: int | None = None


class GiveUp(Move, frozen=True, tag="give_up"):
    """So that a bot with no legal word left does not keep the others waiting."""


class LinedUp(Fact, frozen=True, tag="lined_up"):
    """Who is at the start of a race."""

    players: tuple[PlayerId, ...]


class Guessed(Event, frozen=True, tag="guessed"):
    player: PlayerId
    row: int
    colours: Colours
    word: str
    clue: str | None = None
    """The late clue, with the guess that earns it."""

    shown = ("player", "row", "colours")

    def private(self) -> Mapping[PlayerId, Json]:
        if self.clue:
            return {self.player: {"word": self.word, "clue": self.clue}}
        return {self.player: {"word": self.word}}


class PlayerFinished(Event, frozen=True, tag="player_finished"):
    player: PlayerId
    solved: bool

    shown = ("player", "solved")
