"""A room that is awake: its rules, driven by letters, an alarm and its bots."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from typing import TYPE_CHECKING, TypeVarTuple

from playhall import clock
from playhall.games.messages import Command, Json, Move, PlayerId, Refusal
from playhall.rooms.commands import Configure, Enter, Sync
from playhall.rooms.letters import Ask, Attach, Attached, Depart, Problem, Reply, ToOwner
from playhall.rooms.outage import unavailable
from playhall.rooms.owner import bots
from playhall.rooms.owner.attendance import Attendance
from playhall.rooms.owner.ledger import Ledger
from playhall.rooms.rules import configuring, seating, steps, views
from playhall.rooms.rules.room import Room
from playhall.store.store import Journal

if TYPE_CHECKING:
    from playhall.rooms.owner.backstage import Backstage

PROTOCOL = 1

Arguments = TypeVarTuple("Arguments")


class Stage:
    def __init__(self, backstage: Backstage, code: str, room: Room, journal: Journal | None):
        self.code = code
        self.room = room
        self.attendance = Attendance(room)
        self.ledger = Ledger(code, room, journal)
        self.due: int | None = None
        """When the room next has something to do by itself."""
        self.frozen = backstage.frozen
        """Whether the store takes no writes, so that the room can be looked at but not changed."""
        self.halted = False
        self._backstage = backstage
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at = 0
        self._tasks: dict[PlayerId | int, asyncio.Task[None]] = {}

    def halt(self) -> None:
        self.halted = True
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None
        for task in self._tasks.values():
            task.cancel()

    def step(self, action: Callable[[*Arguments], None], *arguments: *Arguments) -> None:
        """Change the room. Every change goes through here, and so reaches the next commit."""
        if self.halted:
            return
        self.room.now = now = clock.now()
        try:
            if self.due is not None and self.due <= now:  # No move gets in after the deadline.
                self.settle()
            action(*arguments)
        except Exception as fault:
            self._backstage.quarantine(self.code, fault)
        else:
            self._backstage.scribe.enlist(self)

    def settle(self) -> None:
        if self.frozen:
            return
        room = self.room
        self.due = due = steps.settle(room)
        if due is not None and (self._alarm is None or due < self._alarm_at):
            if self._alarm:
                self._alarm.cancel()
            self._alarm_at = due
            self._alarm = asyncio.get_running_loop().call_later((due - room.now) / 1000, self._ring)
        for player, seat in room.state.seats.items():
            if seat.bot and player not in self._tasks:
                self._stir(player)

    def _ring(self) -> None:
        self._alarm = None
        self.step(self.settle)

    # Letters

    def read(self, letter: ToOwner) -> None:
        if isinstance(letter, Ask):
            if isinstance(letter.command, Configure):
                self._spawn(letter.ticket, self._configure(letter, letter.command))
            else:
                self._answer(letter, self._obey)
            return
        if isinstance(letter, Attach):
            self._attach(letter)
        elif isinstance(letter, Depart):
            self.attendance.depart(letter.node, letter.viewer)
        else:
            self.attendance.detach(letter.node)
        self.settle()

    def _attach(self, letter: Attach) -> None:
        room = self.room
        self.attendance.attach(letter.node, letter.viewers)
        news = [*map(room.presence, room.state.humans()), room.crowd.news()]
        news.append({"type": "clock", **views.clocks(room.state)})
        room.posts.append(Attached(letter.node, letter.ticket, room.state.seq, news))

    def _answer(self, ask: Ask[Command], obey: Callable[[Ask[Command], Reply], None]) -> None:
        room, reply = self.room, Reply(ask.node, ask.ticket)
        recorded = len(room.journal)
        try:
            obey(ask, reply)
        except Refusal as refusal:
            reply.problem = Problem.of(refusal)
        else:
            if len(room.journal) > recorded:
                self.ledger.tickets.append(ask.ticket)
            self.settle()
            if isinstance(ask.command, Enter | Sync):
                reply.welcome = self._welcome(self._seat_of(ask))
        room.posts.append(reply)

    def _obey(self, ask: Ask[Command], reply: Reply) -> None:
        command = ask.command
        if isinstance(command, Enter):
            if command.name is not None:
                self._require_store()
            self.attendance.arrive(ask.node, ask.viewer, seating.enter(self.room, command))
        elif isinstance(command, Sync):
            if (player := self._seat_of(ask)) is not None:
                steps.require_seat(self.room, player)
        else:
            self._require_store()
            steps.obey(self.room, self._seat_of(ask), command)

    async def _configure(self, ask: Ask[Command], command: Configure) -> None:
        """Read the host's words and load languages in a thread, while the room goes on."""
        room = self.room
        game = type(room.state.game)
        plan: configuring.Plan | Refusal
        try:
            room.require_host(steps.require_seat(room, self._seat_of(ask)))
            if command.game is not None:
                game = self._backstage.codec.game(command.game)
            plan = await asyncio.to_thread(configuring.plan, game, command.settings, room.library)
        except Refusal as refusal:
            plan = Refusal(refusal.code, refusal.message, **refusal.details)

        def obey(ask: Ask[Command], reply: Reply) -> None:
            if isinstance(plan, Refusal):
                raise Refusal(plan.code, plan.message, **plan.details)
            if command.game is None and game is not type(room.state.game):
                raise Refusal("stale", "The room has switched to another game.")
            self._require_store()
            configuring.configure(room, steps.require_seat(room, self._seat_of(ask)), plan)
            reply.extra = plan.prepared.reply

        self.step(self._answer, ask, obey)

    def _seat_of(self, ask: Ask[Command]) -> PlayerId | None:
        try:
            return self.attendance.nodes[ask.node][ask.viewer]
        except KeyError:
            raise Refusal("not_in_room", "You are no longer in this room.") from None

    def _require_store(self) -> None:
        if self.frozen:
            raise unavailable()

    def _welcome(self, player: PlayerId | None) -> Json:
        return {
            "type": "welcome",
            "protocol": PROTOCOL,
            "room": self.code,
            "you": player,
            "seq": self.room.state.seq,
            "now": self.room.now,
            "state": self.room.view(player),
        }

    # Work in the background

    def _spawn(self, name: PlayerId | int, work: Coroutine[None, None, None]) -> None:
        self._tasks[name] = task = asyncio.create_task(work)
        task.add_done_callback(partial(self._finished, name))

    def _finished(self, name: PlayerId | int, task: asyncio.Task[None]) -> None:
        self._tasks.pop(name, None)
        if task.cancelled() or self.halted:
            return
        if fault := task.exception():
            self._backstage.quarantine(self.code, fault)
        else:
            self.step(self.settle)

    def _stir(self, bot: PlayerId) -> None:
        if (pause := bots.pause_of(self.room, bot)) is not None:
            play = partial(self._play, bot)
            self._spawn(bot, bots.take_turn(self.room, bot, pause, self._backstage.thinking, play))

    def _play(self, bot: PlayerId, move: Move) -> bool:
        taken = False

        def obey() -> None:
            nonlocal taken
            try:
                steps.obey(self.room, bot, move)
            except Refusal:
                return
            taken = True
            self.settle()

        self.step(obey)
        return taken
