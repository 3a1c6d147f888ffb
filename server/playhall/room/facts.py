"""What can happen to a room. docs/protocol.md describes the events among them."""

from collections.abc import Mapping
from typing import Generic, Literal, Self, TypeVar

from msgspec import Raw
from msgspec.structs import replace

from playhall.game import Event, Fact, Json, Level, Newcomer, PlayerId
from playhall.game.words import WordDealt
from playhall.game.words.deck import Deck
from playhall.room.records import RoundRecord
from playhall.room.settings import Choices, RoomSettings
from playhall.room.words import HostList

M = TypeVar("M")
Phase = Literal["lobby", "countdown", "playing", "finished"]


class PlayerJoined(Event, frozen=True, tag="player_joined"):
    player: PlayerId
    name: str
    bot: Level | None
    digest: str
    device: str = ""
    team: int | None = None
    placed: bool = False
    """Whether the player asked for that team."""

    shown = ("player", "name", "bot")

    def public(self) -> Json:
        return super().public() | ({} if self.team is None else {"team": self.team})


class PlayerMoved(Event, frozen=True, tag="player_moved"):
    player: PlayerId
    team: int

    shown = ("player", "team")


class TeamsChanged(Event, frozen=True, tag="teams_changed"):
    """The host has named the teams anew, or shuffled them."""

    teams: list[Json] | None
    players: dict[PlayerId, int]
    placed: list[PlayerId]

    shown = ("teams", "players")


class PlayerLeft(Event, frozen=True, tag="player_left"):
    player: PlayerId
    kicked: bool
    barred: bool = False
    """Whether the player's browser may not come back."""
    traceless: bool = False
    """Whether the player came in this round, and is left out of its replay."""

    shown = ("player", "kicked")

    def public(self) -> Json:
        flags = {"barred": self.barred, "traceless": self.traceless}
        return super().public() | {name: True for name in flags if flags[name]}


class PlayerErased(Fact, frozen=True, tag="player_erased"):
    """Of one who has no seat, between rounds. The games and their last round go too."""

    player: PlayerId


class Readmitted(Event, frozen=True, tag="readmitted"):
    """Every browser that was barred may come back."""


class HostChanged(Event, frozen=True, tag="host_changed"):
    player: PlayerId | None
    absent_host: PlayerId | None = None
    """Whom the new host stands in for."""

    shown = ("player",)

    def public(self) -> Json:
        absent = {"absent_host": self.absent_host} if self.absent_host else {}
        return super().public() | absent


class SatOut(Event, frozen=True, tag="sat_out"):
    player: PlayerId
    out: bool

    shown = ("player", "out")


class Readied(Event, frozen=True, tag="readied"):
    player: PlayerId
    ready: bool

    shown = ("player", "ready")


class Renamed(Event, frozen=True, tag="renamed"):
    player: PlayerId
    name: str

    shown = ("player", "name")


class TokenAdded(Event, frozen=True, tag="token_added"):
    player: PlayerId
    by: PlayerId
    digest: str
    """Of a link, if it is `by` the host for another."""
    helped: bool = False

    shown = ("player", "by")


class TokensCancelled(Event, frozen=True, tag="tokens_cancelled"):
    player: PlayerId
    kept: tuple[str, ...]
    """The digests of the tokens that still work."""

    shown = ("player",)


class SeatRecovered(Event, frozen=True, tag="seat_recovered"):
    """The host's link to a seat was opened. What the seat had chosen for any game is dropped."""

    player: PlayerId
    digest: str

    shown = ("player",)


class AnswerShown(Fact, frozen=True, tag="answer_shown"):
    player: PlayerId


class PauseChanged(Event, frozen=True, tag="pause_changed"):
    paused_at: int | None

    def public(self) -> Json:
        return super().public() | {"paused": self.paused_at is not None}


class Chosen(Fact, frozen=True, tag="chosen"):
    choices: Choices
    settings: RoomSettings


class ModeChanged(Fact, Generic[M], frozen=True, tag="mode_changed"):
    """Another mode, or the same one with other settings of its own."""

    mode: M


class GameChanged(Fact, frozen=True, tag="game_changed"):
    """Another game, as it was left, or the same one. Either has these settings from now on."""

    game: str
    settings: Json


class GameSetAside(Fact, frozen=True, tag="game_set_aside"):
    """A game that is not the present one, after a player's choice in it."""

    game: str
    stored: Raw


class WordsPutFirst(Fact, frozen=True, tag="words_put_first"):
    words: HostList


class ListChanged(Fact, frozen=True, tag="list_changed"):
    """A round that is in play goes on with the list that it was dealt from."""

    words: HostList | None


class ListBorrowed(Fact, frozen=True, tag="list_borrowed"):
    words: HostList | None


class ListReturned(Fact, frozen=True, tag="list_returned"):
    pass


class DeckChanged(Fact, frozen=True, tag="deck_changed"):
    name: str
    deck: Deck


class Configured(Event, frozen=True, tag="configured"):
    """What viewers are told of those changes."""

    game: str
    installed: bool
    mode: str
    settings: Json
    players: dict[PlayerId, Json] = {}  # noqa: RUF012
    """What a game that was resumed adds to each player, as a spectator sees it."""
    own_players: dict[PlayerId, dict[PlayerId, Json]] = {}  # noqa: RUF012
    """The same for each viewer who sees more."""

    shown = ("game", "installed", "mode", "settings")

    def public(self) -> Json:
        return super().public() | {"players": self.players} if self.players else super().public()

    def private(self) -> Mapping[PlayerId, Json]:
        return {viewer: {"players": players} for viewer, players in self.own_players.items()}


class Starting(Event, frozen=True, tag="starting"):
    starts: int | None

    shown = ("starts",)


class MatchStarted(Event, frozen=True, tag="match_started"):
    pass


class StartPrepared(Fact, frozen=True, tag="start_prepared"):
    """What follows until the round begins can be undone."""


class StartUndone(Fact, frozen=True, tag="start_undone"):
    pass


class CountdownStarted(Event, frozen=True, tag="countdown"):
    ends: int

    shown = ("ends",)


class CountdownCancelled(Event, frozen=True, tag="countdown_cancelled"):
    phase: Phase
    restored: Json = {}  # noqa: RUF012
    """The parts of the state that are again as they were before the start."""
    by_host: bool = False

    shown = ("phase",)

    def public(self) -> Json:
        return super().public() | self.restored


class RoundStarted(Event, frozen=True, tag="round_started"):
    round: int
    started: int
    deadline: int | None
    board: Json
    """A spectator's."""
    own_boards: dict[PlayerId, Json] = {}  # noqa: RUF012
    """Of the players who see another board than a spectator does."""

    shown = ("round", "started", "deadline", "board")

    def private(self) -> Mapping[PlayerId, Json]:
        return {player: {"board": board} for player, board in self.own_boards.items()}


class BoardChanged(Event, frozen=True, tag="board_changed"):
    """For a game without a reducer."""

    board: Json
    own_boards: dict[PlayerId, Json] = {}  # noqa: RUF012

    shown = ("board",)

    def private(self) -> Mapping[PlayerId, Json]:
        return {player: {"board": board} for player, board in self.own_boards.items()}

    def for_replay(self) -> Self:
        return replace(self, own_boards={})


class ClockStarted(Fact, frozen=True, tag="clock_started"):
    """In a round whose clock waited for something, such as the setter's word, or was cut short."""

    deadline: int


class RoundEnded(Event, frozen=True, tag="round_ended"):
    record: RoundRecord
    board: Json
    whispers: list[str] = []  # noqa: RUF012
    """The texts of the chat's last so many whispers, which everyone may now read."""

    def public(self) -> Json:
        form = {**super().public(), "round": self.record.round, **self.record.result()}
        return form | {"whispers": self.whispers} if self.whispers else form

    shown = ("board",)


class MatchEnded(Event, frozen=True, tag="match_ended"):
    winners: list[PlayerId]
    standings: list[Json]
    awards: list[Json] = []  # noqa: RUF012
    at: int = 0
    teams: list[Json] | None = None

    shown = ("winners", "standings", "at")

    def public(self) -> Json:
        more = {"awards": self.awards, "teams": self.teams}
        return super().public() | {name: more[name] for name in more if more[name]}


class Said(Event, frozen=True, tag="chat"):
    player: PlayerId
    name: str
    text: str
    heard_by: list[PlayerId] | None
    """Those who hear a whisper; `None` for a message to all."""
    opened: bool = False
    """Whether it was a whisper in a round that has ended."""

    shown = ("player", "name")

    def public(self) -> Json:
        if self.heard_by is None:
            opened = {"opened": True} if self.opened else {}
            return {**super().public(), "whisper": self.opened, "text": self.text, **opened}
        return {**super().public(), "whisper": True}

    def private(self) -> Mapping[PlayerId, Json]:
        return {player: {"text": self.text} for player in self.heard_by or ()}

    def heard_also_by(self, player: PlayerId) -> Self:
        return self if self.heard_by is None else replace(self, heard_by=[*self.heard_by, player])


class Muted(Event, frozen=True, tag="muted"):
    player: PlayerId
    muted: bool

    shown = ("player", "muted")


class ClocksShifted(Fact, frozen=True, tag="clocks_shifted"):
    """The room was paused, or had no server, for this long. Its clocks must not count it."""

    milliseconds: int


FACTS: tuple[type[Fact], ...] = (
    *(PlayerJoined, PlayerLeft, Readmitted, HostChanged, SatOut, Readied, Renamed, Said, Muted),
    *(TokenAdded, TokensCancelled, AnswerShown, PauseChanged, ClocksShifted, ClockStarted),
    *(Chosen, ModeChanged, GameChanged, GameSetAside, Configured, SeatRecovered, Newcomer),
    *(ListChanged, ListBorrowed, ListReturned, WordsPutFirst, DeckChanged, WordDealt),
    *(Starting, StartPrepared, StartUndone, MatchStarted, CountdownStarted, CountdownCancelled),
    *(RoundStarted, BoardChanged, RoundEnded, MatchEnded, PlayerMoved, TeamsChanged),
    PlayerErased,
)
NEWS = ("presence", "spectators", "typing", "reaction", "clock", "poll", "refresh", "crowd")
"""What viewers are told that is no fact, and so is not stored."""
