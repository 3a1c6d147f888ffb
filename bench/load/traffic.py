"""Moves at a fixed rate, spread over many races, however slowly the server answers."""

import asyncio
import random
from array import array
from collections import deque
from collections.abc import Sequence
from time import monotonic

from bench.load.race import GUESSES, SEATS, Race
from bench.load.visitors import Visitors, many

_TICK_S = 0.001  # The finest that the event loop's timers go.
_OPENING_AT_ONCE = 64


class Traffic:
    def __init__(self, visitors: Visitors) -> None:
        self._visitors = visitors
        self._races: set[Race] = set()
        self._ready: deque[Race] = deque()
        """Races that can take a move. One that is between rounds leaves its turn to the next."""

    async def open(self, rooms: int, *, owner_port: int | None = None) -> None:
        """Each race begins at another point of its round, or all rounds would end together."""

        async def open_one(number: int) -> None:
            await self._open_race(number * SEATS * GUESSES // rooms, owner_port)

        await many(rooms, open_one, at_once=_OPENING_AT_ONCE)
        self._ready = deque(random.sample(self._ready, len(self._ready)))

    async def _open_race(self, head_start: int = 0, owner_port: int | None = None) -> None:
        race = Race(self._visitors, self._offer_turns)
        await race.open(owner_port)
        await race.skip(head_start)
        self._races.add(race)
        self._ready.append(race)

    def _offer_turns(self, race: Race) -> None:
        if race in self._races:
            self._ready.append(race)

    async def offer(self, rate: float, seconds: float) -> Sequence[float]:
        """Each move's seconds from when it was due. Returns once everything has arrived."""
        delays = array("d")
        began, made, total = monotonic(), 0, round(rate * seconds)
        while made < total:
            await self._visitors.until(lambda: self._ready, "a round to start")
            due = min(total, int((monotonic() - began) * rate) + 1)
            while made < due and self._ready:
                race = self._ready.popleft()
                race.play(began + made / rate, delays.append)
                made += 1
                if race.has_moves:
                    self._ready.append(race)
            await asyncio.sleep(_TICK_S)
        for race in list(self._races):
            await race.settle()
        return delays

    async def churn(self, number: int) -> None:
        """Disturb one race. By turns a player reconnects, or all leave or vanish for a new room."""
        await self._visitors.until(lambda: self._ready, "a round to start")
        race = self._ready.popleft()
        await race.settle()
        if number % 2:
            await race.reconnect(number // 2 % SEATS)
            self._ready.append(race)
        else:
            self._races.remove(race)
            await race.disband(politely=number % 4 == 0)
            await self._open_race()
