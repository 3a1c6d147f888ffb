"""Rounds and matches: starting, moving, the clock, and the end."""

from collections.abc import Hashable
from functools import cache
from itertools import chain

from msgspec.structs import replace

from playhall.game import Game, Move, Outcome, PlayerId, Question, Refusal, Work, tag_of
from playhall.room import awards, facts, playlist, scoring, views
from playhall.room.commands import RawMove, Start, read_command
from playhall.room.room import Room
from playhall.room.state import State

_STEPS_AT_ONCE = 20  # A game that needs no pause must still let other rooms be served.
_SPECTATORS = ""  # They share one rate, as if they were one seat.


def start(room: Room, player: PlayerId, command: Start) -> None:
    room.require_host(player)
    state = room.state
    alone = state.phase == "playing" and len(state.seats) == 1
    if not (state.between_rounds or alone):
        raise Refusal("wrong_phase", "A round is already under way.")
    if not can_start(state):
        raise _why_not(state)
    cut_short(room)
    if can_start(state):  # The round that was cut short may have been a playlist's last for one.
        count_down(room)


def can_start(state: State) -> bool:
    if state.playlist:
        return bool(playlist.playable(state))
    return len(state.players) >= state.game.fewest_players


def _why_not(state: State) -> Refusal:
    if state.playlist:
        message = "No round that is left of the playlist suits this many players."
        return Refusal("not_enough_players", message, reason="playlist")
    fewest = state.game.fewest_players
    message = f"This game needs {fewest} players. Invite a friend or add a bot."
    return Refusal("not_enough_players", message, fewest=fewest)


def count_down(room: Room) -> None:
    state = room.state
    if state.champions is not None:
        room.record(facts.MatchStarted())
    if state.playlist:
        playlist.advance(room)
    if state.settings.auto_start is not None:  # Being ready once more shortens the countdown.
        room.record(*(facts.Readied(p, False) for p, seat in state.seats.items() if seat.ready))
    if seconds := room.state.game.countdown:
        room.record(facts.CountdownStarted(room.now + seconds * 1000))
    else:
        deal(room)


def deal(room: Room) -> None:
    game = room.state.game
    room.record(*game.deal(room.context()))
    deadline = room.now + game.seconds * 1000 if game.seconds and game.clock_has_begun else None
    public = game.board(None)
    own = {seat: board for seat in room.state.seats if (board := game.board(seat)) != public}
    room.record(facts.RoundStarted(room.state.round + 1, room.now, deadline, public, own))


def read_move(game: Game, move: RawMove) -> Move:
    """The move as this game defines it, or a refusal."""
    kind = _moves_by_tag(type(game)).get(move["type"])
    if kind is None:
        raise Refusal("bad_message", f"That is not a move in {tag_of(game)}.")
    return read_command(kind, move)


def stale_or(refusal: Refusal, state: State, meant_for: object) -> Refusal:
    """A move that this game cannot read may be a late one of the game before."""
    if not meant_for or (meant_for == state.round and state.phase == "playing"):
        return refusal
    return Refusal("stale", "That move was meant for another round.")


@cache
def _moves_by_tag(game: type[Game]) -> dict[str, type[Move]]:
    return {tag_of(move): move for move in game.moves}


def move(room: Room, player: PlayerId, command: Move) -> None:
    state = room.state
    _require_round(room, command)
    if command.between_rounds:
        decide = state.game.reconsider if state.phase == "playing" else state.game.play
    elif player in state.out:
        raise Refusal("not_allowed", "You are sitting out.", reason="out")
    elif state.paused_at is not None:
        raise Refusal("wrong_phase", "The host has paused the game.", reason="paused")
    else:
        decide = state.game.play
    if command.between_rounds or command.repeatable:  # Unlike other moves, these have no end.
        room.require_rate(player, "choice")
    room.record(*decide(player, command, room.context()))


def vote(room: Room, voter: Hashable, command: Move) -> None:
    """Count a spectator's move. It is news, so a crowd's votes cost the store nothing."""
    _require_round(room, command)
    room.crowd.vote(voter, room.state.round, room.state.game.ballot(command))


def _require_round(room: Room, command: Move) -> None:
    if command.round is not None and command.round != room.state.round:
        raise Refusal("stale", "That move was meant for another round.")
    if not command.between_rounds and room.state.phase != "playing":
        raise Refusal("stale" if command.round else "wrong_phase", "No round is in play.")


def ask(room: Room, viewer: PlayerId | None, question: Question) -> Work:
    state = room.state
    if question.round is not None and question.round != state.round:
        raise Refusal("stale", "That question was about another round.")
    room.require_rate(room.require_seat(viewer) if viewer else _SPECTATORS, "question")
    return state.game.answer(viewer, question, room.context(), playing=state.phase == "playing")


def keep_time(room: Room) -> int | None:
    """Do what is due in the countdown or the round, and say when the next thing is."""
    state = room.state
    if state.paused_at is not None:
        if state.seats:
            return None
        resume(room)  # Nobody is left who could.
    if state.ends is not None:
        if len(state.players) < state.game.fewest_players:
            cut_short(room)
        elif room.now < state.ends:
            return state.ends
        else:
            deal(room)
    return None if state.started is None else _play_on(room, state.started)


def _play_on(room: Room, started: int) -> int | None:
    game, deadline, context = room.state.game, room.state.deadline, room.context()
    for _ in range(_STEPS_AT_ONCE):
        if deadline is None and game.seconds and game.clock_has_begun:
            deadline = _set_clock(room, game.seconds)
        left = game.seconds_left
        if left is not None and (deadline is None or deadline > room.now + left * 1000):
            deadline = _set_clock(room, left)
        if not context.players or game.is_over(context) or (deadline and room.now >= deadline):
            end(room, game.outcome())
            return None
        due = game.due(context)
        if due is None:
            return deadline
        if due > context.now:
            return min(started + due, deadline or started + due)
        if not (happened := game.advance(context)):
            return deadline
        room.record(*happened)
    return room.now


def _set_clock(room: Room, seconds: int) -> int:
    room.record(facts.ClockStarted(deadline := room.now + seconds * 1000))
    room.output.tell(room.clock_news())
    return deadline


def resume(room: Room) -> None:
    """End a pause, if there is one, and give the clocks back its time."""
    if (since := room.state.paused_at) is not None:
        room.record(facts.ClocksShifted(max(0, room.now - since)), facts.PauseChanged(None))
        room.output.tell(room.clock_news())


def cut_short(room: Room) -> None:
    """End whatever is under way: a pause, and a countdown or a round."""
    resume(room)
    state = room.state
    if state.phase == "countdown":
        room.record(facts.CountdownCancelled("finished" if state.result else "lobby"))
    elif state.phase == "playing":
        end(room, state.game.outcome_so_far())


def end(room: Room, outcome: Outcome) -> None:
    state, points, places = room.state, outcome.points, None
    if state.settings.scoring == "places":
        places, last = scoring.places_in(outcome), state.rounds_left == 1
        points = {who: scoring.points_for(places.get(who), last_round=last) for who in points}
    ending = facts.RoundEnded(
        round=state.round,
        winners=outcome.winners,
        points={who: won for who, won in points.items() if won or who not in state.out},
        replay=f"{room.dice.getrandbits(128):032x}",
        answer=outcome.answer,
        meaning=outcome.meaning,
        credit=outcome.credit,
        places=places,
        board=state.game.final_board(),
        whispers=[said.text for said in state.chat if said.heard_by is not None],
    )
    replay = views.replay(state, ending, room.context().now)
    room.output.keep_replay(ending.replay, replay)
    if state.settings.rounds is not None:
        feats = awards.feats_of_round(outcome.winners, state.present_scores())
        feats = chain(feats, state.game.feats(replay["events"]))
        ending = replace(ending, feats=awards.tally(feats, state.seats))
    room.record(ending)
    if state.rounds_left == 0:
        end_match(room)


def end_match(room: Room) -> None:
    """A match in which nobody has scored has no winner."""
    standings = views.ranking(room.state)
    best = standings[0]["score"] if standings else 0
    winners = [each["player"] for each in standings if best and each["score"] == best]
    scores = {each["player"]: each["score"] for each in standings}
    room.record(facts.MatchEnded(winners, standings, awards.hand_out(room.state.feats, scores)))
