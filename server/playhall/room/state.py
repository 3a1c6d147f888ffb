"""All that is stored of a room."""

from typing import Any, Generic, TypeVar

from msgspec import Struct, field

from playhall.game import Fact, Feat, Game, Json, Level, PlayerId
from playhall.room import facts
from playhall.room.club import Club
from playhall.room.facts import G, Phase
from playhall.room.settings import Playlist, RoomSettings

F = TypeVar("F", bound=Fact)
A = TypeVar("A", bound=Game)


class Seat(Struct, gc=False):
    bot: Level | None
    digest: str
    score: int = 0
    muted: bool = False
    device: str = ""
    ready: bool = False
    more_digests: tuple[str, ...] = ()
    """Of the tokens that were made for other devices."""

    @property
    def digests(self) -> list[str]:
        return [self.digest, *self.more_digests]


class Former(Struct, frozen=True, gc=False):
    """Someone who has left, and may still be on the board or the podium."""

    name: str
    bot: Level | None


class Recording(Struct, Generic[F]):
    """The round in play, on its way to becoming a replay."""

    players: list[facts.PlayerJoined] = []
    times: list[int] = []
    events: list[F] = []


class Stored(Struct, Generic[G, F, A]):
    """The field names are the stored format: add fields with defaults, never rename.

    `G` is the present game, `F` any of its facts or the room's, and `A` any game.
    """

    game: G
    settings: RoomSettings
    seq: int = 0
    arrivals: int = 0
    names: dict[PlayerId, str] = {}
    seats: dict[PlayerId, Seat] = {}
    host: PlayerId | None = None
    phase: Phase = "lobby"
    round: int = 0
    ends: int | None = None
    started: int | None = None
    deadline: int | None = None
    result: facts.RoundEnded | None = None
    played: int = 0
    champions: list[PlayerId] | None = None
    quick: bool = False
    starts: int | None = None
    bot_offered: bool = False
    chat: list[facts.Said] = []
    recording: Recording[F] | None = field(default=None, name="reel")
    other_games: list[A] = []
    """As they were left, the latest first."""
    scores: dict[PlayerId, int] | None = None
    """As they were when the round of `result` ended."""
    standings: list[Json] | None = None
    """As they were when the match ended."""
    former: dict[PlayerId, Former] = {}
    """Who has left since the last round began."""
    out: list[PlayerId] = []
    """Who keeps a seat but plays no round."""
    saw_answer: list[PlayerId] = []
    """Who has been shown the answer of the round in play, while sitting out."""
    absent_host: PlayerId | None = None
    """Whom the present host is standing in for."""
    paused_at: int | None = None
    replays: list[str] = []
    """Of the latest rounds, the oldest first."""
    playlist: Playlist = []
    skipped: list[int] = []
    """The places in the playlist that this match leaves out."""
    feats: list[Feat] = []
    """Each player's best in this match, for each award."""
    awards: list[Json] = []
    """Of the match that has ended."""
    club: Club | None = None
    next_game: A | None = None
    """In a club, the game as its host has changed it for tomorrow."""
    # Digests:
    kicked_tokens: list[str] = []
    barred_devices: list[str] = []
    muted_devices: list[str] = []

    @property
    def capacity(self) -> int:
        return min(self.game.seats, self.settings.seats or self.game.seats)

    @property
    def is_locked(self) -> bool:
        """An empty room is open, because it has no host who could unlock it."""
        return self.settings.locked and bool(self.seats)

    @property
    def coming_game(self) -> Game:
        """The game that the next round will be played by."""
        return self.next_game or self.game

    @property
    def between_rounds(self) -> bool:
        return self.phase in ("lobby", "finished")

    @property
    def rounds_left(self) -> int | None:
        """In the match, counting the round in play."""
        rounds = self.settings.rounds
        return rounds and max(0, rounds - self.played - len(self.skipped))

    @property
    def players(self) -> dict[PlayerId, str]:
        """The names of those who do not sit out."""
        if not self.out:
            return self.names
        return {player: name for player, name in self.names.items() if player not in self.out}

    def present_scores(self) -> dict[PlayerId, int]:
        """Someone who sits out is in no result, but loses no points that were won before."""
        seats = self.seats.items()
        return {
            player: seat.score for player, seat in seats if seat.score or player not in self.out
        }

    def humans(self) -> list[PlayerId]:
        return [player for player, seat in self.seats.items() if seat.bot is None]


State = Stored[Game, Any, Game]
