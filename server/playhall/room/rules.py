"""The two things that move a room: a player's command, and the passing of time."""

from collections.abc import Callable, Hashable
from typing import Any

from playhall.game import Command, Json, PlayerId, Question, Refusal, Work
from playhall.room import (
    auto_start,
    commands,
    control,
    daily,
    facts,
    hosting,
    quick,
    rounds,
    seating,
    talk,
    tokens,
    views,
)
from playhall.room.commands import RawMove
from playhall.room.room import Room
from playhall.room.state import State

_RULES: dict[type[Command], Callable[[Room, PlayerId, Any], Json | None]] = {
    commands.Start: rounds.start,
    commands.Leave: seating.leave,
    commands.Kick: seating.kick,
    commands.Readmit: seating.readmit,
    commands.AddBot: seating.add_bot,
    commands.SitOut: seating.sit_out,
    commands.Ready: seating.ready,
    commands.Rename: seating.rename,
    commands.ClearOffline: seating.clear_offline,
    commands.PassHost: hosting.pass_host,
    commands.AddToken: tokens.add_token,
    commands.KeepOnlyToken: tokens.keep_only_token,
    commands.Pause: control.pause,
    commands.EndRound: control.end_round,
    commands.EndMatch: control.end_match,
    commands.ShowAnswer: control.show_answer,
    commands.Report: control.report,
    commands.Calendar: daily.calendar,
    commands.Chat: talk.chat,
    commands.React: talk.react,
    commands.Mute: talk.mute,
    commands.Typing: talk.typing,
}


def obey(
    room: Room, viewer: PlayerId | None, command: Command | RawMove, connection: Hashable = None
) -> Json | Work | None:
    """Carry out a command and give what its `ok` also carries, or refuse it and change nothing."""
    if isinstance(command, dict):
        try:
            move = rounds.read_move(room.state.game, command)
        except Refusal as refusal:
            raise rounds.stale_or(refusal, room.state, command.get("round")) from None
        if isinstance(move, Question):
            return rounds.ask(room, viewer, move)
        if viewer is None and move.is_vote:
            rounds.vote(room, connection, move)
            return None
        rounds.move(room, player := room.require_seat(viewer), move)
        if room.state.club:
            daily.note_move(room, room.state.club, player)
    elif viewer is None and isinstance(command, commands.React):
        room.crowd.react(command.emoji)
    else:
        if room.state.club:
            daily.require_fit(command)
        return _RULES[type(command)](room, room.require_seat(viewer), command)
    return None


def settle(room: Room) -> int | None:
    """Do all that is due by now, and say when to call again if nothing else happens."""
    soonest = None
    for due in (
        hosting.keep_a_host(room) if room.away or room.state.absent_host else None,
        quick.gather(room) if room.state.quick and not room.state.settings.daily else None,
        _keep_rounds_going(room),
        room.crowd.report(room.now, room.output.tell) if room.crowd.has_news else None,
        room.tick.report(room.now, room.output.tell) if room.tick.due else None,
    ):
        if due is not None and (soonest is None or due < soonest):
            soonest = due
    return soonest


def _keep_rounds_going(room: Room) -> int | None:
    if room.state.settings.daily:
        return daily.keep_calendar(room)
    return _keep_time(room) if _is_automatic(room.state) else rounds.keep_time(room)


def _is_automatic(state: State) -> bool:
    """Also just after `auto_start` was switched off, while a start is still set."""
    return not state.quick and (state.settings.auto_start is not None or state.starts is not None)


def _keep_time(room: Room) -> int | None:
    """A round's end may begin the next one's wait, and the wait's end a countdown or a round."""
    rounds.keep_time(room)
    starts = auto_start.keep_going(room)
    phase = room.state.phase
    due = rounds.keep_time(room)
    return (starts or due) if room.state.phase == phase else room.now


def make_up_for_outage(room: Room, stopped: int) -> None:
    """Give the room's clocks back the time for which no server ran it. Midnight does not wait."""
    if not room.state.club and any(views.clocks(room.state).values()):
        room.record(facts.ClocksShifted(max(0, room.now - stopped)))
