"""The two things that move a room: a player's command, and the passing of time."""

from collections.abc import Callable, Hashable
from typing import Any

from playhall.game import Command, Json, PlayerId, Question, Refusal, Work
from playhall.room import (
    boards,
    commands,
    facts,
    hosting,
    rounds,
    seating,
    talk,
    teaming,
    tokens,
    views,
)
from playhall.room.commands import RawMove, read_command
from playhall.room.mode import Fetched, Needs
from playhall.room.room import Room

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
    commands.Search: seating.search,
    commands.MovePlayer: teaming.move,
    commands.ShuffleTeams: teaming.shuffle,
    commands.PassHost: hosting.pass_host,
    commands.AddToken: tokens.add_token,
    commands.KeepOnlyToken: tokens.keep_only_token,
    commands.Pause: hosting.pause,
    commands.EndRound: hosting.end_round,
    commands.EndMatch: hosting.end_match,
    commands.ShowAnswer: hosting.show_answer,
    commands.Report: hosting.report,
    commands.Chat: talk.chat,
    commands.React: talk.react,
    commands.Mute: talk.mute,
    commands.Typing: talk.typing,
}
_NEED_THE_GAME = (commands.Start, commands.Pause, commands.EndRound, commands.EndMatch)
_TOLD_TO_ALL = (
    *_NEED_THE_GAME,
    *(commands.Kick, commands.Rename, commands.Mute, commands.PassHost, commands.ShuffleTeams),
)
_NOTHING_FETCHED = Fetched()


def needs(room: Room, viewer: PlayerId | None, command: RawMove) -> Needs:
    """What must be read before a mode's command can be obeyed, or a refusal."""
    asked = read_command(room.rulebook.modes.commands[command["type"]], command)
    return room.state.mode.needs(room, room.require_seat(viewer), asked)


def obey(
    room: Room,
    viewer: PlayerId | None,
    command: Command | RawMove,
    connection: Hashable = None,
    *,
    helped: bool = False,
    fetched: Fetched = _NOTHING_FETCHED,
) -> Json | Work[Json] | None:
    """Carry out a command and give what its `ok` also carries, or refuse it and change nothing.

    `helped` tells whether the sender came by a host's link.
    """
    mode = room.state.mode
    if not isinstance(command, dict):
        if viewer is None and isinstance(command, commands.React):
            room.spectators.react(command.emoji)
            return None
        mode.require_allowed(room.state, viewer, command)
        if not room.state.is_installed and isinstance(command, _NEED_THE_GAME):
            message = f"The game {room.state.game_name} is no longer installed on this server."
            raise Refusal("wrong_phase", message, reason="not_installed")
        if isinstance(command, _TOLD_TO_ALL) and viewer == room.state.host:
            room.require_floor()
        return _RULES[type(command)](room, room.require_seat(viewer), command)
    if kind := room.rulebook.modes.commands.get(command["type"]):
        player, asked = room.require_seat(viewer), read_command(kind, command)
        mode.needs(room, player, asked)  # Its refusals may have come true since.
        return mode.obey(room, player, asked, fetched)
    if viewer in room.state.seats and rounds.choose_ahead(room, viewer, command, helped=helped):
        return None
    move = rounds.read_move(room.state, command)
    if isinstance(move, Question):
        return rounds.ask(room, viewer, move)
    if viewer is None and move.is_vote:
        rounds.vote(room, connection, move)
    else:
        rounds.move(room, room.require_seat(viewer), move, helped=helped)
    return None


def settle(room: Room) -> int | None:
    """Do all that is due by now, and say when to call again if nothing else happens."""
    soonest, state = None, room.state
    for due in (
        hosting.keep_a_host(room) if room.away or state.absent_host else None,
        state.mode.keep_time(room) if state.is_installed else _wait_for_the_game(room),
        _tell_of_spectators(room) if room.spectators.has_news else None,
        room.report_crowd() if room.crowd_tick else None,
        room.tick.report(room.now, room.output.tell) if room.tick.due else None,
    ):
        if due is not None and (soonest is None or due < soonest):
            soonest = due
    if not state.game.has_reducer:
        boards.send_changes(room)
    return soonest


def _tell_of_spectators(room: Room) -> int | None:
    crowd = len(room.state.seats) if room.state.settings.is_crowd else 0
    return room.spectators.report(room.now, room.output.tell, crowd)


def _wait_for_the_game(room: Room) -> int | None:
    """Pause, so that the round goes on where it was if its game is installed again."""
    if room.state.paused_at is None and _has_running_clocks(room):
        room.emit(facts.PauseChanged(room.now))
    return None


def make_up_for_outage(room: Room, stopped: int) -> None:
    """Give the room's clocks back the time for which no server ran it."""
    if _has_running_clocks(room):
        room.emit(facts.ClocksShifted(max(0, room.now - stopped)))


def _has_running_clocks(room: Room) -> bool:
    return room.state.mode.has_clocks and any(views.clocks(room.state).values())
