"""Doing the slow part of hosts' settings, such as reading a word list, in threads."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from playhall.game import Game, Json, Refusal
from playhall.room import configuring
from playhall.room.list_reader import ARCHIVES, Archives, TurnOver
from playhall.room.mode import Rulebook
from playhall.room.plan import Plan
from playhall.room.state import State
from playhall.runtime.messages import for_clients
from playhall.runtime.scheduling import Backlog, FairLock

SMALL_PLAN_BYTES = 2048
MOST_PLANS_A_PAYER = 8
MOST_PLANS = 128
_LONGEST_PLAN_S = 60
_BYTES_A_SECOND = 256 * 1024
"""What a second of work costs its payer, and about how fast a list is read."""


class Planner:
    """Large plans go one at a time, so that threads are always free to enter and wake rooms."""

    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook = rulebook
        self._lock = FairLock()
        refusal = "Too many lists are waiting to be read. Try again soon."
        self._backlog = Backlog(MOST_PLANS_A_PAYER, MOST_PLANS, refusal)

    async def plan(
        self,
        game: type[Game] | None,
        changes: Json,
        state: State | None,
        payer: str,
        pay: Callable[[int], None],
    ) -> Plan:
        """`state` is `None` for a new room. The work is paid for even if it ends in a refusal."""
        archives, size, spent_s = Archives(), len(for_clients(changes)), 0.0

        def work(watch: Callable[[], float]) -> Plan:
            nonlocal spent_s
            ARCHIVES.set(archives)
            began = watch()
            try:
                plan = configuring.plan(game, changes, self._rulebook)
                configuring.rehearse(plan, state, self._rulebook)
                return plan
            finally:
                spent_s += watch() - began

        try:
            if size <= SMALL_PLAN_BYTES:
                with suppress(TurnOver):
                    return await asyncio.to_thread(work, time.thread_time)
            with self._backlog.place(payer):
                while spent_s < _LONGEST_PLAN_S:
                    async with self._lock.turn(payer, size / _BYTES_A_SECOND):
                        archives.may_open = True
                        with suppress(TurnOver):  # The wall clock counts a reader's process too.
                            return await asyncio.to_thread(work, time.monotonic)
            raise Refusal("bad_settings", "These files take too long to read.", setting="playlist")
        finally:
            pay(round(spent_s * _BYTES_A_SECOND))
