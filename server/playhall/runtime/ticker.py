"""Waking rooms for their ticks. A timer each would cost more than the tick itself."""

import asyncio
from collections.abc import Callable

_GRAIN_MS = 10


class Ticker:
    """Calls that are due within the same hundredth of a second share a timer, at its start."""

    def __init__(self) -> None:
        self._slots: dict[int, list[tuple[Callable[[int], None], int]]] = {}

    def call_at(self, due: int, now: int, callback: Callable[[int], None]) -> None:
        """The callback is given `due`. It cannot be cancelled, and must not raise."""
        start = due - due % _GRAIN_MS
        if start not in self._slots:
            self._slots[start] = []
            asyncio.get_running_loop().call_later((start - now) / 1000, self._fire, start)
        self._slots[start].append((callback, due))

    def _fire(self, start: int) -> None:
        for callback, due in self._slots.pop(start):
            callback(due)
