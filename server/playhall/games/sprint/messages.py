"""Sprint's moves and facts."""

from collections.abc import Mapping

from msgspec.structs import replace

from playhall.game import Event, Fact, Json, Move, PlayerId
from playhall.game.words import Colours


class Guess(Move, frozen=True, tag="guess"):
    word: str
    step: int | None = None
    """The board's, so that a move which is sent twice counts once."""


class Skip(Move, frozen=True, tag="skip"):
    step: int | None = None


class CourseSet(Fact, frozen=True, tag="course_set"):
    """A round begins. Its words are dealt one by one, as the leader comes to them."""

    players: tuple[PlayerId, ...]
    total: int
    own_list: bool
    challenge: str | None = None
    """The one that this round uses up."""
    planned: tuple[str, ...] = ()
    """That challenge's words, which come first."""


class Guessed(Event, frozen=True, tag="guessed"):
    player: PlayerId
    colours: Colours
    word: str
    clue: str | None = None
    """The late clue, with the guess that earns it."""

    shown = ("player", "colours")

    def private(self) -> Mapping[PlayerId, Json]:
        return {self.player: {"word": self.word} | ({"clue": self.clue} if self.clue else {})}


class MovedOn(Event, frozen=True, tag="moved_on"):
    """A player has solved their word or missed it, and has the next."""

    player: PlayerId
    solved: bool
    to: int | None
    """The next word's place in the course."""
    prompt: Json | None = None
    answer: str | None = None
    """Unless the word is to come back."""

    shown = ("player", "solved", "finished")

    @property
    def finished(self) -> bool:
        return self.to is None

    def private(self) -> Mapping[PlayerId, Json]:
        own = {"prompt": self.prompt, "answer": self.answer}
        return {self.player: {name: value for name, value in own.items() if value}}

    def for_replay(self) -> "MovedOn":
        return replace(self, prompt=None)
