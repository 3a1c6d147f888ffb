"""Rounds that follow one another by themselves, and sooner when everyone is ready."""

from playhall.room import facts, rounds
from playhall.room.room import Room
from playhall.room.settings import MOST_ROUNDS

READY_COUNTDOWN_MS = 3_000


def keep_going(room: Room) -> int | None:
    """Start the next round if it is due, or say when it will be."""
    state = room.state
    if state.paused_at is not None or state.phase == "playing":
        return None
    wait = state.settings.auto_start
    if state.ends is not None:
        soon = room.now + READY_COUNTDOWN_MS
        if wait is not None and state.ends > soon and _all_are_ready(room):
            room.record(facts.CountdownStarted(soon))
        return None
    starts = None
    if wait is not None and _may_follow(room):
        starts = room.now + wait * 1000 if state.starts is None else state.starts
    if starts is not None and (room.now >= starts or _all_are_ready(room)):
        rounds.count_down(room)
    elif starts != state.starts:
        room.record(facts.Starting(starts))
    return state.starts


def _may_follow(room: Room) -> bool:
    """The host starts the first round, and each hundredth, so one command's cost has an end."""
    state = room.state
    if not state.played % MOST_ROUNDS or state.champions is not None:
        return False
    # After a restart everyone is offline for a moment, which must not begin the wait again.
    is_waiting = state.starts is not None and room.now < state.starts
    return rounds.can_start(state) and (is_waiting or bool(room.online_humans()))


def _all_are_ready(room: Room) -> bool:
    state = room.state
    asked = [state.seats[player] for player in room.online_humans() if player not in state.out]
    return bool(asked) and all(seat.ready for seat in asked)
