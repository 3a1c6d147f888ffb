"""What an owner does with the letters for one of its rooms. All of it runs within a step."""

import asyncio
from collections.abc import Callable
from functools import partial

from playhall.games.messages import Command, Json, PlayerId, Refusal
from playhall.rooms.commands import COSTLY, Configure, Enter, Sync
from playhall.rooms.letters import Ask, Attach, Attached, Depart, Problem, Reply, ToOwner
from playhall.rooms.outage import unavailable
from playhall.rooms.owner.stage import Stage
from playhall.rooms.rules import configuring, seating, steps, views

PROTOCOL = 1

Obey = Callable[[Stage, Ask[Command]], Json | None]
"""Carries a command out or refuses it, and gives what its `ok` also carries."""


def read(stage: Stage, letter: ToOwner) -> None:
    if isinstance(letter, Ask):
        if isinstance(letter.command, Configure):
            stage.spawn(letter.ticket, _plan(stage, letter, letter.command))
        else:
            _answer(stage, letter, _obey)
        return
    if isinstance(letter, Attach):
        _attach(stage, letter)
    elif isinstance(letter, Depart):
        stage.attendance.depart(letter.node, letter.viewer)
    else:
        stage.attendance.detach(letter.node)
    stage.settle()


def _attach(stage: Stage, letter: Attach) -> None:
    room = stage.room
    stage.attendance.attach(letter.node, letter.viewers)
    news = [*map(room.presence, room.state.humans()), room.crowd.news()]
    news.append({"type": "clock", **views.clocks(room.state)})
    room.posts.append(Attached(letter.node, letter.ticket, room.state.seq, news))


def _answer(stage: Stage, ask: Ask[Command], obey: Obey) -> None:
    room, reply = stage.room, Reply(ask.node, ask.ticket)
    recorded = len(room.journal)
    try:
        reply.extra = obey(stage, ask)
    except Refusal as refusal:
        reply.problem = Problem.of(refusal)
    else:
        if len(room.journal) > recorded:
            stage.ledger.tickets.append(ask.ticket)
        stage.settle()
        if isinstance(ask.command, (Enter, Sync)):
            reply.welcome = _welcome(stage, _seat_of(stage, ask))
        elif isinstance(ask.command, COSTLY):
            reply.bill, stage.ledger.unbilled = stage.ledger.unbilled, 0
    room.posts.append(reply)


def _obey(stage: Stage, ask: Ask[Command]) -> None:
    command = ask.command
    if isinstance(command, Enter):
        if command.name is not None:
            _require_store(stage)
        stage.attendance.arrive(ask.node, ask.viewer, seating.enter(stage.room, command))
    elif isinstance(command, Sync):
        if (player := _seat_of(stage, ask)) is not None:
            steps.require_seat(stage.room, player)
    else:
        _require_store(stage)
        steps.obey(stage.room, _seat_of(stage, ask), command)


async def _plan(stage: Stage, ask: Ask[Command], command: Configure) -> None:
    """Read the host's words and load languages in a thread, while the room goes on."""
    room = stage.room
    plan: configuring.Plan | Problem
    try:
        room.require_host(steps.require_seat(room, _seat_of(stage, ask)))
        present = type(room.state.game)
        game = present if command.game is None else stage.backstage.codec.game(command.game)
        plan = await asyncio.to_thread(configuring.plan, game, command.settings, room.library)
    except Refusal as refusal:
        plan = Problem.of(refusal)
    stage.step(_answer, stage, ask, partial(_configure, command, plan))


def _configure(
    command: Configure, plan: configuring.Plan | Problem, stage: Stage, ask: Ask[Command]
) -> Json:
    room = stage.room
    if isinstance(plan, Problem):
        raise plan.refusal()
    if command.game is None and plan.game is not type(room.state.game):
        raise Refusal("stale", "The room has switched to another game.")
    _require_store(stage)
    configuring.configure(room, steps.require_seat(room, _seat_of(stage, ask)), plan)
    return plan.prepared.reply


def _seat_of(stage: Stage, ask: Ask[Command]) -> PlayerId | None:
    try:
        return stage.attendance.nodes[ask.node][ask.viewer]
    except KeyError:
        raise Refusal("not_in_room", "You are no longer in this room.") from None


def _require_store(stage: Stage) -> None:
    if stage.frozen:
        raise unavailable()


def _welcome(stage: Stage, player: PlayerId | None) -> Json:
    return {
        "type": "welcome",
        "protocol": PROTOCOL,
        "room": stage.code,
        "you": player,
        "seq": stage.room.state.seq,
        "now": stage.room.now,
        "state": stage.room.view(player),
    }
