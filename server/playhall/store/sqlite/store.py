"""The SQLite database, off the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TypeVar, TypeVarTuple

from playhall import clock
from playhall.store.sqlite.database import Database
from playhall.store.store import Journal, Listing, Store, StoreError, Write

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")


class SqliteStore(Store):
    _database: Database

    def __init__(self, path: Path, keep_ms: int) -> None:
        super().__init__(keep_ms)
        self._path = path
        self._closed = False
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="sqlite")

    async def _call(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        if self._closed:
            raise StoreError("The server is stopping.")
        loop = asyncio.get_running_loop()
        try:
            return await loop.run_in_executor(self._thread, function, *arguments)
        except sqlite3.Error as error:
            raise StoreError(f"Cannot use {self._path}: {error}.") from None

    async def open(self) -> None:
        self._database = await self._call(Database, self._path)

    async def close(self) -> None:
        with suppress(StoreError):
            await self._call(self._database.heartbeat)
        self._closed = True
        await asyncio.get_running_loop().run_in_executor(self._thread, self._database.close)
        self._thread.shutdown()

    async def begin_epoch(self) -> None:
        await self._call(self._database.begin_epoch)

    async def heartbeat(self, *, clocks_running: bool) -> None:
        if clocks_running:  # An idle server leaves the disk asleep.
            await self._call(self._database.heartbeat)

    async def reserve(self, room: str) -> bool:
        return not await self._call(self._database.holds, room)

    async def claim(self, room: str) -> Journal | None:
        return await self._call(self._database.journal, room)

    async def commit(self, writes: Sequence[Write]) -> Collection[str]:
        if any(w.entry or w.checkpoint or w.replays or w.listing or w.unlist for w in writes):
            await self._call(self._database.commit, writes)
        return ()

    async def history(self, room: str) -> list[bytes]:
        return await self._call(self._database.history, room)

    async def replay(self, name: str) -> bytes | None:
        return await self._call(self._database.replay, name)

    async def listings(self, most: int) -> list[Listing]:
        return await self._call(self._database.listings, most)

    async def sweep(self, awake: Collection[str]) -> None:
        while await self._call(self._database.sweep, clock.now() - self.keep_ms, awake):
            pass

    async def contents(self) -> tuple[list[str], list[str]]:
        """The codes of all rooms and the names of all replays."""
        return await self._call(self._database.rooms), await self._call(self._database.replays)
