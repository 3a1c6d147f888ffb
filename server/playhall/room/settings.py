"""The settings that belong to the room, whatever it plays."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from playhall.game import Json, Switch

HostRole = Literal["passes", "returns", "stays"]
Scoring = Literal["points", "places"]
_Wait = Annotated[int, Meta(ge=0, le=600)]
MOST_ROUNDS = 100
LONGEST_TITLE = 40
_Count = Annotated[int, Meta(ge=1, le=MOST_ROUNDS)]


class RoomSettings(Struct, frozen=True, gc=False):
    public: Switch = False
    rounds: Annotated[_Count | None, Meta(description="1 to 100, or null")] = None
    seats: Annotated[_Count | None, Meta(description="a number of players, or null")] = None
    locked: Switch = False
    hide_code: Switch = False
    host_role: Annotated[HostRole, Meta(description="passes, returns or stays")] = "passes"
    chat: Switch = True
    lesson: Switch = False
    auto_start: Annotated[_Wait | None, Meta(description="0 to 600 seconds, or null")] = None
    scoring: Annotated[Scoring, Meta(description="points or places")] = "points"
    daily: Annotated[str | None, Meta(description="a time zone, or null")] = None
    title: Annotated[str | None, Meta(description="a text, or null")] = None


class PlaylistEntry(Struct, frozen=True, gc=False):
    """One round of a playlist."""

    game: str
    shown: Json | None
    """The settings that the host gave, less the secret ones."""
    changes: Json
    """What gives the game its settings for this round, whichever round came before."""
    fewest: int
    most: int


Playlist = list[PlaylistEntry]

AT_ANY_TIME = {"locked", "hide_code", "host_role", "chat", "auto_start", "title"}


def split(changes: Json) -> tuple[Json, Json]:
    """The changes that are the room's, and those that are the game's."""
    ours = {name: changes[name] for name in RoomSettings.__struct_fields__ if name in changes}
    return ours, {name: value for name, value in changes.items() if name not in ours}
