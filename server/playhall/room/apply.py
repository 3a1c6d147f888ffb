"""How each fact changes a room's state. Nothing else does."""

from typing import TypeVar

from msgspec.structs import replace

from playhall.game import Event, Fact, Joined, PlayerId, Preparation, Withdrew
from playhall.game.words import WordDealt
from playhall.room import awards, facts
from playhall.room.games import Games, change_settings, encode
from playhall.room.state import Former, ReplayDraft, Seat, State

E = TypeVar("E", bound=Fact)

CHAT_KEPT = 30
PEOPLE_REMEMBERED = 250
"""Of those who have left, been kicked or been muted. The longest ago are forgotten first."""


def apply(state: State, fact: Fact, now: int, games: Games) -> None:
    kind = type(fact)
    if kind in _OURS:
        _apply_ours(state, fact, games)
        state.mode.apply(state, fact)
    elif kind in state.mode.facts:
        state.mode.apply(state, fact)
    else:
        state.game.apply(fact)
    if isinstance(fact, Event):
        state.seq += 1
        if kind in state.game.facts or kind in _REPLAYED:
            add_to_replay(state, fact.for_replay(), now)


def add_to_replay(state: State, event: object, now: int) -> None:
    if state.replay is not None and state.started is not None:
        state.replay.times.append(max(0, (state.paused_at or now) - state.started))
        state.replay.events.append(event)


_OURS = set(facts.FACTS)
_REPLAYED = {facts.RoundStarted, facts.PlayerJoined, facts.PlayerLeft, facts.SatOut}


def _apply_ours(state: State, fact: Fact, games: Games) -> None:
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
        case facts.Chosen(choices, settings):
            state.choices, state.settings = choices, settings
        case facts.ModeChanged(mode):
            state.mode = mode
        case facts.GameChanged():
            _change_game(state, fact, games)
        case facts.ListChanged(words):
            if state.phase == "playing" and not state.words.borrowing:
                state.words.borrow(state.words.own)
            state.words.change(words)
        case facts.ListBorrowed(words):
            state.words.borrow(words)
        case facts.ListReturned():
            state.words.give_back()
        case facts.DeckChanged(name, deck):
            state.words.decks[name] = deck
        case WordDealt(word, afresh=afresh):
            state.words.note_deal(state.game_name, word, afresh=afresh)
            state.game.apply(fact)
        case facts.Starting(starts):
            state.starts = starts
        case facts.MatchStarted():
            state.played, state.feats, state.podium = 0, [], None
            for seat in state.seats.values():
                seat.score = 0
        case facts.CountdownStarted(ends):
            state.phase, state.ends, state.starts = "countdown", ends, None
        case facts.CountdownCancelled(phase):
            state.phase, state.ends = phase, None
        case facts.RoundStarted():
            _start_round(state, fact)
        case facts.ClockStarted(deadline):
            state.deadline = deadline
        case facts.RoundEnded():
            _end_round(state, fact)
        case facts.MatchEnded():
            state.podium = fact
        case facts.Said():
            state.chat = [*state.chat, fact][-CHAT_KEPT:]
        case facts.Muted():
            _mute(state, fact)
        case facts.ClocksShifted(milliseconds):
            _shift(state, milliseconds)


def _seat(state: State, fact: facts.PlayerJoined) -> None:
    state.arrivals += 1
    state.names[fact.player] = fact.name
    state.seats[fact.player] = Seat(fact.bot, fact.digest, device=fact.device)
    if state.host is None and fact.bot is None:
        state.host = fact.player
    if state.phase == "playing":
        state.game.apply(Joined(fact.player))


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
        state.game.apply(Withdrew(fact.player))
    _forget_leavers(state)


def _sit_out(state: State, fact: facts.SatOut) -> None:
    if fact.out:
        state.out.append(fact.player)
    else:
        state.out.remove(fact.player)
    if state.phase == "playing":
        state.game.apply(Withdrew(fact.player) if fact.out else Joined(fact.player))


def _rename(state: State, fact: facts.Renamed) -> None:
    """The old name may have been rude, so it also goes from the chat and the coming replay."""

    def renamed(event: E) -> E:
        named = isinstance(event, facts.Said | facts.PlayerJoined) and event.player == fact.player
        return replace(event, name=fact.name) if named else event

    state.names[fact.player] = fact.name
    state.chat = list(map(renamed, state.chat))
    if draft := state.replay:
        draft.players = list(map(renamed, draft.players))
        draft.events = list(map(renamed, draft.events))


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


def _change_game(state: State, fact: facts.GameChanged, games: Games) -> None:
    if fact.game != state.game_name:
        state.other_games[state.game_name] = encode(state.game)
        state.game = games.load(fact.game, state.other_games.pop(fact.game, None))
        _forget_leavers(state)
        # Only a game that is no longer installed is left in mid-round.
        state.phase, state.result, state.replay = "lobby", None, None
        state.ends = state.started = state.deadline = None
    change_settings(state.game, fact)


def _forget_leavers(state: State) -> None:
    if isinstance(state.game, Preparation):
        state.game.forget_all_but(state.seats)


def _start_round(state: State, fact: facts.RoundStarted) -> None:
    state.phase, state.round = "playing", fact.round
    state.started, state.deadline = fact.started, fact.deadline
    state.ends = state.starts = state.result = None
    state.former, state.saw_answer = {}, []
    for seat in state.seats.values():
        seat.ready = False
    seated = [(player, state.seats[player]) for player in state.players]
    state.replay = ReplayDraft(
        [facts.PlayerJoined(p, state.names[p], seat.bot, "") for p, seat in seated]
    )


def _end_round(state: State, fact: facts.RoundEnded) -> None:
    state.phase, state.result = "finished", fact
    state.started = state.deadline = state.replay = None
    state.played += 1
    if fact.whispers:
        state.chat = [
            said if said.heard_by is None else replace(said, heard_by=None, opened=True)
            for said in state.chat
        ]
    for player, line in fact.record.players.items():
        if player in state.seats:
            state.seats[player].score += line.points
    state.scores = state.present_scores()
    state.feats = awards.tally([*state.feats, *fact.record.feats], state.seats)


def _shift(state: State, milliseconds: int) -> None:
    for clock in ("ends", "started", "deadline", "starts", "paused_at"):
        if (time := getattr(state, clock)) is not None:
            setattr(state, clock, time + milliseconds)
