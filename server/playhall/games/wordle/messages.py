"""Wordle's moves and facts."""

from collections.abc import Mapping

from msgspec.structs import replace

from playhall.game import NOBODY, Event, Fact, Json, Move, PlayerId
from playhall.game.words import Colours


class Guess(Move, frozen=True, tag="guess"):
    word: str
    row: int | None = None


class GiveUp(Move, frozen=True, tag="give_up"):
    """It ends the player's own round with no points. A bot with no legal word left sends it too."""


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
    peekers: tuple[PlayerId, ...] = ()
    """The rivals who see the word too."""

    shown = ("player", "row", "colours")

    def private(self) -> Mapping[PlayerId, Json]:
        word = {"word": self.word}
        if not (self.clue or self.peekers):
            return {self.player: word}
        own = word | {"clue": self.clue} if self.clue else word
        return dict.fromkeys(self.peekers, word) | {self.player: own}

    def for_replay(self) -> "Guessed":
        return replace(self, peekers=()) if self.peekers else self


class PlayerFinished(Event, frozen=True, tag="player_finished"):
    player: PlayerId
    solved: bool
    words: dict[PlayerId, list[str]] | None = None
    """The rivals' guesses so far, for a player who may now peek."""

    shown = ("player", "solved")

    def private(self) -> Mapping[PlayerId, Json]:
        return NOBODY if self.words is None else {self.player: {"words": self.words}}

    def for_replay(self) -> "PlayerFinished":
        return replace(self, words=None)
