"""Giving a room's bots their turns."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING

from msgspec.structs import replace

from playhall.games.game import Level, Sight
from playhall.games.messages import Move, PlayerId, Refusal
from playhall.rooms.rules import steps, views
from playhall.rooms.rules.room import Room

if TYPE_CHECKING:
    from playhall.rooms.owner.stage import Stage

_AFTER_NO_MOVE_S = 2


def pause_of(room: Room, bot: PlayerId) -> int | None:
    """How long this seat takes over its next move, if it is a bot that has one."""
    seat = room.state.seats.get(bot)
    if seat is None or seat.bot is None:
        return None
    return room.state.game.bot_pause(bot, seat.bot, playing=room.state.phase == "playing")


async def take_turn(stage: Stage, bot: PlayerId, pause: int) -> None:
    """Wait as a person would, think, and move."""
    room = stage.room
    await asyncio.sleep(pause * room.dice.uniform(0.75, 1.25) / 1000)
    if pause_of(room, bot) is None:
        return
    level = room.state.seats[bot].bot
    assert level is not None
    move = await _think(room, bot, level, stage.backstage.thinking)
    if move is None or not stage.step(_play, stage, bot, move):
        await asyncio.sleep(_AFTER_NO_MOVE_S)


def _play(stage: Stage, bot: PlayerId, move: Move) -> bool:
    try:
        steps.obey(stage.room, bot, move)
    except Refusal:  # Someone else may have moved while it thought.
        return False
    stage.settle()
    return True


async def _think(room: Room, bot: PlayerId, level: Level, thinking: asyncio.Lock) -> Move | None:
    state = room.state
    meant_for = state.round
    board = views.board(state, bot)
    sight = Sight(bot, level, state.game.shown_settings(), board, room.dice, room.library)
    thought = type(state.game).think(sight)
    while True:
        # All the node's bots share the lock, so a turn of the loop holds one slice of thought.
        async with thinking:
            try:
                next(thought)
            except StopIteration as end:
                move: Move | None = end.value
                return move and replace(move, round=meant_for)
            await asyncio.sleep(0)
