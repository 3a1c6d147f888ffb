"""A room of strangers, which starts by itself."""

from playhall.room import facts, rounds
from playhall.room.room import Room

GATHERING_MS = 3_000
BOT_OFFER_MS = 10_000


def is_waiting(room: Room) -> bool:
    """Whether quick play may seat someone here."""
    state = room.state
    return (
        state.settings.public
        and not state.settings.locked
        and state.phase == "lobby"
        and state.host is not None
        and state.host not in room.away
        and len(state.seats) < state.capacity
    )


def gather(room: Room) -> int | None:
    """Start once there is company, offer a bot while there is none, or say when that is due."""
    state = room.state
    if not state.between_rounds or state.paused_at is not None:
        return None
    present = len(state.players.keys() - room.away) if room.online_humans() else 0
    if present >= max(2, state.game.fewest_players):
        room.alone_since = None
        return _start_soon(room)
    if state.starts is not None:
        room.record(facts.Starting(None))
    if present == 0 or state.bot_offered:
        room.alone_since = None
        return None
    return _offer_a_bot_soon(room)


def _start_soon(room: Room) -> int | None:
    starts, chosen_by = room.state.starts, room.last_arrival + room.state.game.choosing_ms
    if starts is None or starts < chosen_by:
        room.record(facts.Starting(max(room.now + GATHERING_MS, chosen_by)))
    elif room.now >= starts:
        rounds.count_down(room)
    return room.state.starts


def _offer_a_bot_soon(room: Room) -> int | None:
    room.alone_since = room.alone_since or room.now
    if room.now < room.alone_since + BOT_OFFER_MS:
        return room.alone_since + BOT_OFFER_MS
    room.record(facts.BotOffered())
    return None
