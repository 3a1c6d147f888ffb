"""All that is stored of a room, and how each fact changes it."""

from typing import Any, Generic, TypeVar

from msgspec import Struct, field

from playhall.games.game import Game, Level
from playhall.games.messages import Event, Fact, PlayerId
from playhall.room import facts
from playhall.room.facts import G, Phase
from playhall.room.settings import RoomSettings

F = TypeVar("F", bound=Fact)

CHAT_KEPT = 30


class Seat(Struct, gc=False):
    bot: Level | None
    digest: str
    score: int = 0
    muted: bool = False


class Recording(Struct, Generic[F]):
    """The round in play, on its way to becoming a replay."""

    players: list[facts.PlayerJoined] = []
    times: list[int] = []
    events: list[F] = []


class Stored(Struct, Generic[G, F]):
    """The field names are the stored format: add fields with defaults, never rename."""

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

    @property
    def capacity(self) -> int:
        return min(self.game.seats, self.settings.seats or self.game.seats)

    @property
    def between_rounds(self) -> bool:
        return self.phase in ("lobby", "finished")

    def humans(self) -> list[PlayerId]:
        return [player for player, seat in self.seats.items() if seat.bot is None]


State = Stored[Game, Any]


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


_OURS = {*facts.PLAIN_FACTS, facts.GameChanged}
_NO_REPLAY = _OURS - {facts.RoundStarted, facts.PlayerJoined, facts.PlayerLeft}


def _apply_ours(state: State, fact: Fact) -> None:
    match fact:
        case facts.PlayerJoined():
            _seat(state, fact)
        case facts.PlayerLeft(player):
            del state.names[player], state.seats[player]
            state.game.player_left(player, playing=state.phase == "playing")
        case facts.HostChanged(player):
            state.host = player
        case facts.GameChanged(game):
            if type(game) is not type(state.game):
                state.phase, state.result = "lobby", None
            state.game = game
        case facts.Configured():
            state.settings = fact.own
        case facts.QuickPlayed():
            state.quick = True
        case facts.Starting(starts):
            state.starts = starts
        case facts.BotOffered():
            state.bot_offered = True
        case facts.MatchStarted():
            state.played, state.champions = 0, None
            for seat in state.seats.values():
                seat.score = 0
        case facts.CountdownStarted(ends):
            state.phase, state.ends = "countdown", ends
            state.starts, state.bot_offered = None, False
        case facts.CountdownCancelled(phase):
            state.phase, state.ends = phase, None
        case facts.RoundStarted():
            _start_round(state, fact)
        case facts.RoundEnded():
            _end_round(state, fact)
        case facts.MatchEnded(winners):
            state.champions = winners
        case facts.Said():
            state.chat = [*state.chat, fact][-CHAT_KEPT:]
        case facts.Muted(player, muted):
            state.seats[player].muted = muted
        case facts.Paused(milliseconds):
            _shift(state, milliseconds)


def _seat(state: State, fact: facts.PlayerJoined) -> None:
    state.arrivals += 1
    state.names[fact.player] = fact.name
    state.seats[fact.player] = Seat(fact.bot, fact.digest)
    if state.host is None and fact.bot is None:
        state.host = fact.player
    if state.phase == "playing":
        state.game.player_joined(fact.player)


def _start_round(state: State, fact: facts.RoundStarted) -> None:
    state.phase, state.round = "playing", fact.round
    state.started, state.deadline = fact.started, fact.deadline
    state.ends = state.starts = state.result = None
    state.quick = state.bot_offered = False
    seated = state.seats.items()
    state.recording = Recording(
        [facts.PlayerJoined(p, state.names[p], seat.bot, "") for p, seat in seated]
    )


def _end_round(state: State, fact: facts.RoundEnded) -> None:
    state.phase, state.result = "finished", fact
    state.started = state.deadline = state.recording = None
    state.played += 1
    for player, points in fact.points.items():
        if player in state.seats:
            state.seats[player].score += points


def _shift(state: State, milliseconds: int) -> None:
    for clock in ("ends", "started", "deadline", "starts"):
        if (time := getattr(state, clock)) is not None:
            setattr(state, clock, time + milliseconds)
