"""All that is stored of a room."""

from typing import Any, Generic, TypeVar

from msgspec import Raw, Struct, field

from playhall.game import Feat, Game, Json, Level, PlayerId
from playhall.room import facts
from playhall.room.facts import M, Phase
from playhall.room.games import MissingGame, name_of
from playhall.room.mode import Mode
from playhall.room.settings import USUAL_SEATS, Choices, RoomSettings, most_seats
from playhall.room.teams import Teams
from playhall.room.words import Words

G = TypeVar("G")
F = TypeVar("F")


MOST_OVER_CAPACITY = 14
"""Those who sit out use none of the game's seats, but a room cannot hold any number of them."""


class Link(Struct, frozen=True, gc=False):
    digest: str
    by: PlayerId


class Seat(Struct, gc=False, omit_defaults=True):
    bot: Level | None
    digest: str
    score: int = 0
    muted: bool = False
    device: str = ""
    ready: bool = False
    more_digests: tuple[str, ...] = ()
    """Of the tokens that were made for other devices."""
    link: Link | None = None
    helped: tuple[str, ...] = ()
    """The digests of the tokens that come from a host's link: see `tokens.py`."""

    @property
    def own_digests(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.digest, *self.more_digests)))

    @property
    def digests(self) -> list[str]:
        return [*self.own_digests, *self.helped]


class Former(Struct, frozen=True, gc=False):
    """Someone who has left, and may still be on the board or the podium."""

    name: str
    bot: Level | None
    team: int | None = None


class ReplayDraft(Struct, Generic[F]):
    """The round in play, on its way to becoming a replay."""

    players: list[facts.PlayerJoined] = []
    times: list[int] = []
    events: list[F] = []


class BeforeStart(Struct, frozen=True):
    """What a start changes before its round begins, for a countdown that is cancelled."""

    game: str
    settings: Json
    result: facts.RoundEnded | None
    scores: dict[PlayerId, int]
    played: int
    feats: list[Feat]
    podium: facts.MatchEnded | None
    team_scores: tuple[float, ...] = ()


class Checkpoint(Struct, Generic[G, F, M]):
    """The field names are the stored format.

    The game `G` and the round's facts `F` are read apart from the rest, because the game may no
    longer be installed. `M` is the mode.
    """

    game: G
    mode: M
    settings: RoomSettings = RoomSettings()
    choices: Choices = field(default_factory=Choices)
    words: Words = field(default_factory=Words)
    other_games: dict[str, Raw] = {}
    """As they were left."""
    seq: int = 0

    arrivals: int = 0
    names: dict[PlayerId, str] = {}
    seats: dict[PlayerId, Seat] = {}
    former: dict[PlayerId, Former] = {}
    """Who has left since the last round began."""
    renamed: dict[PlayerId, str] = {}
    """Who was given a new name, which the report uses even after they have left."""
    out: list[PlayerId] = []
    """Who keeps a seat but plays no round."""
    teams: Teams = field(default_factory=Teams)
    host: PlayerId | None = None
    absent_host: PlayerId | None = None
    """Whom the present host is standing in for."""
    chat: list[facts.Said] = []

    phase: Phase = "lobby"
    round: int = 0
    starts: int | None = None
    ends: int | None = None
    started: int | None = None
    deadline: int | None = None
    paused_at: int | None = None
    saw_answer: list[PlayerId] = []
    """Who has been shown the answer of the round in play, while sitting out."""
    removed: list[PlayerId] = []
    """Whom the host has removed from it."""
    before_start: BeforeStart | None = None
    held: bool = False
    """Whether the host has cancelled the start, so that no round follows by itself."""
    replay: ReplayDraft[F] | None = None
    result: facts.RoundEnded | None = None
    scores: dict[PlayerId, int] = {}
    """As they were when the round of `result` ended."""

    # The match so far, summed from the records of its rounds:
    played: int = 0
    feats: list[Feat] = []
    """Each player's best, for each award."""
    podium: facts.MatchEnded | None = None

    # Digests:
    kicked_tokens: list[str] = []
    barred_devices: list[str] = []
    muted_devices: list[str] = []


class State(Checkpoint[Game, Any, Mode[Any, Any]]):
    @property
    def game_name(self) -> str:
        return name_of(self.game)

    @property
    def is_installed(self) -> bool:
        return type(self.game) is not MissingGame

    @property
    def capacity(self) -> int:
        is_mixed = self.settings.teams or self.mode.coming_games()
        usual = USUAL_SEATS if is_mixed else self.game.seats
        return min(most_seats(type(self.game)), self.settings.seats or usual)

    @property
    def has_heirs(self) -> bool:
        """Whether a player becomes the host when the host has left."""
        return self.mode.has_heirs or self.settings.host_role != "stays"

    @property
    def is_full(self) -> bool:
        most_seated = max(self.capacity, USUAL_SEATS) + MOST_OVER_CAPACITY
        return len(self.players) >= self.capacity or len(self.seats) >= most_seated

    @property
    def is_locked(self) -> bool:
        """An empty room is open, because it has no host who could unlock it."""
        return self.settings.locked and bool(self.seats)

    @property
    def between_rounds(self) -> bool:
        return self.phase in ("lobby", "finished")

    @property
    def rounds_left(self) -> int | None:
        """In the match, counting the round in play."""
        rounds = self.settings.rounds
        return rounds and max(0, rounds - self.played - self.mode.rounds_skipped())

    @property
    def players(self) -> dict[PlayerId, str]:
        """The names of those who do not sit out."""
        if not self.out:
            return self.names
        players = self.names.copy()
        for player in self.out:
            del players[player]
        return players

    @property
    def is_filtered(self) -> bool:
        """Whether viewers are sent less than all that is public."""
        return self.mode.filters or self.settings.is_crowd

    def present_scores(self) -> dict[PlayerId, int]:
        """Someone who sits out is in no result, but loses no points that were won before."""
        seats = self.seats.items()
        return {
            player: seat.score for player, seat in seats if seat.score or player not in self.out
        }

    def humans(self) -> list[PlayerId]:
        return [player for player, seat in self.seats.items() if seat.bot is None]
