"""What goes into a game or a room, and what comes out: commands, facts and refusals."""

from collections.abc import Generator, Mapping
from types import MappingProxyType
from typing import Any, ClassVar, Literal, NewType, TypeVar

from msgspec import Struct

PlayerId = str

Json = dict[str, Any]
"""An object on its way to or from a client."""

T = TypeVar("T")
Work = Generator[None, None, T]
"""Work towards a result. It yields at least every 2 ms, so that other rooms are served."""

Code = Literal[
    "bad_message",
    "bad_settings",
    "bad_name",
    "no_such_room",
    "no_such_replay",
    "room_full",
    "bad_token",
    "not_in_room",
    "already_in_room",
    "not_allowed",
    "wrong_phase",
    "not_enough_players",
    "not_your_turn",
    "stale",
    "rate_limited",
    "server_full",
    "unavailable",
]
"""The error codes that mean the same in every game."""

GameCode = NewType("GameCode", str)
"""An error code of one game, which lists it in `Game.errors`."""

NOBODY: Mapping[PlayerId, Json] = MappingProxyType({})


def tag_of(kind: Struct | type[Struct]) -> str:
    """A command's or a fact's `type`, or a game's name."""
    return str(kind.__struct_config__.tag)


class Refusal(Exception):
    """A command that changes nothing, with a sentence that tells the player why."""

    def __init__(self, code: Code | GameCode, message: str, **details: str | int | Json) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.details = details


class Command(Struct, frozen=True, kw_only=True, tag_field="type"):
    """Something that a client asks for. A subclass's `tag` is its `type` on the wire."""


class Move(Command, frozen=True, kw_only=True):
    """A command that the game decides on. Another game may have a move with the same tag."""

    round: int | None = None

    between_rounds: ClassVar[bool] = False
    """Whether this is a choice made before a round, rather than a move within one."""
    is_vote: ClassVar[bool] = False
    """Whether spectators may send it too, to be counted in a poll."""
    repeatable: ClassVar[bool] = False
    """Whether the rules let a player make it again and again, so that it needs a rate limit."""

    @property
    def given_name(self) -> str | None:
        """A name that it would put on everyone's screen, which the room may refuse as rude."""
        return None


class Question(Move, frozen=True, kw_only=True):
    """A move that changes nothing, and asks the game to work something out. Spectators may ask."""

    @property
    def subject(self) -> PlayerId | None:
        """Whom it is about, if it names a player."""
        return None


class Fact(Struct, frozen=True, tag_field="type", gc=False):
    """Something that happened. The journal keeps it, and no client ever gets it.

    Its `tag` and field names are part of the stored format.
    """


class Event(Fact, frozen=True):
    """A fact that every viewer is told of, with only the fields that are named here."""

    shown: ClassVar[tuple[str, ...]] = ()
    """The fields that everyone sees."""

    def public(self) -> Json:
        form: Json = {"type": self.__struct_config__.tag}
        for field in self.shown:
            form[field] = getattr(self, field)
        return form

    def private(self) -> Mapping[PlayerId, Json]:
        """The fields that some players get besides, or in place of, the public ones."""
        return NOBODY

    def for_replay(self) -> "Event":
        """The event without what only passed another's secret on, since a replay hides nothing."""
        return self


class Joined(Fact, frozen=True, tag="joined_round"):
    """The room tells a game that in mid-round someone took a seat, or stopped sitting out."""

    player: PlayerId


class Withdrew(Fact, frozen=True, tag="left_round"):
    """The room tells a game that in mid-round someone gave up a seat, or began to sit out.

    They may not be in the round, since someone who sits out can also leave.
    """

    player: PlayerId
    erased: bool = False
    """Whether the round is to go on as if they had never been in it, as far as it can."""


class Newcomer(Fact, frozen=True, tag="newcomer"):
    """The room tells a daily game of a player who must learn nothing by losing today."""

    player: PlayerId
