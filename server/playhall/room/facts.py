"""What can happen to a room. docs/protocol.md describes the events among them."""

from collections.abc import Mapping
from typing import Generic, Literal, TypeVar

from playhall.games.game import Game, Level
from playhall.games.messages import Event, Fact, Json, PlayerId
from playhall.room.settings import RoomSettings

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

    shown = ("player",)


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
    """In a round whose clock waited for something, such as the setter's word."""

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

    def result(self) -> Json:
        result = {"winners": self.winners, "points": self.points, "replay": self.replay}
        return result if self.answer is None else {**result, "answer": self.answer}

    def public(self) -> Json:
        form = {**super().public(), **self.result()}
        return form | {"whispers": self.whispers} if self.whispers else form

    shown = ("round", "board")


class MatchEnded(Event, frozen=True, tag="match_ended"):
    winners: list[PlayerId]
    standings: list[Json]

    shown = ("winners", "standings")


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
            return {**super().public(), "whisper": self.opened, "text": self.text}
        return {**super().public(), "whisper": True}

    def private(self) -> Mapping[PlayerId, Json]:
        return {player: {"text": self.text} for player in self.heard_by or ()}


class Muted(Event, frozen=True, tag="muted"):
    player: PlayerId
    muted: bool

    shown = ("player", "muted")


class Paused(Fact, frozen=True, tag="paused"):
    """No server ran the room for this long, and its clocks must not count it."""

    milliseconds: int


PLAIN_FACTS = (
    PlayerJoined,
    PlayerLeft,
    Readmitted,
    HostChanged,
    Configured,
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
    Paused,
)
FACTS_WITH_A_GAME = (GameChanged, GameChangedInPart)
"""Their stored form depends on the games."""

NEWS = ("presence", "spectators", "typing", "reaction", "clock")
"""What viewers are told that is no fact, and so is not stored."""
