"""A room's host: who has the role, and what the host does to the rounds."""

from playhall.game import Json, PlayerId, Refusal, tag_of
from playhall.room import facts, results, rounds
from playhall.room.commands import EndMatch, EndRound, PassHost, Pause, Report, ShowAnswer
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


def pause(room: Room, player: PlayerId, command: Pause) -> None:
    room.require_host(player)
    state = room.state
    if not command.paused:
        rounds.resume(room)
    elif state.between_rounds and state.starts is None:
        raise Refusal("wrong_phase", "Nothing is under way that could be paused.")
    elif state.paused_at is None:
        room.emit(facts.PauseChanged(room.now))
        room.output.tell(room.clock_news())


def end_round(room: Room, player: PlayerId, command: EndRound) -> None:
    room.require_host(player)
    if room.state.between_rounds:
        raise Refusal("wrong_phase", "No round is in play.")
    rounds.cut_short(room)


def end_match(room: Room, player: PlayerId, command: EndMatch) -> None:
    room.require_host(player)
    state = room.state
    if state.podium or not (state.played or state.phase == "playing"):
        raise Refusal("wrong_phase", "No match is under way.")
    rounds.cut_short(room)
    if not state.podium:
        results.end_match(room)


def show_answer(room: Room, player: PlayerId, command: ShowAnswer) -> Json:
    room.require_host(player)
    state = room.state
    if player not in state.out:
        raise Refusal("not_allowed", "Only a host who sits out sees the answer.", reason="playing")
    outcome = state.game.outcome() if state.phase == "playing" else None
    if outcome is None or outcome.answer is None:
        raise Refusal("wrong_phase", "There is no answer to show now.")
    if player not in state.saw_answer:
        room.emit(facts.AnswerShown(player))
    own = {"meaning": outcome.meaning} if outcome.meaning and not outcome.credit else {}
    return {"answer": outcome.answer, **own}


def report(room: Room, player: PlayerId, command: Report) -> Json:
    """The names and seats as they are now. The records are read away from the room."""
    room.require_host(player)
    room.require_rate(player, "report")
    state = room.state
    notes = state.mode.progress_notes(state)
    if notes is None and command.part == "progress":
        raise Refusal("not_allowed", "Only a class has progress.")
    gone = {player: noted["name"] for player, noted in (notes or {}).items()} | state.renamed
    # In this order they are numbered, so that a name means one player in all of a room's workbooks.
    names, seated = state.names | gone | state.names, list(state.seats)
    return {"names": names, "seated": seated, "mode": tag_of(state.mode), "notes": notes}
