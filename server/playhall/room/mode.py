"""What a room asks of its mode: the occasion that it serves. Each is in `playhall.modes`."""

from abc import abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, ClassVar, Generic, Self, TypeVar

from msgspec import Struct

from playhall.game import (
    Command,
    Crowds,
    Event,
    Fact,
    Game,
    Joined,
    Json,
    PlayerId,
    Refusal,
    Settings,
    Withdrew,
    Work,
    tag_of,
)
from playhall.game.interface import AbstractStructMeta
from playhall.game.settings import impossible
from playhall.room import commands, facts
from playhall.room.documents import Folders
from playhall.room.games import Games, require_distinct
from playhall.room.plan import Plan
from playhall.room.records import Erasure, RoundRecord
from playhall.room.settings import Choices, RoomSettings, require_playable, settings_of
from playhall.room.words import HostList, dealer_of
from playhall.words.library import Library

S = TypeVar("S")
R = TypeVar("R")
Forms = tuple[Json | None, dict[PlayerId, Json]]
"""A whole message as spectators get it, if they do, and as those players get it who get another."""


class Setup(Struct, frozen=True):
    """A room as it would be after a host's changes."""

    game: type[Game] | None
    """`None` if it is not installed."""
    choices: Choices
    settings: RoomSettings
    words: HostList | None


class Needs(Struct, frozen=True):
    """What must be read, away from the room, before a mode's command can be carried out."""

    folders: Sequence[str] = ()
    """Of the room's documents."""
    words: Json | None = None
    """The settings that give a word list."""
    erasure: bool = False
    erased: PlayerId | None = None
    """Whom that erasure takes out of the records. Without anyone it deletes only the replays."""


class Fetched(Struct, frozen=True):
    """Those needs, met. The folders are in the room's documents."""

    plan: Plan | None = None
    erasure: Erasure | None = None


class Table(Struct, frozen=True):
    """A sheet of a workbook. Its title and headings are the names of labels."""

    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]
    """A `float` is a share of 1, and a `Day` a date."""
    further_headings: Sequence[str] = ()
    """Written as they are."""


class Day(Struct, frozen=True):
    written: str


class Mode(Struct, Generic[S, R], metaclass=AbstractStructMeta, tag_field="mode"):
    """A subclass's `tag` is its name, and its fields are stored with the room.

    `S` is the room's state and `R` the room. Both hold a mode, so this module cannot name them.
    As in a game, only `apply` changes the fields.
    """

    setting: ClassVar[str | None] = None
    """The one that asks for it: a switch, unless `blank_settings` has it."""
    blank_settings: ClassVar[Json] = {}
    blank_view: ClassVar[Json] = {}
    """Its settings, and its part of the state, as rooms of other modes show them."""
    commands: ClassVar[tuple[type[Command], ...]] = ()
    facts: ClassVar[tuple[type[Fact], ...]] = ()
    is_lasting: ClassVar[bool] = False
    """Whether its room is meant for years. It then keeps its mode, and is kept by `last_played`."""
    has_clocks: ClassVar[bool] = True
    """Whether its rounds go by clocks, which stop while the server is down."""
    has_absentees: ClassVar[bool] = False
    """Whether seats are kept for those who do not come, so that no round should wait for them."""
    has_heirs: ClassVar[bool] = True
    """Whether a host who leaves is followed by a player even though the role `stays`."""
    filters: ClassVar[bool] = False
    """Whether viewers are sent less than all that is public: see `filter_view`."""

    # Settings

    @classmethod
    def read(cls, plan: Plan, games: Games, library: Library) -> None:
        """Take its own settings out of the plan's changes. This runs in a thread, for each mode."""
        if cls.setting and cls.setting in plan.changes:
            plan.asks[tag_of(cls)] = wanted = plan.changes.pop(cls.setting)
            if not isinstance(wanted, bool):
                raise impossible(cls.setting, "must be true or false")

    @classmethod
    def following(cls, before: "Mode[S, R]", plan: Plan, asked: Collection[str]) -> Self:
        """The mode that the room has after these changes, if it is of this kind."""
        return before if type(before) is cls else cls()

    def defaults(self) -> Json:
        """For the room's own settings."""
        return {}

    def game_defaults(self, game: str, *, has_list: bool) -> Json:
        return {}

    def game_settings(
        self,
        game: type[Game],
        choices: Choices,
        words: HostList | None,
        library: Library,
        changes: Json,
    ) -> Settings:
        """What the game is played by, or a refusal. `changes` lie over the `choices`."""
        wanted = self.game_defaults(tag_of(game), has_list=bool(words)) | choices.of(game, changes)
        if choices.is_crowd and issubclass(game, Crowds):
            wanted = game.for_crowds(wanted)
        settings = settings_of(game, wanted, dealer := dealer_of(words, library), changes)
        require_playable(settings, dealer, changes)
        return settings

    def accepting(self, state: S, setup: Setup, games: Games, library: Library) -> Self:
        """Refuse a setup that does not suit it, or give the mode that goes with it."""
        return self

    def may_configure(self, state: S) -> bool:
        """Whether any setting can change now. Some of the room's own always can."""
        return True

    def before_change(self, room: R, after: "Mode[S, R]") -> None:
        """The room is about to have that mode, or this one under other settings."""

    @abstractmethod
    def take_up(self, room: R, game: type[Game] | None) -> None:
        """Follow a change that has been stored, and announce it. It touched `game`, if any."""

    def warm_up(self, library: Library) -> None:
        """Do in a thread, when a stored room wakes, what would be slow on the event loop."""

    # Rules

    @abstractmethod
    def keep_time(self, room: R) -> int | None:
        """Start and end the rounds that are due, and say when the next thing is."""

    def why_no_round(self, room: R) -> Refusal | None:
        return None

    def before_round(self, room: R) -> None:
        """Its countdown is about to begin."""

    def before_arrival(self, room: R, device: str) -> None:
        """Someone is about to take a new seat, unless this refuses it."""

    def after_arrival(self, room: R, player: PlayerId) -> None: ...

    def after_move(self, room: R, player: PlayerId) -> None: ...

    def after_round(self, room: R, record: RoundRecord) -> None: ...

    def require_allowed(self, state: S, viewer: PlayerId | None, command: Command) -> None:
        """Refuse a game's question, or one of the commands that every room has."""

    def needs(self, room: R, player: PlayerId, command: Command) -> Needs:
        """What one of its `commands` needs, or a refusal. It is asked again just before `obey`."""
        return Needs()

    def obey(
        self, room: R, player: PlayerId, command: Command, fetched: Fetched
    ) -> Json | Work[Json] | None:
        """Carry out one of its `commands`."""
        raise Refusal("not_allowed", f"This kind of room has no {tag_of(command)}.")

    def apply(self, state: S, fact: Fact) -> None:
        """Change by one of its `facts`, or by one that the room has just applied."""

    # Showing

    def coming_games(self) -> Collection[str]:
        """Those that players may make their choices for already."""
        return ()

    def rounds_skipped(self) -> int:
        """How many of the match's rounds are left out."""
        return 0

    def is_gathering(self, state: S) -> bool:
        """Whether its first round starts by itself once strangers have come."""
        return False

    def last_played(self) -> int | None:
        return None

    def shown_settings(self) -> Json:
        return {}

    def show(self, state: S, viewer: PlayerId | None, view: Json) -> None:
        """Add its part to what a viewer is sent of the room."""

    def filter_view(self, state: S, viewer: PlayerId | None, view: Json) -> Json:
        return view

    def filter_event(self, state: S, event: Event, forms: Forms | None) -> Forms | None:
        """The room has just applied it, and a crowd may have made `forms`. `None` is all of it."""
        return forms

    def summary(self, state: S, now: int) -> Json:
        """Its part of what someone who has the room's code learns before entering."""
        return {}

    # The host's report

    def progress_notes(self, state: S) -> Json | None:
        """What `progress` must know of each player, with their `name`, if there is such a part."""
        return None

    @classmethod
    def progress(cls, notes: Json, folders: Folders) -> Json:
        """Its fields of the report, from the room's documents. This runs in a thread."""
        return {}

    @classmethod
    def progress_tables(
        cls, notes: Json, folders: Folders, names: Mapping[PlayerId, str], zone: str
    ) -> list[Table]:
        """The same for a workbook, in which the players go by these names."""
        return []


AnyMode = Mode[Any, Any]


class Modes:
    def __init__(self, modes: Sequence[type[AnyMode]]) -> None:
        """A room has the first of these that it has asked for, or else the last."""
        self._modes = modes
        self.commands = {tag_of(kind): kind for mode in modes for kind in mode.commands}
        self.facts: list[type[Fact]] = list(
            dict.fromkeys(kind for mode in modes for kind in mode.facts)
        )
        self.blank_view = {name: v for mode in modes for name, v in mode.blank_view.items()}
        self._blank = {name: v for mode in modes for name, v in mode.blank_settings.items()}

    def __iter__(self) -> Iterator[type[AnyMode]]:
        return iter(self._modes)

    def among(self, asked: Collection[str]) -> type[AnyMode]:
        return next((mode for mode in self._modes if tag_of(mode) in asked), self._modes[-1])

    def shown_settings(self, asked: Collection[str]) -> Json:
        return {mode.setting: tag_of(mode) in asked for mode in self if mode.setting} | self._blank


class Rulebook:
    """All that a server's rooms can be, and play."""

    def __init__(self, games: Games, modes: Modes, library: Library) -> None:
        """Raises `ValueError` if a tag could mean two things in one room."""
        self.games, self.modes, self.library = games, modes, library
        asked = {*map(tag_of, commands.FROM_CLIENTS + commands.FROM_NODES), *modes.commands}
        told = {tag_of(fact) for fact in [*modes.facts, *facts.FACTS]}
        told |= {tag_of(Joined), tag_of(Withdrew)}
        told |= {*facts.NEWS, "welcome", "ok", "error"}
        for game in games:
            require_distinct(f"{game.__name__}.moves", map(tag_of, game.moves), asked)
            require_distinct(f"{game.__name__}.facts", map(tag_of, game.facts), told)
