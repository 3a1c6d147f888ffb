"""The commands that are the same in every game, and reading any command from its JSON."""

import re
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta

from playhall.game import Command, Json, Level, PlayerId, Refusal, tag_of

C = TypeVar("C", bound=Command)

RawMove = Json
"""A game's move or a mode's command as it was sent. Only the room knows how to read it."""

Emoji = Literal["👏", "😂", "😮", "😭", "🔥", "❤️"]
Team = Annotated[int, Meta(ge=-(2**31), lt=2**31)]
"""A place in the setting `teams`. Only the room knows whether it has one there."""
Label = Annotated[str, Meta(min_length=1, max_length=64)]
Device = Annotated[str, Meta(min_length=1, max_length=64)] | None
"""A secret that a browser keeps, so that a mute or a kick follows it to its next seat."""


class Ping(Command, frozen=True, tag="ping"):
    pass


class Admin(Command, frozen=True, tag="admin"):
    token: str
    action: Literal["rooms", "close", "delete_replay"]
    target: str = ""
    """A room's code, or a replay's id."""
    most: Annotated[int, Meta(ge=1, le=10_000)] = 200


class Create(Command, frozen=True, tag="create"):
    game: str
    name: str
    settings: Json | None = None
    device: Device = None
    password: str | None = None


class Quick(Command, frozen=True, tag="quick"):
    game: str
    name: str
    device: Device = None
    password: str | None = None


class Join(Command, frozen=True, tag="join"):
    room: str
    name: str
    device: Device = None
    team: Team | None = None


class Watch(Command, frozen=True, tag="watch"):
    room: str


class Resume(Command, frozen=True, tag="resume"):
    room: str
    token: str


class Find(Command, frozen=True, tag="find"):
    room: str


class Enter(Command, frozen=True, tag="enter"):
    """What each way in comes to. No client sends it, and no token is in it."""

    digest: str | None = None
    """Of the seat's token. A spectator has none."""
    name: str | None = None
    """For a new seat."""
    if_waiting: bool = False
    """Whether the seat is wanted only in a room that is waiting for strangers."""
    device: str = ""
    """Its digest."""
    successor: str | None = None
    """The digest of the token that takes the place of a host's link."""
    team: Team | None = None


class Sync(Command, frozen=True, tag="sync"):
    pass


class Start(Command, frozen=True, tag="start"):
    pass


class Configure(Command, frozen=True, tag="configure"):
    settings: Json = {}  # noqa: RUF012
    game: str | None = None


class Leave(Command, frozen=True, tag="leave"):
    pass


class Kick(Command, frozen=True, tag="kick"):
    player: PlayerId


class Readmit(Command, frozen=True, tag="readmit"):
    pass


class SitOut(Command, frozen=True, tag="sit_out"):
    out: bool = True


class Ready(Command, frozen=True, tag="ready"):
    ready: bool = True


class EndRound(Command, frozen=True, tag="end_round"):
    pass


class EndMatch(Command, frozen=True, tag="end_match"):
    pass


class Pause(Command, frozen=True, tag="pause"):
    paused: bool = True


class PassHost(Command, frozen=True, tag="pass_host"):
    player: PlayerId


class Rename(Command, frozen=True, tag="rename"):
    player: PlayerId
    name: str


class MovePlayer(Command, frozen=True, tag="move_player"):
    player: PlayerId
    team: Team


class ShuffleTeams(Command, frozen=True, tag="shuffle_teams"):
    pass


class Search(Command, frozen=True, tag="search"):
    text: Annotated[str, Meta(max_length=100)] = ""
    team: Team | None = None


class ClearOffline(Command, frozen=True, tag="clear_offline"):
    pass


class ShowAnswer(Command, frozen=True, tag="show_answer"):
    pass


class Report(Command, frozen=True, tag="report"):
    zone: Annotated[str, Meta(max_length=64)] = "UTC"
    """In which to tell each round's day."""
    before: Annotated[int, Meta(ge=1, le=2**31)] | None = None
    workbook: Annotated[dict[Label, Label], Meta(max_length=100)] | None = None
    """The words to write in a workbook, if the sender wants one."""
    part: Literal["rounds", "progress"] | None = None
    """If the sender wants only that. A workbook has one part, by default the rounds."""


class SeatToken(Command, frozen=True, tag="seat_token"):
    player: PlayerId | None = None
    link: Annotated[str, Meta(max_length=250)] | None = None
    """What comes before the token in a QR code, if the sender wants one."""


class AddToken(Command, frozen=True, tag="add_token"):
    """What `seat_token` comes to, once the sender's node has made the token."""

    player: PlayerId | None
    digest: str
    helped: bool = False
    """Whether the sender came by a host's link."""


class CancelTokens(Command, frozen=True, tag="cancel_tokens"):
    pass


class KeepOnlyToken(Command, frozen=True, tag="keep_only_token"):
    """What `cancel_tokens` comes to. Only the sender's node knows which token the sender used."""

    digest: str


class AddBot(Command, frozen=True, tag="add_bot"):
    level: Level = "normal"


class Chat(Command, frozen=True, tag="chat"):
    text: str


class React(Command, frozen=True, tag="react"):
    emoji: Emoji


class Mute(Command, frozen=True, tag="mute"):
    player: PlayerId
    muted: bool = True


class Typing(Command, frozen=True, tag="typing"):
    length: Annotated[int, Meta(ge=0, le=24)]


Entering = Create | Quick | Join | Watch | Resume | Find
COSTLY = (Create, Quick, Start, Configure, AddBot, Report)
"""The small commands that can make the server store or send much."""
IN_A_ROOM: tuple[type[Command], ...] = (
    *(Sync, Start, Configure, Leave, Kick, Readmit, AddBot, Chat, React, Mute, Typing),
    *(SitOut, Ready, EndRound, EndMatch, Pause, PassHost, Rename, ClearOffline, ShowAnswer, Report),
    *(MovePlayer, ShuffleTeams, Search),
)
FROM_CLIENTS: tuple[type[Command], ...] = (
    *(Ping, Admin, Create, Quick, Join, Watch, Resume, Find, SeatToken, CancelTokens),
    *IN_A_ROOM,
)
FROM_NODES: tuple[type[Command], ...] = (Enter, Find, AddToken, KeepOnlyToken, *IN_A_ROOM)
"""What a room's actor is sent, besides moves."""

_FIELD = re.compile(r"(?:missing required field `|at `\$\.)(\w+)[^`]*`$")


def read_command(kind: type[C], message: Json) -> C:
    """The typed command, or a refusal that names the wrong field without echoing its value."""
    try:
        return msgspec.convert(message, kind)
    except msgspec.ValidationError as error:
        field = _FIELD.search(str(error))
        fault = f"The command {tag_of(kind)} needs a valid {field[1] if field else 'form'}."
        raise Refusal("bad_message", fault) from None
