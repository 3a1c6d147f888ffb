"""How each fact changes a room's state. Nothing else does."""

from typing import TypeVar

from msgspec.structs import replace

from playhall import days
from playhall.game import Event, Fact, Game, PlayerId
from playhall.room import awards, facts
from playhall.room.club import Club
from playhall.room.state import Former, Recording, Seat, State

E = TypeVar("E", bound=Fact)

CHAT_KEPT = 30
ROUNDS_REPORTED = 100
PEOPLE_REMEMBERED = 250
"""Of those who have left, been kicked or been muted. The longest ago are forgotten first."""


def apply(state: State, fact: Fact, now: int) -> None:
    if type(fact) in _OURS:
        _apply_ours(state, fact)
        if state.settings.daily:
            _apply_to_club(state, fact)
    else:
        state.game.apply(fact)
    if isinstance(fact, Event):
        state.seq += 1
        recording = state.recording
        if recording is not None and state.started is not None and type(fact) not in _NO_REPLAY:
            recording.times.append(max(0, (state.paused_at or now) - state.started))
            recording.events.append(fact.for_replay())


_OURS = {*facts.PLAIN_FACTS, *facts.FACTS_WITH_A_GAME}
_NO_REPLAY = _OURS - {facts.RoundStarted, facts.PlayerJoined, facts.PlayerLeft, facts.SatOut}


def _apply_ours(state: State, fact: Fact) -> None:
    match fact:
        case facts.PlayerJoined():
            _seat(state, fact)
        case facts.PlayerLeft():
            _unseat(state, fact)
        case facts.Readmitted():
            state.barred_devices = []
        case facts.HostChanged(player, absent):
            state.host, state.absent_host = player, absent
        case facts.SatOut():
            _sit_out(state, fact)
        case facts.Readied(player, ready):
            state.seats[player].ready = ready
        case facts.Renamed():
            _rename(state, fact)
        case facts.TokenAdded(player, _, digest):
            state.seats[player].more_digests += (digest,)
        case facts.TokensCancelled(player, kept):
            state.seats[player].digest, state.seats[player].more_digests = kept, ()
        case facts.AnswerShown(player):
            state.saw_answer.append(player)
        case facts.PauseChanged(paused_at):
            state.paused_at = paused_at
        case facts.GameChanged():
            _change_game(state, fact)
        case facts.Configured():
            state.settings = fact.own
        case facts.PlaylistSet(playlist):
            state.playlist = playlist
        case facts.RoundsSkipped(skipped):
            state.skipped = skipped
        case facts.QuickPlayed():
            state.quick = True
        case facts.Starting(starts):
            state.starts = starts
        case facts.BotOffered():
            state.bot_offered = True
        case facts.MatchStarted():
            state.played, state.champions, state.standings = 0, None, None
            state.skipped, state.feats, state.awards = [], [], []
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
        case facts.MatchEnded(winners, standings, given):
            state.champions, state.standings, state.awards = winners, standings, given
        case facts.Said():
            state.chat = [*state.chat, fact][-CHAT_KEPT:]
        case facts.Muted():
            _mute(state, fact)
        case facts.ClocksShifted(milliseconds):
            _shift(state, milliseconds)


def _apply_to_club(state: State, fact: Fact) -> None:
    club = state.club = state.club or (Club() if isinstance(fact, facts.DayBegan) else None)
    if club is None:
        return
    match fact:
        case facts.DayBegan(day, view):
            club.day, club.ends = day, view["ends"]
            club.champions, club.previous = view["champions"], view["previous"]
            state.game, state.next_game = state.coming_game, None
        case facts.NextGameChosen(game):
            state.next_game = game
        case facts.Played(at):
            club.played_at = at
        case facts.Scored(player, guesses):
            club.members.setdefault(player, club.member(player)).add(club.day, guesses)
            state.chat = [_heard_also_by(player, said) for said in state.chat]
        case facts.TokenAdded(player, by) if by != player:
            club.links[player] = {"by": by, "day": days.written(club.day)}
        case facts.PlayerLeft(player, kicked):
            club.forget(player, kicked=kicked)


def _heard_also_by(player: PlayerId, said: facts.Said) -> facts.Said:
    return said if said.heard_by is None else replace(said, heard_by=[*said.heard_by, player])


def _seat(state: State, fact: facts.PlayerJoined) -> None:
    state.arrivals += 1
    state.names[fact.player] = fact.name
    state.seats[fact.player] = Seat(fact.bot, fact.digest, device=fact.device)
    if state.host is None and fact.bot is None:
        state.host = fact.player
    if state.phase == "playing":
        state.game.joined_round(fact.player)


def _unseat(state: State, fact: facts.PlayerLeft) -> None:
    name, seat = state.names.pop(fact.player), state.seats.pop(fact.player)
    state.former[fact.player] = Former(name, seat.bot)
    if len(state.former) > PEOPLE_REMEMBERED:
        del state.former[next(iter(state.former))]
    if fact.kicked:
        _remove_messages(state, fact.player)
        for digest in seat.digests:
            _remember(state.kicked_tokens, digest)
    if fact.barred:
        _remember(state.barred_devices, seat.device)
    if fact.player in state.out:
        state.out.remove(fact.player)
    elif state.phase == "playing":
        state.game.left_round(fact.player)
    for game in (state.game, *state.other_games):
        game.left_room(fact.player)


def _sit_out(state: State, fact: facts.SatOut) -> None:
    if fact.out:
        state.out.append(fact.player)
    else:
        state.out.remove(fact.player)
    if state.phase == "playing":
        (state.game.left_round if fact.out else state.game.joined_round)(fact.player)


def _rename(state: State, fact: facts.Renamed) -> None:
    """The old name may have been rude, so it also goes from the chat and the coming replay."""

    def renamed(event: E) -> E:
        named = isinstance(event, facts.Said | facts.PlayerJoined) and event.player == fact.player
        return replace(event, name=fact.name) if named else event

    state.names[fact.player] = fact.name
    state.chat = list(map(renamed, state.chat))
    if recording := state.recording:
        recording.players = list(map(renamed, recording.players))
        recording.events = list(map(renamed, recording.events))


def _remove_messages(state: State, player: PlayerId) -> None:
    state.chat = [said for said in state.chat if said.player != player]


def _mute(state: State, fact: facts.Muted) -> None:
    seat = state.seats[fact.player]
    seat.muted = fact.muted
    state.muted_devices = [device for device in state.muted_devices if device != seat.device]
    if fact.muted:
        _remember(state.muted_devices, seat.device)
        _remove_messages(state, fact.player)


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
    state.former, state.saw_answer = {}, []
    for seat in state.seats.values():
        seat.ready = False
    seated = [(player, state.seats[player]) for player in state.players]
    state.recording = Recording(
        [facts.PlayerJoined(p, state.names[p], seat.bot, "") for p, seat in seated]
    )


def _end_round(state: State, fact: facts.RoundEnded) -> None:
    state.phase, state.result = "finished", fact
    state.started = state.deadline = state.recording = None
    state.played += 1
    state.replays = [*state.replays, fact.replay][-ROUNDS_REPORTED:]
    if fact.whispers:
        state.chat = [
            said if said.heard_by is None else replace(said, heard_by=None, opened=True)
            for said in state.chat
        ]
    for player, points in fact.points.items():
        if player in state.seats:
            state.seats[player].score += points
    state.scores = state.present_scores()
    state.feats = awards.tally([*state.feats, *fact.feats], state.seats)


def _shift(state: State, milliseconds: int) -> None:
    for clock in ("ends", "started", "deadline", "starts", "paused_at"):
        if (time := getattr(state, clock)) is not None:
            setattr(state, clock, time + milliseconds)
