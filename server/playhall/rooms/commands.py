"""The commands that are the same in every game."""

from typing import Annotated, Literal

from msgspec import Meta

from playhall.games.game import Level
from playhall.games.messages import Command, Json, PlayerId

Emoji = Literal["👏", "😂", "😮", "😭", "🔥", "❤️"]


class Ping(Command, frozen=True, tag="ping"):
    pass


class Create(Command, frozen=True, tag="create"):
    game: str
    name: str
    settings: Json | None = None


class Quick(Command, frozen=True, tag="quick"):
    game: str
    name: str


class Join(Command, frozen=True, tag="join"):
    room: str
    name: str


class Watch(Command, frozen=True, tag="watch"):
    room: str


class Resume(Command, frozen=True, tag="resume"):
    room: str
    token: str


class Enter(Command, frozen=True, tag="enter"):
    """What each way in comes to. No client sends it, and no token is in it."""

    digest: str | None = None
    """Of the seat's token. A spectator has none."""
    name: str | None = None
    """For a new seat."""
    quick: bool = False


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


Entering = Create | Quick | Join | Watch | Resume
COSTLY = (Start, Configure)
"""The small commands that can make a room store much."""
IN_A_ROOM = (Sync, Start, Configure, Leave, Kick, AddBot, Chat, React, Mute, Typing)
FROM_CLIENTS = (Ping, Create, Quick, Join, Watch, Resume, *IN_A_ROOM)
