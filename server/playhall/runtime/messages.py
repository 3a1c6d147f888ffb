"""Node messages: what passes between a room's actor and the proxies that serve its viewers.

Within a node they are handed over as objects. Between nodes they are JSON arrays.
A message's `node` is its sender, and a batch item's is the node that it is for.
"""

from typing import Generic, Protocol, Self, TypeVar, cast, final

import msgspec
import orjson
from msgspec import Raw, Struct

from playhall.game import Command, Event, GameCode, Json, PlayerId, Refusal, tag_of
from playhall.room import commands
from playhall.room.commands import RawMove
from playhall.room.facts import PlayerLeft, TokensCancelled
from playhall.room.mode import Forms

C = TypeVar("C", covariant=True)

NOTHING = Raw(b"null")
NO_REPLY = 0
"""The id of a `Submit` that nobody waits for."""


def for_clients(message: Json) -> Raw:
    """The JSON that a client gets, on whichever node it is.

    orjson refuses a struct or a dataclass, so one that holds secrets cannot be sent by mistake.
    """
    return Raw(orjson.dumps(message, option=orjson.OPT_PASSTHROUGH_DATACLASS))


class _Compact(Struct, array_like=True, tag=True, gc=False):
    pass


# The items of a batch


@final
class Broadcast(_Compact):
    """An event or news, encoded once for all who get the same form."""

    public: Raw
    """`NOTHING` if only some players are told."""
    private: dict[PlayerId, Raw] = {}
    """The whole message, for those who get another one than the public."""
    seq: int = 0
    unseats: PlayerId | None = None
    only_tokens: tuple[PlayerId, tuple[str, ...]] | None = None
    """A seat, and the digests of the tokens whose connections may stay in it."""

    @classmethod
    def of(cls, event: Event, seq: int, forms: Forms | None = None) -> Self:
        if forms is None:
            message, private = event.public(), {}
            message["seq"] = seq
            public = for_clients(message)
            for player, fields in event.private().items():
                private[player] = for_clients(message | fields)
        else:
            public = NOTHING if forms[0] is None else for_clients(forms[0] | {"seq": seq})
            private = {who: for_clients(own | {"seq": seq}) for who, own in forms[1].items()}
        unseats = event.player if type(event) is PlayerLeft else None
        only_tokens = (event.player, event.kept) if type(event) is TokensCancelled else None
        return cls(public, private, seq, unseats, only_tokens)

    @classmethod
    def of_forms(cls, news: Forms) -> Self:
        public = NOTHING if news[0] is None else for_clients(news[0])
        return cls(public, {who: for_clients(own) for who, own in news[1].items()})


class Problem(_Compact):
    """A refusal, as data."""

    code: str
    message: str
    details: dict[str, str | int | Json] = {}

    @classmethod
    def of(cls, refusal: Refusal) -> Self:
        for_clients({"message": refusal.message, **refusal.details})  # Raises if it is not fit.
        return cls(refusal.code, refusal.message, refusal.details)

    def refusal(self) -> Refusal:
        return Refusal(GameCode(self.code), self.message, **self.details)


class Welcome(Struct, kw_only=True, gc=False):
    """A `welcome`, less what only the viewer's own node knows."""

    type: str = "welcome"
    protocol: int = 1
    room: str
    you: PlayerId | None
    seq: int
    now: int
    state: Raw


@final
class Reply(_Compact):
    """The answer to a `Submit`. It follows all that the command caused."""

    node: str
    id: int
    problem: Problem | None = None
    extra: Raw = NOTHING
    """An object, whose fields the `ok` also carries."""
    welcome: Welcome | None = None
    cost: int = 0
    """The bytes that the command has stored, and the price of its work, for its sender to pay."""
    crowd: int = 0
    """How many seats the room has, if it is a crowd."""
    deletes_room: bool = False
    """Whether the sender's node is now to delete the room."""


@final
class Attached(_Compact):
    """The answer to an `Attach`. The items after this one are for the node to show."""

    node: str
    id: int
    seq: int
    news: list[Raw]


Item = Broadcast | Reply | Attached


# To a proxy


@final
class Batch(_Compact):
    """What one commit lets a node show in one room."""

    room: str
    node: str
    items: list[Item]


@final
class Moved(_Compact):
    """The sender does not own the room, or does not know the proxy, which must attach again."""

    room: str
    node: str
    problem: Problem | None = None
    """Why that cannot work just yet, so that nobody is kept waiting for it."""


# To an actor


@final
class Attach(_Compact):
    """These are all of a node's viewers in the room, with their seats."""

    room: str
    node: str
    id: int
    viewers: dict[int, PlayerId | None]


@final
class Submit(_Compact, Generic[C]):
    """A viewer's command. The journal keeps its id, which tells later whether it took effect."""

    room: str
    node: str
    id: int
    viewer: int
    command: C
    payer: str = ""
    """Whom the viewer's node counts its costs against."""
    helped: bool = False
    """Whether the viewer came by a host's link."""


@final
class Depart(_Compact):
    """One viewer has gone."""

    room: str
    node: str
    viewer: int


@final
class Detach(_Compact):
    """The node has no viewer in the room any more."""

    room: str
    node: str


# To a node


@final
class Charge(_Compact):
    """A room has stored this many bytes on behalf of a payer whom this node named."""

    payer: str
    seat: str
    bytes: int


@final
class Describe(_Compact):
    """Which of these rooms are awake on the node, and what goes on in them?"""

    node: str
    id: int
    rooms: list[str]


@final
class Described(_Compact):
    id: int
    rooms: dict[str, Json]


@final
class RoomDeleted(_Compact):
    """To every node: the operator has closed this room."""

    room: str


@final
class NodeStopped(_Compact):
    """To every node: the sender has stopped, and its rooms are free."""

    node: str


Submission = Submit[Command | RawMove]
ToActor = Attach | Submission | Depart | Detach
ToNode = Charge | Describe | Described | RoomDeleted | NodeStopped
NodeMessage = ToActor | Batch | Moved | ToNode


class Sender(Protocol):
    """Gets a message to a node, which may be this one."""

    @property
    def node(self) -> str:
        """This node's name."""

    def send(self, node: str, message: NodeMessage) -> None: ...


_ROOM_COMMANDS = {tag_of(kind): kind for kind in commands.FROM_NODES}
_encoder = msgspec.json.Encoder()
_decoder = msgspec.json.Decoder(Attach | Submit[RawMove] | Depart | Detach | Batch | Moved | ToNode)


def encode(message: NodeMessage) -> bytes:
    return _encoder.encode(message)


def decode(data: bytes) -> NodeMessage:
    message = _decoder.decode(data)
    if type(message) is Submit and (kind := _ROOM_COMMANDS.get(message.command.get("type"))):
        message.command = msgspec.convert(message.command, kind)
    return cast(NodeMessage, message)


def no_such_room() -> Refusal:
    return Refusal("no_such_room", "There is no room with that code.")


def unavailable() -> Refusal:
    return Refusal("unavailable", "The server cannot save moves right now. Try again in a moment.")


def damaged() -> Refusal:
    return Refusal("unavailable", "This room cannot be opened. The server's log says why.")
