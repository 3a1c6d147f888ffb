"""A bot's next move: a pause like a person's, and then thought in short slices."""

import asyncio

from msgspec.structs import replace

from playhall.game import Bots, BotView, Level, Move, PlayerId
from playhall.room import views
from playhall.room.room import Room
from playhall.runtime.scheduling import FairLock

# A slice takes up to 2 ms, so a room falls behind the others once it uses a fiftieth of the time.
_SLICE_COST_S = 0.1
_UNWATCHED_SLICE_COST_S = 2


def pause_of(room: Room, bot: PlayerId) -> int | None:
    """How long this seat takes over its next move, if it is a bot that has one."""
    seat = room.state.seats.get(bot)
    game = room.state.game
    if not (seat and seat.bot and isinstance(game, Bots)) or room.state.paused_at is not None:
        return None
    return game.bot_pause(bot, seat.bot, playing=room.state.phase == "playing")


async def wait(room: Room, bot: PlayerId, pause: int) -> Level | None:
    """Gives the bot's level if it still has a move to make afterwards."""
    await asyncio.sleep(pause * room.dice.uniform(0.75, 1.25) / 1000)
    return None if pause_of(room, bot) is None else room.state.seats[bot].bot


async def think(
    room: Room, code: str, bot: PlayerId, level: Level, thinking: FairLock
) -> Move | None:
    state = room.state
    meant_for = state.round
    board = views.board(state, bot)
    view = BotView(bot, level, views.game_settings(state), board, room.dice, room.rulebook.library)
    assert isinstance(state.game, Bots)
    move = await thinking.run_in_slices(
        type(state.game).think(view),
        code,
        lambda: _SLICE_COST_S if _is_watched(room) else _UNWATCHED_SLICE_COST_S,
    )
    return move and replace(move, round=meant_for)


def _is_watched(room: Room) -> bool:
    return bool(room.spectators.size) or len(room.away) + len(room.bots) < len(room.state.seats)
