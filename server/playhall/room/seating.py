"""Who sits in a room, under which name, and who of them plays."""

import hmac

from playhall.game import Bots, Daily, Json, Level, PlayerId, Preparation, Refusal
from playhall.game.text import read_name
from playhall.room import commands, facts, naming, teaming, tokens, views
from playhall.room.records import Erasure
from playhall.room.room import Room
from playhall.room.settings import USUAL_SEATS
from playhall.room.state import State

MOST_ARRIVALS_A_ROUND = 200  # Each leaves a trace on the board and in the replay.
MOST_FOUND = 30

_BOT_NAMES = ("Bolt", "Cog", "Dynamo", "Gizmo", "Pixel", "Rivet", "Sprocket", "Widget")


def enter(room: Room, command: commands.Enter) -> PlayerId | None:
    """The seat that this viewer has or takes; none for a spectator."""
    if command.digest is None:
        return None
    # Looking first makes a join that was passed on twice, around a handover, count once.
    for player, seat in room.state.seats.items():
        if any(
            hmac.compare_digest(own, command.successor or command.digest) for own in seat.digests
        ):
            return player
        if (
            seat.link
            and command.successor
            and hmac.compare_digest(seat.link.digest, command.digest)
        ):
            tokens.open_link(room, player, command.successor)
            return player
    if command.name is not None:
        return _take_new_seat(room, read_name(command.name), command)
    if command.digest in room.state.kicked_tokens:
        raise Refusal("bad_token", "The host removed you from the room.", reason="kicked")
    raise Refusal("bad_token", "That seat is no longer yours. Join again.")


def _take_new_seat(room: Room, name: str, command: commands.Enter) -> PlayerId:
    state = room.state
    if state.seats and command.device in state.barred_devices:
        raise Refusal("not_allowed", "The host removed you from the room.", reason="kicked")
    if state.is_locked:
        raise Refusal("not_allowed", "The host has locked this room.", reason="locked")
    if command.if_waiting and state.seats and not room.is_waiting():
        raise Refusal("wrong_phase", "That room is no longer waiting for players.")
    if command.team is not None:
        teaming.require_team(state, command.team)
    name = naming.for_newcomer(room, name)
    state.mode.before_arrival(room, command.device)
    player = _seat(room, name, None, command.digest or "", command.device, command.team)
    if command.device in state.muted_devices:
        room.emit(facts.Muted(player, True))
    state.mode.after_arrival(room, player)
    return player


def add_bot(room: Room, player: PlayerId, command: commands.AddBot) -> None:
    room.require_host(player)
    seat_bot(room, command.level)


def seat_bot(room: Room, level: Level) -> None:
    if not isinstance(room.state.game, Bots):
        raise Refusal("not_allowed", "This game has no bots.")
    if len(room.bots) >= USUAL_SEATS:
        raise Refusal("room_full", f"A room has at most {USUAL_SEATS} bots.")
    free = [name for name in _BOT_NAMES if name not in room.state.names.values()]
    _seat(room, room.dice.choice(free or _BOT_NAMES), level)


def _seat(
    room: Room,
    name: str,
    bot: Level | None,
    digest: str = "",
    device: str = "",
    team: int | None = None,
) -> PlayerId:
    state = room.state
    if state.is_full:
        raise Refusal("room_full", "This room is full, but you can watch.")
    crowd = state.capacity if state.settings.is_crowd else 0
    if len(_arrivals(state)) >= MOST_ARRIVALS_A_ROUND + crowd:
        raise Refusal("room_full", "Too many have joined this round, but you can watch it.")
    player = f"p{state.arrivals + 1}"
    name, placed = naming.told_apart(state, name), team is not None
    team = team if placed else state.teams.smallest(state.out)
    room.emit(facts.PlayerJoined(player, name, bot, digest, device, team, placed))
    if bot:
        room.bots.append(player)
    if state.host == player and state.arrivals > 1:
        room.emit(facts.HostChanged(player))
    return player


def _arrivals(state: State) -> list[PlayerId]:
    """Who has come in mid-round, and has a place in its replay."""
    events = state.replay.events if state.replay else ()
    return [event.player for event in events if type(event) is facts.PlayerJoined]


def rename(room: Room, player: PlayerId, command: commands.Rename) -> None:
    room.require_power_over(player, command.player)
    name = naming.told_apart(room.state, read_name(command.name), of=command.player)
    room.require_rate(player, "choice")
    room.emit(facts.Renamed(command.player, name))


def sit_out(room: Room, player: PlayerId, command: commands.SitOut) -> None:
    state = room.state
    if command.out == (player in state.out):
        return
    if state.phase == "playing" and player in state.saw_answer:
        message = "You have seen this round's answer. Come back for the next round."
        raise Refusal("wrong_phase", message, reason="saw_answer")
    if not command.out and len(state.players) >= state.capacity:
        raise Refusal("room_full", "Every seat in the game is taken.")
    room.require_rate(player, "choice")
    room.emit(facts.SatOut(player, command.out))


def ready(room: Room, player: PlayerId, command: commands.Ready) -> None:
    if room.state.phase == "playing":
        if not isinstance(room.state.game, Preparation):
            raise Refusal("wrong_phase", "Wait until the round is over.")
        decided = room.state.game.get_ready(player, command.ready)
        room.require_rate(player, "choice")
        room.emit(*decided)
    elif command.ready != room.state.seats[player].ready:
        room.require_rate(player, "choice")
        room.emit(facts.Readied(player, command.ready))


def search(room: Room, player: PlayerId, command: commands.Search) -> Json:
    """The latest arrivals first, but a name that is just the text before them all."""
    room.require_host(player)
    state, wanted = room.state, naming.searchable(command.text.strip())
    if command.team is not None:
        teaming.require_team(state, command.team)
    found = [
        who
        for who, name in reversed(state.names.items())
        if wanted in naming.searchable(name)
        if command.team in (None, state.teams.members.get(who))
    ]
    found.sort(key=lambda who: naming.searchable(state.names[who]) != wanted)
    players = [views.player(state, who, None, room.away) for who in found[:MOST_FOUND]]
    return {"players": players, "count": len(found)}


def leave(room: Room, player: PlayerId, command: commands.Leave) -> None:
    _unseat(room, player, kicked=False)
    state = room.state
    if state.absent_host == player:
        room.emit(facts.HostChanged(state.host))
    if state.host == player:
        heirs = (room.online_humans() or state.humans()) if state.has_heirs else ()
        heir, absent = next(iter(heirs), None), state.absent_host
        room.emit(facts.HostChanged(heir, None if heir == absent else absent))
    if not state.humans():
        for bot in room.bots:
            _unseat(room, bot, kicked=False)


def kick(room: Room, player: PlayerId, command: commands.Kick) -> None:
    room.require_power_over(player, command.player)
    room.require_other(player, command.player)
    own, device = (room.state.seats[each].device for each in (player, command.player))
    # Removing a second seat of the host's own browser is tidying up.
    _unseat(room, command.player, kicked=True, barred=device not in ("", own))


def erase(room: Room, player: PlayerId, erasure: Erasure) -> None:
    """Delete a player from the room's state and its history, between rounds."""
    if player in room.state.seats:
        _unseat(room, player, kicked=True)
    room.emit(facts.PlayerErased(player))
    room.output.erase(erasure)
    room.refresh()


def clear_offline(room: Room, player: PlayerId, command: commands.ClearOffline) -> None:
    room.require_host(player)
    for absent in [each for each in room.away if each not in (player, room.state.absent_host)]:
        _unseat(room, absent, kicked=False)


def readmit(room: Room, player: PlayerId, command: commands.Readmit) -> None:
    room.require_host(player)
    if room.state.barred_devices:
        room.emit(facts.Readmitted())


def _is_traceless(state: State, player: PlayerId) -> bool:
    """One who came in mid-round and did nothing, or in a day's round one of very many."""
    if not (state.replay and state.is_installed and player in (arrivals := _arrivals(state))):
        return False
    if isinstance(state.game, Daily) and len(arrivals) > MOST_ARRIVALS_A_ROUND // 2:
        return True
    moves = (event for event in state.replay.events if type(event) in state.game.facts)
    return all(getattr(event, "player", None) != player for event in moves)


def _unseat(room: Room, player: PlayerId, *, kicked: bool, barred: bool = False) -> None:
    room.emit(facts.PlayerLeft(player, kicked, barred, _is_traceless(room.state, player)))
    room.away.pop(player, None)
    room.bots = [bot for bot in room.bots if bot != player]
    room.forget_rates(player)
