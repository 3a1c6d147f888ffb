"""No occasion: each game as it comes, and rounds that the host or `auto_start` starts."""

from playhall.game import Game, Refusal
from playhall.room import facts, rounds, switching
from playhall.room.mode import Mode
from playhall.room.room import Room
from playhall.room.settings import MOST_ROUNDS
from playhall.room.state import State

READY_COUNTDOWN_MS = 3_000


class Plain(Mode[State, Room], tag="plain"):
    def may_configure(self, state: State) -> bool:
        return state.between_rounds or not state.is_installed

    def take_up(self, room: Room, game: type[Game] | None) -> None:
        before = room.state.game_name
        if game:
            if not room.state.is_installed:
                rounds.resume(room)
            switching.change_game(room, game, switching.chosen_settings(room, game))
        switching.announce(room, before)

    def why_no_round(self, room: Room) -> Refusal | None:
        fewest = room.state.game.settings.fewest_players
        if len(room.state.players) >= fewest:
            return None
        message = f"This game needs {fewest} players. Invite a friend or add a bot."
        return Refusal("not_enough_players", message, fewest=fewest)

    def keep_time(self, room: Room) -> int | None:
        state, due = room.state, rounds.keep_time(room)
        if state.settings.auto_start is None and state.starts is None:
            return due
        # A round's end may begin the next one's wait, and the wait's end a countdown or a round.
        starts = _keep_going(room)
        phase = state.phase
        due = rounds.keep_time(room)
        return (starts or due) if state.phase == phase else room.now


def _keep_going(room: Room) -> int | None:
    """Start the next round if it is due, which is sooner when all are ready. Or say when it is."""
    state = room.state
    if state.paused_at is not None or state.phase == "playing":
        return None
    wait = state.settings.auto_start
    if state.ends is not None:
        soon = room.now + READY_COUNTDOWN_MS
        if wait is not None and state.ends > soon and _all_are_ready(room):
            room.emit(facts.CountdownStarted(soon))
        return None
    starts = None
    if wait is not None and _may_follow(room):
        starts = room.now + wait * 1000 if state.starts is None else state.starts
    if starts is not None and (room.now >= starts or _all_are_ready(room)):
        rounds.count_down(room)
    elif starts != state.starts:
        room.emit(facts.Starting(starts))
    return state.starts


def _may_follow(room: Room) -> bool:
    """The host starts the first round, and each hundredth, so one command's cost has an end."""
    state = room.state
    if not state.played % MOST_ROUNDS or state.podium or state.held:
        return False
    # After a restart everyone is offline for a moment, which must not begin the wait again.
    is_waiting = state.starts is not None and room.now < state.starts
    return not state.mode.why_no_round(room) and (is_waiting or bool(room.online_humans()))


def _all_are_ready(room: Room) -> bool:
    state = room.state
    asked = [state.seats[player] for player in room.online_humans() if player not in state.out]
    return bool(asked) and all(seat.ready for seat in asked)
