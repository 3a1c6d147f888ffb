"""What passes between a room's owner and the nodes where its viewers are.

On one node these are handed over as they are. Between nodes they are encoded, so nodes of
neighbouring versions must understand each other: add fields at the end, with defaults.
A letter's `node` is its sender, and a post's is the node that it is for.
"""

from typing import Generic, Self, TypeVar, final

from msgspec import Struct

from playhall.games.messages import Code, Command, Event, Json, PlayerId, Refusal
from playhall.rooms.rules.facts import PlayerLeft

C = TypeVar("C", bound=Command)


class _Compact(Struct, tag=True, array_like=True, gc=False):
    pass


# The posts of a bulletin


@final
class Say(_Compact):
    """An event or news, for every viewer."""

    message: Json | None
    private: dict[PlayerId, Json] = {}
    """The whole message for those who get another one."""
    seq: int = 0
    unseats: PlayerId | None = None

    @classmethod
    def of(cls, event: Event, seq: int) -> Self:
        message = event.public()
        message["seq"] = seq
        private = {}
        for player, fields in event.private().items():
            private[player] = message | fields
        return cls(message, private, seq, event.player if type(event) is PlayerLeft else None)


class Problem(_Compact):
    """A refusal, as data."""

    code: Code
    message: str
    details: dict[str, str | int] = {}

    @classmethod
    def of(cls, refusal: Refusal) -> Self:
        return cls(refusal.code, refusal.message, refusal.details)

    def refusal(self) -> Refusal:
        return Refusal(self.code, self.message, **self.details)


@final
class Reply(_Compact):
    """The end of an `Ask`, after all that it caused."""

    node: str
    ticket: int
    problem: Problem | None = None
    extra: Json | None = None
    welcome: Json | None = None
    bill: int = 0
    """For a `start` or a `configure`: the bytes that the room has stored since the last one."""


class Attached(_Compact):
    """The end of an `Attach`: the posts after this one are for the node."""

    node: str
    ticket: int
    seq: int
    news: list[Json]


Post = Say | Reply | Attached


# From the owner


@final
class Bulletin(_Compact):
    """What one commit lets a node show."""

    room: str
    node: str
    posts: list[Post]


@final
class Moved(_Compact):
    """The sender does not own the room, or does not know the node: attach again."""

    room: str
    node: str


@final
class Retired(_Compact):
    """The node has stopped, and its rooms are free."""

    node: str


# To the owner


class Attach(_Compact):
    """These are all of a node's viewers in the room, with their seats."""

    room: str
    node: str
    ticket: int
    viewers: dict[int, PlayerId | None]


class Ask(_Compact, Generic[C]):
    """A viewer's command. The journal keeps the ticket, which tells whether it took effect."""

    room: str
    node: str
    ticket: int
    viewer: int
    command: C


class Depart(_Compact):
    room: str
    node: str
    viewer: int


class Detach(_Compact):
    room: str
    node: str


ToOwner = Attach | Ask[Command] | Depart | Detach
Letter = ToOwner | Bulletin | Moved | Retired
