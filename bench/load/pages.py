"""All that pages send in a race: the typing before each guess, the guess, and a heartbeat."""

import asyncio
import random
from array import array
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil
from operator import itemgetter
from time import monotonic

from bench.load.client import Client
from bench.load.race import Race
from bench.load.visitors import Visitors, many

GUESS_EVERY_S = 20
LETTERS = 5
_HEARTBEAT_EVERY_S = 15
_MOST_TYPISTS_ON_A_PHONE = 12
"""A larger room has a television, and only that is owed the typing."""
_BETWEEN_KEYS_S = 0.2, 0.4  # A page reports every key that comes 0.2 s or more after the last.
_LONGEST_WORD_S = LETTERS * _BETWEEN_KEYS_S[1]
_TIMER_S = 0.001  # A timer may fire this much too soon.
_OPENING_AT_ONCE = 128
_GOLDEN = 0.618_034  # Its multiples are spread evenly between whole numbers, however many.

Script = list[tuple[float, Callable[[], None]]]
"""What is sent, and how many seconds from the start."""


class Pages:
    def __init__(
        self,
        visitors: Visitors,
        size: int,
        *,
        owner_port: int | None = None,
    ) -> None:
        """With `owner_port`, rooms are made there and played on the visitors' node."""
        self.typing_sent = 0
        self._visitors = visitors
        self._size = size
        self._has_television = size > _MOST_TYPISTS_ON_A_PHONE
        self._owner_port = owner_port
        self._races: list[Race] = []
        self._delays = array("d")
        self._began = 0.0

    async def seat(self, players: int) -> None:
        """Open as many more rooms as so many players need."""
        opened = len(self._races)
        missing = max(0, ceil(players / self._size) - opened)
        self._races += await many(
            missing, lambda number: self._open(opened + number), at_once=_OPENING_AT_ONCE
        )

    async def _open(self, number: int) -> Race:
        """A quarter of the rooms begin in the round's last quarter, so rounds end at the real rate.

        Playing the others into their rounds too would take longer than the whole measurement.
        """
        race = Race(self._visitors, lambda _: None, self._size)
        await race.open(self._owner_port, television=self._has_television)
        if (progress := number * _GOLDEN % 1) > 0.75:
            await race.skip(int(progress * race.moves_a_round))
        return race

    def script(self, players: int, seconds: float) -> Script:
        """A stretch from the middle of play, in the first rooms. Any others stay silent."""
        races = self._races[: ceil(players / self._size)]
        seats = [seat for race in races for seat in race.seats]
        lines = [
            *self._words(races, len(seats) / GUESS_EVERY_S, seconds + _LONGEST_WORD_S),
            *((random.uniform(0, _HEARTBEAT_EVERY_S), seat.heartbeat) for seat in seats),
        ]
        return sorted((line for line in lines if 0 <= line[0] < seconds), key=itemgetter(0))

    def _words(
        self, races: Sequence[Race], rate: float, seconds: float
    ) -> Iterator[tuple[float, Callable[[], None]]]:
        planned = Counter[Race]()
        for number in range(ceil(rate * seconds)):
            race, at = random.choice(races), number / rate
            typist = race.mover(planned[race])
            planned[race] += 1
            yield at, partial(self._guess, race, at)
            for length in range(LETTERS, 0, -1):
                at -= random.uniform(*_BETWEEN_KEYS_S)
                yield at, partial(self._type, typist, length)

    def _type(self, typist: Client, length: int) -> None:
        typist.notify("typing", {"length": length})
        self.typing_sent += 1

    def _guess(self, race: Race, at: float) -> None:
        if race.has_moves:  # It has none for the moment between two rounds.
            race.play(self._began + at, self._delays.append)

    async def play(self, script: Script) -> Sequence[float]:
        """Each guess's seconds from when it was due. Returns once every guess has arrived."""
        self._delays, self._began = array("d"), monotonic()
        for at, send in script:
            if (early := self._began + at - monotonic()) > 0:
                await asyncio.sleep(early + _TIMER_S)
            send()
        for race in self._races:
            await race.settle()
        return self._delays

    def typing_heard(self) -> float:
        """How many `typing` commands a screen that draws them has heard of, on average."""
        if self._has_television:
            return sum(screen.typing_heard for race in self._races for screen in race.screens)
        heard = sum(seat.typing_heard for race in self._races for seat in race.seats)
        return heard / (self._size - 1)
