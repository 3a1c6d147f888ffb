"""Doing the slow part of hosts' settings, such as reading a word list, in threads."""

import asyncio

from playhall.game import Game, Json
from playhall.room import configuring
from playhall.room.mode import Rulebook
from playhall.room.plan import Plan
from playhall.runtime.messages import for_clients
from playhall.runtime.scheduling import Backlog, FairLock

SMALL_PLAN_BYTES = 2048
_ARCHIVE_BYTES = 10_000
MOST_PLANS_A_PAYER = 8
MOST_PLANS = 128
_BYTES_A_SECOND = 10_000


class Planner:
    """Large plans go one at a time, so that threads are always free to enter and wake rooms."""

    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook = rulebook
        self._lock = FairLock()
        refusal = "Too many lists are waiting to be read. Try again soon."
        self._backlog = Backlog(MOST_PLANS_A_PAYER, MOST_PLANS, refusal)

    async def plan(self, game: type[Game] | None, changes: Json, payer: str) -> Plan:
        def work() -> Plan:
            return configuring.plan(game, changes, self._rulebook)

        encoded = bytes(for_clients(changes))
        # A setting whose name ends in `_file` may hold an archive, which is never small work.
        size = len(encoded) + (_ARCHIVE_BYTES if b'_file":' in encoded else 0)
        if size <= SMALL_PLAN_BYTES:
            return await asyncio.to_thread(work)
        with self._backlog.place(payer):
            async with self._lock.hold(payer, size / _BYTES_A_SECOND):
                return await asyncio.to_thread(work)
