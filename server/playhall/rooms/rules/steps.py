"""The two things that move a room: a player's command, and the passing of time."""

from collections.abc import Callable
from typing import Any

from playhall.games.messages import Command, Move, PlayerId, Refusal
from playhall.rooms import commands
from playhall.rooms.rules import facts, quick, rounds, seating, talk, views
from playhall.rooms.rules.room import Room

_RULES: dict[type[Command], Callable[[Room, PlayerId, Any], None]] = {
    commands.Start: rounds.start,
    commands.Leave: seating.leave,
    commands.Kick: seating.kick,
    commands.AddBot: seating.add_bot,
    commands.Chat: talk.chat,
    commands.React: talk.react,
    commands.Mute: talk.mute,
    commands.Typing: talk.typing,
}


def obey(room: Room, player: PlayerId | None, command: Command) -> None:
    """Carry out a viewer's command, or refuse it having changed nothing."""
    if isinstance(command, Move):
        rounds.move(room, require_seat(room, player), command)
    elif player is None and isinstance(command, commands.React):
        room.crowd.react(command.emoji)
    else:
        _RULES[type(command)](room, require_seat(room, player), command)


def require_seat(room: Room, player: PlayerId | None) -> PlayerId:
    if player is None:
        raise Refusal("not_allowed", "Spectators can watch and react. Take a seat to do that.")
    if player not in room.state.seats:
        raise Refusal("not_in_room", "You are no longer in this room.")
    return player


def settle(room: Room) -> int | None:
    """Do all that is due by now, and say when to call again if nothing else happens."""
    soonest = None
    for due in (
        seating.keep_a_host(room),
        quick.gather(room),
        rounds.keep_time(room),
        room.crowd.report(room.now, room.tell),
    ):
        if due is not None and (soonest is None or due < soonest):
            soonest = due
    return soonest


def make_up_for_outage(room: Room, stopped: int) -> None:
    """Give the room's clocks back the time for which no server ran it."""
    if any(views.clocks(room.state).values()):
        room.record(facts.Paused(max(0, room.now - stopped)))
