"""A round from its start to its end: the countdown, the moves and the clock."""

from collections.abc import Hashable
from functools import cache

import msgspec

from playhall.game import (
    Game,
    Json,
    Move,
    PlayerId,
    Polls,
    Preparation,
    Question,
    Questions,
    Refusal,
    Work,
    tag_of,
)
from playhall.room import boards, facts, naming, results, switching, tokens, views
from playhall.room.commands import RawMove, Start, read_command
from playhall.room.games import encode
from playhall.room.records import Ending
from playhall.room.room import WHOLE_ROOM, Room
from playhall.room.state import State

_STEPS_AT_ONCE = 20  # A game that needs no pause must still let other rooms be served.


def start(room: Room, player: PlayerId, command: Start) -> None:
    room.require_host(player)
    state = room.state
    alone = state.phase == "playing" and len(state.seats) == 1
    if not (state.between_rounds or alone):
        raise Refusal("wrong_phase", "A round is already under way.")
    if refusal := state.mode.why_no_round(room):
        raise refusal
    cut_short(room)
    if not state.mode.why_no_round(room):  # The round that was cut short may have been the last.
        count_down(room)


def count_down(room: Room) -> None:
    state = room.state
    room.emit(facts.StartPrepared())
    if state.podium:
        room.emit(facts.MatchStarted())
    state.mode.before_round(room)
    if state.settings.auto_start is not None:  # Being ready once more shortens the countdown.
        room.emit(*(facts.Readied(p, False) for p, seat in state.seats.items() if seat.ready))
    if seconds := state.game.settings.countdown:
        room.emit(facts.CountdownStarted(room.now + seconds * 1000))
    else:
        deal(room)


def deal(room: Room) -> None:
    game = room.state.game
    room.emit(*game.deal(room.context()))
    deadline = None if (seconds := game.seconds_left()) is None else room.now + seconds * 1000
    dealt, number = boards.of_everyone(room), room.state.round + 1
    room.boards_sent = None if game.has_reducer else dealt
    room.emit(facts.RoundStarted(number, room.now, deadline, dealt.board, dealt.own_boards))


def read_move(state: State, move: RawMove) -> Move:
    """The move as the present game defines it, or a refusal."""
    try:
        if kind := _moves_by_tag(type(state.game)).get(move["type"]):
            return read_command(kind, move)
        raise Refusal("bad_message", f"That is not a move in {state.game_name}.")
    except Refusal:  # It may be a late move of the game before.
        meant_for = move.get("round")
        if not meant_for or (meant_for == state.round and state.phase == "playing"):
            raise
    raise Refusal("stale", "That move was meant for another round.")


@cache
def _moves_by_tag(game: type[Game]) -> dict[str, type[Move]]:
    return {tag_of(move): move for move in game.moves}


def move(room: Room, player: PlayerId, command: Move, *, helped: bool = False) -> None:
    state = room.state
    _require_round(room, command)
    game, decide = state.game, state.game.play
    if command.between_rounds:
        if state.phase == "playing" and isinstance(game, Preparation):
            decide = game.reconsider
    elif player in state.out:
        raise Refusal("not_allowed", "You are sitting out.", reason="out")
    elif state.paused_at is not None:
        raise Refusal("wrong_phase", "The host has paused the game.", reason="paused")
    if command.between_rounds or command.repeatable:  # Unlike other moves, these have no end.
        room.require_rate(player, "choice")
    _require_clean_name(state, player, command)
    decided = decide(player, command, room.context())
    if not helped:
        tokens.cancel_helped(room, player)
    room.emit(*decided)
    state.mode.after_move(room, player)


def _require_clean_name(state: State, player: PlayerId, command: Move) -> None:
    """The seat's own name passes, since the host may have given it."""
    if (name := command.given_name) and name != state.names[player]:
        naming.require_clean(state, name)


def choose_ahead(room: Room, player: PlayerId, move: RawMove, *, helped: bool) -> bool:
    """Take a choice for a game that is still to come, if that is what this move is."""
    state, games = room.state, room.rulebook.games
    for name in state.mode.coming_games():
        game = games.get(name)
        kind = _moves_by_tag(game).get(move["type"]) if game else None
        if kind and kind.between_rounds and name != state.game_name:
            room.require_rate(player, "choice")
            coming = games.load(name, state.other_games.get(name))
            _require_clean_name(state, player, choice := read_command(kind, move))
            for fact in coming.play(player, choice, room.context()):
                coming.apply(fact)
            if isinstance(coming, Preparation):
                coming.forget_all_but(state.seats)
            if not helped:
                tokens.cancel_helped(room, player)
            room.emit(facts.GameSetAside(name, encode(coming)))
            return True
    return False


def vote(room: Room, voter: Hashable, command: Move) -> None:
    """Count a spectator's move. It is news, so a crowd's votes cost the store nothing."""
    _require_round(room, command)
    assert isinstance(room.state.game, Polls)
    room.spectators.vote(voter, room.state.round, room.state.game.vote_in(command))


def _require_round(room: Room, command: Move) -> None:
    if command.round is not None and command.round != room.state.round:
        raise Refusal("stale", "That move was meant for another round.")
    if not command.between_rounds and room.state.phase != "playing":
        raise Refusal("stale" if command.round else "wrong_phase", "No round is in play.")


def ask(room: Room, viewer: PlayerId | None, question: Question) -> Work[Json]:
    state = room.state
    if question.round is not None and question.round != state.round:
        raise Refusal("stale", "That question was about another round.")
    state.mode.require_allowed(state, viewer, question)
    room.require_rate(room.require_seat(viewer) if viewer else WHOLE_ROOM, "question")
    assert isinstance(state.game, Questions)
    return state.game.answer(viewer, question, room.context(), playing=state.phase == "playing")


def keep_time(room: Room) -> int | None:
    """Do what is due in the countdown or the round, and say when the next thing is."""
    state = room.state
    if state.paused_at is not None:
        if state.seats:
            return None
        resume(room)  # Nobody is left who could.
    if state.ends is not None:
        if len(state.players) < state.game.settings.fewest_players:
            _cancel_start(room, by_host=False)
        elif room.now < state.ends:
            return state.ends
        else:
            deal(room)
    return None if state.started is None else _play_on(room, state.started)


def _play_on(room: Room, started: int) -> int | None:
    game, deadline, context = room.state.game, room.state.deadline, room.context()
    for _ in range(_STEPS_AT_ONCE):
        left = game.seconds_left()
        if left is not None and (deadline is None or deadline > room.now + left * 1000):
            deadline = _set_clock(room, left)
        is_over = bool(context.players) and game.is_over(context)
        if is_over or not context.players or (deadline and room.now >= deadline):
            ending: Ending = "finished" if is_over else "time" if context.players else "abandoned"
            results.end_round(room, game.outcome(), ending)
            return None
        due = game.due(context)
        if due is None:
            return deadline
        if due > context.now:
            return min(started + due, deadline or started + due)
        if not (happened := game.advance(context)):
            return deadline
        room.emit(*happened)
    return room.now


def _set_clock(room: Room, seconds: int) -> int:
    room.emit(facts.ClockStarted(deadline := room.now + seconds * 1000))
    room.output.tell(room.clock_news())
    return deadline


def resume(room: Room) -> None:
    """End a pause, if there is one, and give the clocks back its time."""
    if (since := room.state.paused_at) is not None:
        room.emit(facts.ClocksShifted(max(0, room.now - since)), facts.PauseChanged(None))
        room.output.tell(room.clock_news())


def cut_short(room: Room) -> None:
    """End whatever is under way: a pause, and a countdown or a round."""
    resume(room)
    state = room.state
    if state.phase == "countdown":
        _cancel_start(room, by_host=True)
    elif state.phase == "playing":
        results.end_round(room, state.game.outcome(stopped=True), "host")


def _cancel_start(room: Room, *, by_host: bool) -> None:
    """Go back to the game, the result and the scores that the room had before the start."""
    state, rulebook = room.state, room.rulebook
    if before := state.before_start:
        present = state.game_name, views.game_settings(state)
        if game := rulebook.games.get(before.game):
            settings = msgspec.convert(before.settings, type(game().settings))
            switching.change_game(room, game, settings)
        if (state.game_name, views.game_settings(state)) != present:
            switching.announce(room, present[0])
        room.emit(facts.StartUndone())
    phase: facts.Phase = "finished" if state.result else "lobby"
    room.emit(facts.CountdownCancelled(phase, views.last_result(state, rulebook.modes), by_host))
