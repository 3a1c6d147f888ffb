"""Letting one task in the whole hall do something at a time."""

import asyncio
from collections import defaultdict
from contextlib import AbstractAsyncContextManager


class Locks:
    """The locks of a hall that has one node. No safety may rest on them: Redis's can expire."""

    def __init__(self) -> None:
        self._locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    def hold(self, name: str) -> AbstractAsyncContextManager[object]:
        return self._locks[name]
