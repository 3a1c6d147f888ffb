"""The SQLite database, off the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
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

    def __init__(self, path: Path, keep_ms: int, keep_club_ms: int | None = None) -> None:
        super().__init__(keep_ms, keep_club_ms)
        self._path = path
        self._closed = False
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="sqlite")
        self._reopening: Future[None] | None = None

    def _submit(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> Future[T]:
        if self._closed:
            raise StoreError("The server is stopping.")
        return self._thread.submit(function, *arguments)

    async def _result(self, work: Future[T]) -> T:
        try:
            return await asyncio.wrap_future(work)
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"Cannot use {self._path}: {error}.") from None

    async def _call(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Reads are checked too: a move that is found in a deleted file would be acknowledged."""
        await self._check()
        result = await self._result(self._submit(function, *arguments))
        await self._check()
        return result

    async def _check(self) -> None:
        if self._closed:
            raise StoreError("The server is stopping.")
        if self._reopening and not self._reopening.done():
            await self._result(self._submit(self._database.handle.check))
        else:
            # In the database's thread, each of its system calls would queue for the GIL.
            self._database.handle.check()

    async def open(self) -> None:
        self._database = await self._result(self._submit(Database, self._path))

    async def close(self) -> None:
        with suppress(StoreError):
            await self._call(self._database.heartbeat)
        self._closed = True
        await asyncio.get_running_loop().run_in_executor(self._thread, self._database.close)
        self._thread.shutdown()

    async def begin_epoch(self) -> None:
        self._reopening = self._submit(self._database.begin_epoch)  # It may close the file first.
        await self._result(self._reopening)

    async def heartbeat(self, *, clocks_running: bool) -> None:
        # An idle server leaves the disk asleep, unless there is reason to doubt it.
        if clocks_running or await self._call(self._database.disk_is_suspect):
            await self._call(self._database.heartbeat)

    async def reserve(self, room: str) -> bool:
        return await self._call(self._database.reserve, room)

    async def claim(self, room: str) -> Journal | None:
        return await self._call(self._database.journal, room)

    async def commit(self, writes: Sequence[Write]) -> Collection[str]:
        if any(w.entry or w.checkpoint or w.replays or w.listing or w.unlist for w in writes):
            return await self._call(self._database.commit, writes)
        return self._database.deleted_among(writes)

    async def history(self, room: str) -> list[bytes]:
        return await self._call(self._database.history, room)

    async def records(self, room: str, before: int | None, most: int) -> list[tuple[int, bytes]]:
        return await self._call(self._database.records, room, before, most)

    async def _some_documents(
        self, room: str, prefix: str, after: str, most: int
    ) -> list[tuple[str, bytes]]:
        return await self._call(self._database.documents, room, prefix, after, most)

    async def delete_room(self, code: str) -> bool:
        return await self._call(self._database.delete_room, code)

    async def _last_events(self) -> dict[str, int]:
        found: dict[str, int] = {}
        while some := await self._call(self._database.last_events, next(reversed(found), "")):
            found |= some
        return found

    async def replay(self, name: str) -> bytes | None:
        return await self._call(self._database.replay, name)

    async def kept_replays(self, names: Sequence[str]) -> list[str]:
        return await self._call(self._database.kept_replays, names)

    async def delete_replay(self, name: str) -> bool:
        return await self._call(self._database.delete_replay, name)

    async def listings(self, most: int) -> list[Listing]:
        return await self._call(self._database.listings, most)

    async def sweep(self, awake: Collection[str]) -> None:
        while await self._call(self._database.sweep, clock.now() - self.keep_ms, awake):
            pass
        while await self._call(self._database.sweep_clubs, clock.now() - self.keep_club_ms, awake):
            pass
        while await self._call(self._database.shrink):
            pass
