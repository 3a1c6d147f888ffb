"""All that is stored of a room, and how each fact changes it."""

from typing import Any, Generic, TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from playhall.games.game import Game, Level
from playhall.games.messages import Event, Fact, Json, PlayerId
from playhall.room import facts
from playhall.room.facts import G, Phase
from playhall.room.settings import RoomSettings

F = TypeVar("F", bound=Fact)
A = TypeVar("A", bound=Game)

CHAT_KEPT = 30
PEOPLE_REMEMBERED = 250
"""Of those who have left, been kicked or been muted. The longest ago are forgotten first."""


class Seat(Struct, gc=False):
    bot: Level | None
    digest: str
    score: int = 0
    muted: bool = False
    device: str = ""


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
    def between_rounds(self) -> bool:
        return self.phase in ("lobby", "finished")

    def humans(self) -> list[PlayerId]:
        return [player for player, seat in self.seats.items() if seat.bot is None]


State = Stored[Game, Any, Game]


def apply(state: State, fact: Fact, now: int) -> None:
    if type(fact) in _OURS:
        _apply_ours(state, fact)
    else:
        state.game.apply(fact)
    if isinstance(fact, Event):
        state.seq += 1
        recording = state.recording
        if recording is not None and state.started is not None and type(fact) not in _NO_REPLAY:
            recording.times.append(max(0, now - state.started))
            recording.events.append(fact)


_OURS = {*facts.PLAIN_FACTS, *facts.FACTS_WITH_A_GAME}
_NO_REPLAY = _OURS - {facts.RoundStarted, facts.PlayerJoined, facts.PlayerLeft}


def _apply_ours(state: State, fact: Fact) -> None:
    match fact:
        case facts.PlayerJoined():
            _seat(state, fact)
        case facts.PlayerLeft():
            _unseat(state, fact)
        case facts.Readmitted():
            state.barred_devices = []
        case facts.HostChanged(player):
            state.host = player
        case facts.GameChanged():
            _change_game(state, fact)
        case facts.Configured():
            state.settings = fact.own
        case facts.QuickPlayed():
            state.quick = True
        case facts.Starting(starts):
            state.starts = starts
        case facts.BotOffered():
            state.bot_offered = True
        case facts.MatchStarted():
            state.played, state.champions, state.standings = 0, None, None
            for seat in state.seats.values():
                seat.score = 0
        case facts.CountdownStarted(ends):
            state.phase, state.ends = "countdown", ends
            state.starts, state.bot_offered = None, False
        case facts.CountdownCancelled(phase):
            state.phase, state.ends = phase, None
        case facts.RoundStarted():
            _start_round(state, fact)
        case facts.ClockStarted(deadline):
            state.deadline = deadline
        case facts.RoundEnded():
            _end_round(state, fact)
        case facts.MatchEnded(winners, standings):
            state.champions, state.standings = winners, standings
        case facts.Said():
            state.chat = [*state.chat, fact][-CHAT_KEPT:]
        case facts.Muted():
            _mute(state, fact)
        case facts.Paused(milliseconds):
            _shift(state, milliseconds)


def _seat(state: State, fact: facts.PlayerJoined) -> None:
    state.arrivals += 1
    state.names[fact.player] = fact.name
    state.seats[fact.player] = Seat(fact.bot, fact.digest, device=fact.device)
    if state.host is None and fact.bot is None:
        state.host = fact.player
    if state.phase == "playing":
        state.game.player_joined(fact.player)


def _unseat(state: State, fact: facts.PlayerLeft) -> None:
    name, seat = state.names.pop(fact.player), state.seats.pop(fact.player)
    state.former[fact.player] = Former(name, seat.bot)
    if len(state.former) > PEOPLE_REMEMBERED:
        del state.former[next(iter(state.former))]
    if fact.kicked:
        _remember(state.kicked_tokens, seat.digest)
    if fact.barred:
        _remember(state.barred_devices, seat.device)
    state.game.player_left(fact.player, playing=state.phase == "playing")
    for game in state.other_games:
        game.player_left(fact.player, playing=False)


def _mute(state: State, fact: facts.Muted) -> None:
    seat = state.seats[fact.player]
    seat.muted = fact.muted
    state.muted_devices = [device for device in state.muted_devices if device != seat.device]
    if fact.muted:
        _remember(state.muted_devices, seat.device)


def _remember(digests: list[str], digest: str) -> None:
    if digest:
        digests.append(digest)
        del digests[:-PEOPLE_REMEMBERED]


def _change_game(state: State, fact: facts.GameChanged[Game]) -> None:
    game, earlier = fact.game, [state.game, *state.other_games]
    if isinstance(fact, facts.GameChangedInPart):
        game.restore_shared(earlier)
    if type(game) is not type(state.game):
        state.phase, state.result = "lobby", None
    state.game = game
    state.other_games = [other for other in earlier if type(other) is not type(game)]


def _start_round(state: State, fact: facts.RoundStarted) -> None:
    state.phase, state.round = "playing", fact.round
    state.started, state.deadline = fact.started, fact.deadline
    state.ends = state.starts = state.result = None
    state.quick = state.bot_offered = False
    state.former = {}
    seated = state.seats.items()
    state.recording = Recording(
        [facts.PlayerJoined(p, state.names[p], seat.bot, "") for p, seat in seated]
    )


def _end_round(state: State, fact: facts.RoundEnded) -> None:
    state.phase, state.result = "finished", fact
    state.started = state.deadline = state.recording = None
    state.played += 1
    if fact.whispers:
        state.chat = [
            said if said.heard_by is None else replace(said, heard_by=None, opened=True)
            for said in state.chat
        ]
    for player, points in fact.points.items():
        if player in state.seats:
            state.seats[player].score += points
    state.scores = {player: seat.score for player, seat in state.seats.items()}


def _shift(state: State, milliseconds: int) -> None:
    for clock in ("ends", "started", "deadline", "starts"):
        if (time := getattr(state, clock)) is not None:
            setattr(state, clock, time + milliseconds)
