"""Slow work, shared fairly: whoever has asked for the least of it lately goes first."""

import asyncio
import heapq
import time
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from itertools import count

from playhall.games.game import Game, Work
from playhall.games.messages import Json, Refusal
from playhall.room import configuring
from playhall.room.games import Games
from playhall.runtime.messages import for_clients
from playhall.words.library import Library

_LONGEST_DEBT_S = 120
_CLOCKS_BEFORE_PRUNING = 1_000

SMALL_PLAN_BYTES = 2048
_ARCHIVE_BYTES = 10_000
MOST_PLANS_A_PAYER = 8
MOST_PLANS = 128
_BYTES_A_SECOND = 10_000

MOST_QUESTIONS_A_PAYER = 64  # A whole class may ask at once, from one address.
MOST_QUESTIONS = 512
_SLICE_COST_S = 0.01


class FairLock:
    """A lock whose queue follows the virtual clock algorithm.

    Each user has a clock, which every request moves on by its cost, and the earliest clock goes
    first. Real time catches up with a clock, so a heavy user is forgiven after a while.
    """

    def __init__(self) -> None:
        self._clocks: dict[str, float] = {}
        self._prune_at = _CLOCKS_BEFORE_PRUNING
        self._queue: list[tuple[float, int, asyncio.Future[None]]] = []
        self._arrivals = count()
        self._held = False

    @asynccontextmanager
    async def hold(self, user: str, cost_s: float) -> AsyncIterator[None]:
        place = self._advance(user, cost_s)
        if self._held:
            await self._wait(place)
        self._held = True
        try:
            yield
        finally:
            self._pass_on()

    def _advance(self, user: str, cost_s: float) -> float:
        now = time.monotonic()
        if len(self._clocks) > self._prune_at:
            self._clocks = {name: clock for name, clock in self._clocks.items() if clock > now}
            self._prune_at = _CLOCKS_BEFORE_PRUNING + 2 * len(self._clocks)
        clock = min(max(now, self._clocks.get(user, now)), now + _LONGEST_DEBT_S) + cost_s
        self._clocks[user] = clock
        return clock

    async def _wait(self, place: float) -> None:
        granted = asyncio.get_running_loop().create_future()
        heapq.heappush(self._queue, (place, next(self._arrivals), granted))
        try:
            await granted
        except asyncio.CancelledError:
            if not granted.cancelled():  # The lock came in the same moment.
                self._pass_on()
            raise

    def _pass_on(self) -> None:
        while self._queue:
            *_, granted = heapq.heappop(self._queue)
            if not granted.cancelled():
                granted.set_result(None)
                return
        self._held = False


class Backlog:
    """Bounds how much work may wait, for each payer and in all."""

    def __init__(self, most_a_payer: int, most: int, refusal: str) -> None:
        self._most_a_payer = most_a_payer
        self._most = most
        self._refusal = refusal
        self._waiting: Counter[str] = Counter()

    @contextmanager
    def place(self, payer: str) -> Iterator[None]:
        if self._waiting[payer] >= self._most_a_payer or self._waiting.total() >= self._most:
            raise Refusal("rate_limited", self._refusal)
        self._waiting[payer] += 1
        try:
            yield
        finally:
            self._waiting -= Counter([payer])


class Worker:
    """Works out the answers to questions on the event loop, one short slice at a time."""

    def __init__(self) -> None:
        self._lock = FairLock()
        refusal = "Too many questions are waiting. Try again soon."
        self._backlog = Backlog(MOST_QUESTIONS_A_PAYER, MOST_QUESTIONS, refusal)

    async def run(self, work: Work, payer: str) -> Json:
        with self._backlog.place(payer):
            while True:
                async with self._lock.hold(payer, _SLICE_COST_S):
                    try:
                        next(work)
                    except StopIteration as end:
                        answer: Json = end.value
                        return answer
                    await asyncio.sleep(0)


class Planner:
    """Does the slow part of hosts' settings, such as reading a word list, in threads.

    Large ones go one at a time, so that threads are always free to enter and wake rooms.
    """

    def __init__(self, games: Games, library: Library) -> None:
        self._games = games
        self._library = library
        self._lock = FairLock()
        refusal = "Too many lists are waiting to be read. Try again soon."
        self._backlog = Backlog(MOST_PLANS_A_PAYER, MOST_PLANS, refusal)

    async def plan(
        self, game: type[Game], changes: Json, payer: str, *, keep: bool = False
    ) -> configuring.Plan:
        def work() -> configuring.Plan:
            return configuring.plan(game, changes, self._games, self._library, keep=keep)

        encoded = bytes(for_clients(changes))
        # A setting whose name ends in `_file` may hold an archive, which is never small work.
        size = len(encoded) + (_ARCHIVE_BYTES if b'_file":' in encoded else 0)
        if size <= SMALL_PLAN_BYTES:
            return await asyncio.to_thread(work)
        with self._backlog.place(payer):
            async with self._lock.hold(payer, size / _BYTES_A_SECOND):
                return await asyncio.to_thread(work)
