"""How each fact changes a room's state. Nothing else does."""

from typing import TypeVar

from msgspec import to_builtins
from msgspec.structs import replace

from playhall.game import Event, Fact, Joined, Newcomer, PlayerId, Preparation, Withdrew
from playhall.game.words import WordDealt
from playhall.room import awards, facts
from playhall.room.games import Games, change_settings, encode
from playhall.room.state import BeforeStart, Former, Link, ReplayDraft, Seat, State
from playhall.room.teams import Teams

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
        if kind in state.game.facts or (kind in _REPLAYED and not _cancels_out(state, fact)):
            add_to_replay(state, fact.for_replay(), now)


def add_to_replay(state: State, event: object, now: int) -> None:
    if state.replay is not None and state.started is not None:
        state.replay.times.append(max(0, (state.paused_at or now) - state.started))
        state.replay.events.append(event)


def _cancels_out(state: State, fact: Event) -> bool:
    """Take out of the replay what this undoes, so that idle comings and goings take no room."""
    if (draft := state.replay) is None or not isinstance(fact, facts.PlayerLeft | facts.SatOut):
        return False
    if isinstance(fact, facts.PlayerLeft) and not fact.traceless:
        return False
    own = [n for n, event in enumerate(draft.events) if getattr(event, "player", 0) == fact.player]
    if isinstance(fact, facts.SatOut):
        own = [n for n in own[-1:] if isinstance(draft.events[n], facts.SatOut)]
    for place in reversed(own):
        del draft.events[place], draft.times[place]
    return bool(own)


_OURS = set(facts.FACTS)
_REPLAYED = {facts.RoundStarted, facts.PlayerJoined, facts.PlayerLeft, facts.SatOut}
_REPLAYED |= {facts.BoardChanged}


def _apply_ours(state: State, fact: Fact, games: Games) -> None:
    match fact:
        case facts.PlayerJoined():
            _seat(state, fact)
        case facts.PlayerLeft():
            _unseat(state, fact)
        case facts.PlayerMoved(player, team):
            state.teams.put(player, team, placed=True)
        case facts.TeamsChanged(teams, players, placed):
            names, scores = ([team[part] for team in teams or ()] for part in ("name", "score"))
            ids = state.teams.ids_under(names, state.seq)
            state.teams = Teams(names, scores, dict(players), list(placed), ids)
        case facts.PlayerErased(player):
            _erase(state, player)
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
        case facts.TokenAdded() | facts.TokensCancelled():
            _change_tokens(state.seats[fact.player], fact)
        case facts.SeatRecovered():
            _recover(state, fact, games)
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
        case facts.GameSetAside(game, stored):
            state.other_games[game] = stored.copy()
        case facts.WordsPutFirst(words):
            state.words.put_first(words)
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
        case WordDealt():
            state.words.note_deal(state.game_name, fact)
            state.game.apply(fact)
        case Newcomer():
            state.game.apply(fact)
        case facts.StartPrepared():
            _prepare_start(state)
        case facts.StartUndone():
            _undo_start(state)
        case facts.Starting(starts):
            state.starts = starts
        case facts.MatchStarted():
            state.played, state.feats, state.podium = 0, [], None
            state.teams.reset()
            for seat in state.seats.values():
                seat.score = 0
        case facts.CountdownStarted(ends):
            state.phase, state.ends, state.starts = "countdown", ends, None
        case facts.CountdownCancelled(phase, by_host=by_host):
            state.phase, state.ends, state.held = phase, None, by_host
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
    if fact.team is not None:
        state.teams.put(fact.player, fact.team, placed=fact.placed)
    if state.host is None and fact.bot is None and (state.arrivals == 1 or state.has_heirs):
        state.host = fact.player
    if state.phase == "playing":
        state.game.apply(Joined(fact.player))


def _unseat(state: State, fact: facts.PlayerLeft) -> None:
    name, seat = state.names.pop(fact.player), state.seats.pop(fact.player)
    state.former[fact.player] = Former(name, seat.bot, state.teams.members.get(fact.player))
    state.teams.remove(fact.player)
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
    if state.phase == "playing":
        state.game.apply(Withdrew(fact.player, erased=fact.kicked or fact.traceless))
        state.removed += [fact.player] if fact.kicked else []
    _forget_leavers(state)


def _erase(state: State, player: PlayerId) -> None:
    for by_player in (state.former, state.renamed, state.scores):
        by_player.pop(player, None)
    _remove_messages(state, player)
    # Only a game knows what it keeps of a player, so each begins afresh.
    state.game, state.other_games = type(state.game)(settings=state.game.settings), {}
    state.phase, state.result, state.before_start = "lobby", None, None
    state.saw_answer, state.removed = [], []
    state.feats = [feat for feat in state.feats if feat.player != player]
    if podium := state.podium:
        state.podium = replace(
            podium,
            winners=[each for each in podium.winners if each != player],
            standings=[each for each in podium.standings if each["player"] != player],
            awards=[each for each in podium.awards if each["player"] != player],
        )


def _change_tokens(seat: Seat, fact: facts.TokenAdded | facts.TokensCancelled) -> None:
    if isinstance(fact, facts.TokensCancelled):
        own = [digest for digest in seat.own_digests if digest in fact.kept] or [""]
        seat.digest, seat.more_digests, seat.link = own[0], tuple(own[1:]), None
        seat.helped = tuple(digest for digest in seat.helped if digest in fact.kept)
    elif fact.by != fact.player:
        seat.link = Link(fact.digest, fact.by)
    elif fact.helped:
        seat.helped += (fact.digest,)
    else:
        seat.more_digests += (fact.digest,)


def _recover(state: State, fact: facts.SeatRecovered, games: Games) -> None:
    state.seats[fact.player].link, state.seats[fact.player].helped = None, (fact.digest,)
    others = state.seats.keys() - {fact.player}
    if isinstance(state.game, Preparation):
        state.game.forget_all_but(others)
    for name, stored in state.other_games.items():
        if isinstance(game := games.read(stored), Preparation):
            game.forget_all_but(others)
            state.other_games[name] = encode(game)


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

    state.names[fact.player] = state.renamed[fact.player] = fact.name
    state.renamed = dict([*state.renamed.items()][-PEOPLE_REMEMBERED:])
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


def _prepare_start(state: State) -> None:
    scores = {player: seat.score for player, seat in state.seats.items()}
    game, match = (state.game_name, to_builtins(state.game.settings)), (state.played, state.feats)
    teams = tuple(state.teams.scores)
    state.before_start = BeforeStart(*game, state.result, scores, *match, state.podium, teams)
    state.held = False


def _undo_start(state: State) -> None:
    before, state.before_start = state.before_start, None
    assert before is not None
    state.result = before.result if before.game == state.game_name else None
    state.played, state.feats, state.podium = before.played, before.feats, before.podium
    state.teams.scores = list(before.team_scores)
    for player, seat in state.seats.items():
        seat.score = before.scores.get(player, 0)


def _start_round(state: State, fact: facts.RoundStarted) -> None:
    state.phase, state.round = "playing", fact.round
    state.started, state.deadline = fact.started, fact.deadline
    state.ends = state.starts = state.result = state.before_start = None
    state.former, state.saw_answer, state.removed = {}, [], []
    for seat in state.seats.values():
        seat.ready = False
    state.replay = ReplayDraft([_lined_up(state, player) for player in state.players])


def _lined_up(state: State, player: PlayerId) -> facts.PlayerJoined:
    team = state.teams.members.get(player)
    return facts.PlayerJoined(player, state.names[player], state.seats[player].bot, "", team=team)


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
    state.teams.add(fact.record.teams)
    state.feats = awards.tally([*state.feats, *fact.record.feats], state.seats)


def _shift(state: State, milliseconds: int) -> None:
    for clock in ("ends", "started", "deadline", "starts", "paused_at"):
        if (time := getattr(state, clock)) is not None:
            setattr(state, clock, time + milliseconds)
