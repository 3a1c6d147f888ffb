"""What can happen to a room. docs/protocol.md describes the events among them."""

from collections.abc import Mapping
from typing import Generic, Literal, TypeVar

from playhall.game import Event, Fact, Feat, Game, Json, Level, PlayerId
from playhall.room.settings import Playlist, RoomSettings

G = TypeVar("G", bound=Game)

Phase = Literal["lobby", "countdown", "playing", "finished"]


class PlayerJoined(Event, frozen=True, tag="player_joined"):
    player: PlayerId
    name: str
    bot: Level | None
    digest: str
    device: str = ""

    shown = ("player", "name", "bot")


class PlayerLeft(Event, frozen=True, tag="player_left"):
    player: PlayerId
    kicked: bool
    barred: bool = False
    """Whether the player's browser may not come back."""

    shown = ("player", "kicked")

    def public(self) -> Json:
        return super().public() | {"barred": True} if self.barred else super().public()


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

    shown = ("player", "by")


class TokensCancelled(Event, frozen=True, tag="tokens_cancelled"):
    player: PlayerId
    kept: str
    """The digest of the one token that still works."""

    shown = ("player",)


class AnswerShown(Fact, frozen=True, tag="answer_shown"):
    player: PlayerId


class PauseChanged(Event, frozen=True, tag="pause_changed"):
    paused_at: int | None

    def public(self) -> Json:
        return super().public() | {"paused": self.paused_at is not None}


class GameChanged(Fact, Generic[G], frozen=True, tag="game_changed"):
    """The game under new settings, or another game. It may hold the host's words."""

    game: G


class GameChangedInPart(GameChanged[G], Generic[G], frozen=True, tag="game_changed_in_part"):
    """The same, without the bulky data that the room has stored already."""


class Configured(Event, frozen=True, tag="configured"):
    game: str
    settings: Json
    own: RoomSettings
    players: dict[PlayerId, Json] = {}  # noqa: RUF012
    """What a game that was resumed adds to each player, as a spectator sees it."""
    own_players: dict[PlayerId, dict[PlayerId, Json]] = {}  # noqa: RUF012
    """The same for each viewer who sees more."""

    shown = ("game", "settings")

    def public(self) -> Json:
        return super().public() | {"players": self.players} if self.players else super().public()

    def private(self) -> Mapping[PlayerId, Json]:
        return {viewer: {"players": players} for viewer, players in self.own_players.items()}


class PlaylistSet(Fact, frozen=True, tag="playlist_set"):
    playlist: Playlist


class RoundsSkipped(Event, frozen=True, tag="rounds_skipped"):
    skipped: list[int]
    """The places in the playlist, from 0, whose games do not or did not suit the players."""

    shown = ("skipped",)


class QuickPlayed(Fact, frozen=True, tag="quick_played"):
    """The room was made by quick play, so it starts by itself."""


class Starting(Event, frozen=True, tag="starting"):
    starts: int | None

    shown = ("starts",)


class BotOffered(Event, frozen=True, tag="bot_offered"):
    pass


class MatchStarted(Event, frozen=True, tag="match_started"):
    pass


class CountdownStarted(Event, frozen=True, tag="countdown"):
    ends: int

    shown = ("ends",)


class CountdownCancelled(Event, frozen=True, tag="countdown_cancelled"):
    phase: Phase

    shown = ("phase",)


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


class ClockStarted(Fact, frozen=True, tag="clock_started"):
    """In a round whose clock waited for something, such as the setter's word, or was cut short."""

    deadline: int


class RoundEnded(Event, frozen=True, tag="round_ended"):
    round: int
    winners: list[PlayerId]
    points: dict[PlayerId, int]
    replay: str
    answer: str | None
    board: Json
    whispers: list[str] = []  # noqa: RUF012
    """The texts of the chat's last so many whispers, which everyone may now read."""
    meaning: str | None = None
    places: dict[PlayerId, int] | None = None
    feats: list[Feat] = []  # noqa: RUF012
    credit: str | None = None

    def result(self) -> Json:
        known = {
            "answer": self.answer,
            "meaning": self.meaning,
            "credit": self.credit,
            "places": self.places,
        }
        result = {"winners": self.winners, "points": self.points, "replay": self.replay}
        return result | {name: value for name, value in known.items() if value is not None}

    def public(self) -> Json:
        form = {**super().public(), **self.result()}
        return form | {"whispers": self.whispers} if self.whispers else form

    shown = ("round", "board")


class MatchEnded(Event, frozen=True, tag="match_ended"):
    winners: list[PlayerId]
    standings: list[Json]
    awards: list[Json] = []  # noqa: RUF012

    shown = ("winners", "standings")

    def public(self) -> Json:
        return super().public() | {"awards": self.awards} if self.awards else super().public()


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


class Muted(Event, frozen=True, tag="muted"):
    player: PlayerId
    muted: bool

    shown = ("player", "muted")


class ClocksShifted(Fact, frozen=True, tag="paused"):
    """The room was paused, or had no server, for this long. Its clocks must not count it."""

    milliseconds: int


class DayBegan(Event, frozen=True, tag="day_began"):
    """In a club. The first one founds it."""

    day: int
    club: Json

    shown = ("club",)


class Played(Fact, frozen=True, tag="played"):
    """The time from which a club's age counts. It must read the same after a restart."""

    at: int


class Scored(Event, frozen=True, tag="scored"):
    """A member of a club has finished the day."""

    player: PlayerId
    guesses: int
    row: Json
    solution: Json
    whispers: list[str]
    """The texts of the chat's last so many whispers, which the member may now read."""

    shown = ("player", "row")

    def private(self) -> Mapping[PlayerId, Json]:
        return {self.player: {"solution": self.solution, "whispers": self.whispers}}


class NextGameChosen(Fact, Generic[G], frozen=True, tag="next_game_chosen"):
    game: G


PLAIN_FACTS = (
    PlayerJoined,
    PlayerLeft,
    Readmitted,
    HostChanged,
    SatOut,
    Readied,
    Renamed,
    TokenAdded,
    TokensCancelled,
    AnswerShown,
    PauseChanged,
    Configured,
    PlaylistSet,
    RoundsSkipped,
    QuickPlayed,
    Starting,
    BotOffered,
    MatchStarted,
    CountdownStarted,
    CountdownCancelled,
    RoundStarted,
    ClockStarted,
    RoundEnded,
    MatchEnded,
    Said,
    Muted,
    ClocksShifted,
    DayBegan,
    Played,
    Scored,
)
FACTS_WITH_A_GAME = (GameChanged, GameChangedInPart, NextGameChosen)
"""Their stored form depends on the games."""

NEWS = ("presence", "spectators", "typing", "reaction", "clock", "poll")
"""What viewers are told that is no fact, and so is not stored."""
