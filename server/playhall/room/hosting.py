"""Who is a room's host: passing the role, and standing in for a host who is away."""

from playhall.game import PlayerId, Refusal
from playhall.room import facts
from playhall.room.commands import PassHost
from playhall.room.room import Room

HOST_GRACE_MS = 30_000


def pass_host(room: Room, player: PlayerId, command: PassHost) -> None:
    room.require_host(player)
    room.require_other(player, command.player)
    if room.state.seats[command.player].bot:
        raise Refusal("not_allowed", "A bot cannot be the host.")
    _appoint(room, command.player, room.state.absent_host)


def keep_a_host(room: Room) -> int | None:
    """Replace a host who has been away too long, or say when that is due. Or reinstate one."""
    state = room.state
    if state.absent_host and state.absent_host not in room.away:
        room.emit(facts.HostChanged(state.absent_host))
    host, role = state.host, state.settings.host_role
    if host is None or host not in room.away or role == "stays":
        return None
    if not (heirs := room.online_humans()):
        return None
    due = room.away[host] + HOST_GRACE_MS
    if room.now < due:
        return due
    _appoint(room, heirs[0], (state.absent_host or host) if role == "returns" else None)
    return None


def _appoint(room: Room, host: PlayerId, absent_host: PlayerId | None) -> None:
    room.emit(facts.HostChanged(host, None if host == absent_host else absent_host))
