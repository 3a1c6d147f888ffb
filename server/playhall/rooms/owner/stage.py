"""A room that is awake: its rules, driven by commands, an alarm and its bots."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from typing import TYPE_CHECKING, TypeVar, TypeVarTuple

from playhall import clock
from playhall.games.messages import PlayerId
from playhall.rooms.owner import bots
from playhall.rooms.owner.attendance import Attendance
from playhall.rooms.owner.ledger import Ledger
from playhall.rooms.rules import steps
from playhall.rooms.rules.room import Room
from playhall.store.store import Journal

if TYPE_CHECKING:
    from playhall.rooms.owner.backstage import Backstage

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")


class Stage:
    def __init__(self, backstage: Backstage, code: str, room: Room, journal: Journal | None):
        self.backstage = backstage
        self.code = code
        self.room = room
        self.attendance = Attendance(room)
        self.ledger = Ledger(code, room, journal)
        self.due: int | None = None
        """When the room next has something to do by itself."""
        self.frozen = backstage.frozen
        """Whether the store takes no writes, so that the room can be looked at but not changed."""
        self.halted = False
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at = 0
        self._tasks: dict[PlayerId | int, asyncio.Task[None]] = {}

    def step(self, action: Callable[[*Arguments], T], *arguments: *Arguments) -> T | None:
        """Change the room. Every change goes through here, and so reaches the next commit."""
        if self.halted:
            return None
        self.room.now = now = clock.now()
        self.backstage.scribe.enlist(self)
        try:
            if self.due is not None and self.due <= now:  # No move gets in after the deadline.
                self.settle()
            return action(*arguments)
        except Exception as fault:
            self.backstage.quarantine(self.code, fault)
            return None

    def settle(self) -> None:
        """Within a step: do what is due, and arrange for what comes next."""
        if self.frozen:
            return
        self.due = due = steps.settle(self.room)
        if due is not None and (self._alarm is None or due < self._alarm_at):
            self._silence()
            self._alarm_at, delay = due, (due - self.room.now) / 1000
            self._alarm = asyncio.get_running_loop().call_later(delay, self._ring)
        for bot in self.room.bots:
            if bot not in self._tasks and (pause := bots.pause_of(self.room, bot)) is not None:
                self.spawn(bot, bots.take_turn(self, bot, pause))

    def spawn(self, name: PlayerId | int, work: Coroutine[None, None, None]) -> None:
        """Run something in the background for as long as the room is awake."""
        self._tasks[name] = task = asyncio.create_task(work)
        task.add_done_callback(partial(self._finished, name))

    def halt(self) -> None:
        self.halted = True
        self._silence()
        for task in self._tasks.values():
            task.cancel()

    def _ring(self) -> None:
        self._alarm = None
        self.step(self.settle)

    def _silence(self) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None

    def _finished(self, name: PlayerId | int, task: asyncio.Task[None]) -> None:
        self._tasks.pop(name, None)
        if task.cancelled() or self.halted:
            return
        if fault := task.exception():
            self.backstage.quarantine(self.code, fault)
        else:
            self.step(self.settle)
