"""Slow work, shared fairly: whoever has asked for the least of it lately goes first."""

import asyncio
import heapq
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from itertools import count
from typing import TypeVar
from weakref import WeakValueDictionary

from playhall.game import Json, Refusal, Work

T = TypeVar("T")

_LONGEST_DEBT_S = 120
_CLOCKS_BEFORE_PRUNING = 1_000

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
        self._gates: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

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

    @asynccontextmanager
    async def turn(self, user: str, least_s: float = 0) -> AsyncIterator[None]:
        """Hold it for work whose cost is known only afterwards. A user queues for one at a time."""
        async with self._gates.setdefault(user, asyncio.Lock()), self.hold(user, least_s):
            began = time.monotonic()
            try:
                yield
            finally:
                self._advance(user, time.monotonic() - began)

    async def run_in_slices(self, work: Work[T], user: str, cost_s: Callable[[], float]) -> T:
        """Hold the lock for each slice, so that the event loop runs only one at a time."""
        while True:
            async with self.hold(user, cost_s()):
                try:
                    next(work)
                except StopIteration as end:
                    result: T = end.value
                    return result
                await asyncio.sleep(0)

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

    async def run(self, work: Work[Json], payer: str) -> Json:
        with self._backlog.place(payer):
            return await self._lock.run_in_slices(work, payer, lambda: _SLICE_COST_S)
