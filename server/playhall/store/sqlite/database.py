"""The SQL. Every method blocks, and all of them run in one thread."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path

import msgspec

from playhall import clock
from playhall.store.sqlite.entries import Entries
from playhall.store.sqlite.file import open_file
from playhall.store.store import LISTED_MS, Journal, Listing, Write

_PROBE_BYTES = 256 * 1024
_SWEPT_AT_ONCE = 100


class Database:
    def __init__(self, path: Path) -> None:
        with ExitStack() as cleanup:
            self._connection = open_file(path, cleanup)
            self._cleanup = cleanup.pop_all()
        self._run = self._connection.execute
        self._epoch = 0

    @cached_property
    def _entries(self) -> Entries:
        return Entries(self._connection)

    def close(self) -> None:
        self._cleanup.close()

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        with self._connection:
            self._run("BEGIN IMMEDIATE")
            yield

    @contextmanager
    def _changing_entries(self) -> Iterator[Entries]:
        try:
            with self._transaction():
                yield self._entries
        except BaseException:
            vars(self).pop("_entries", None)  # What it remembers may not have been stored.
            raise

    def begin_epoch(self) -> None:
        self._epoch, began = 0, clock.now()
        with self._transaction():
            # A disk with room for one page is still full, so write as much as a busy commit does.
            self._run("INSERT INTO probe VALUES (randomblob(?))", (_PROBE_BYTES,))
            self._run("DELETE FROM probe")
            self._run("INSERT OR REPLACE INTO terms VALUES (?, ?)", (began, began))
        self._epoch = began

    def heartbeat(self) -> None:
        self._run("UPDATE terms SET alive = ? WHERE began = ?", (clock.now(), self._epoch))

    def holds(self, room: str) -> bool:
        return self._run("SELECT 1 FROM rooms WHERE code = ?", (room,)).fetchone() is not None

    def journal(self, room: str) -> Journal | None:
        query = "SELECT touched, position, CAST(checkpoint AS BLOB) FROM rooms WHERE code = ?"
        if (row := self._run(query, (room,)).fetchone()) is None:
            return None
        touched, position, checkpoint = row
        since = self._entries.of(room, after=position)
        touched = max(touched, since.at)
        query = "SELECT alive FROM terms WHERE began <= ? ORDER BY began DESC LIMIT 1"
        (alive,) = self._run(query, (touched,)).fetchone() or (0,)
        return Journal(checkpoint, since.entries, since.position, max(touched, alive))

    def history(self, room: str) -> list[bytes]:
        return self._entries.of(room, after=0).entries

    def commit(self, writes: Sequence[Write]) -> None:
        now = clock.now()
        with self._changing_entries() as entries:
            entries.append(writes, now)
            for write in writes:
                self._write_the_rest(write, now)
            entries.shorten_log()

    def _write_the_rest(self, write: Write, now: int) -> None:
        room = write.room
        if write.checkpoint:
            if previous := self._run(
                "SELECT position FROM rooms WHERE code = ?", (room,)
            ).fetchone():
                self._entries.drop(room, through=previous[0])
            self._entries.file(room)
            row = (room, now, write.position, write.checkpoint)
            self._run("INSERT OR REPLACE INTO rooms VALUES (?, ?, ?, ?)", row)
        for name, body in write.replays:
            self._run("INSERT INTO replays VALUES (?, ?, ?)", (name, now, body))
        if write.listing:
            row = (room, write.listing.waiting, now, msgspec.json.encode(write.listing))
            self._run("INSERT OR REPLACE INTO listings VALUES (?, ?, ?, ?)", row)
        elif write.unlist:
            self._run("DELETE FROM listings WHERE room = ?", (room,))

    def replay(self, name: str) -> bytes | None:
        row = self._run("SELECT body FROM replays WHERE name = ?", (name,)).fetchone()
        return row[0] if row else None

    def listings(self, most: int) -> list[Listing]:
        query = "SELECT body FROM listings WHERE at > ? ORDER BY waiting DESC, at DESC LIMIT ?"
        rows = self._run(query, (clock.now() - LISTED_MS, most))
        return [msgspec.json.decode(body, type=Listing) for (body,) in rows]

    def sweep(self, before: int, awake: Collection[str]) -> bool:
        """Delete a few old things, so that no commit waits long. Tells whether more are left."""
        query = "SELECT code FROM rooms WHERE touched < ? LIMIT ?"
        rooms = self._run(query, (before, _SWEPT_AT_ONCE)).fetchall()
        with self._changing_entries() as entries:
            entries.expire_log(before)
            for (room,) in rooms:
                self._sweep_room(room, before, awake=room in awake)
            self._run("DELETE FROM listings WHERE at < ?", (clock.now() - LISTED_MS,))
            self._run("DELETE FROM terms WHERE alive < ? AND began != ?", (before, self._epoch))
            replays = self._run(
                "DELETE FROM replays WHERE name IN (SELECT name FROM replays WHERE at < ? LIMIT ?)",
                (before, _SWEPT_AT_ONCE),
            )
        return _SWEPT_AT_ONCE in (len(rooms), replays.rowcount)

    def _sweep_room(self, room: str, before: int, *, awake: bool) -> None:
        # Only a checkpoint writes `touched`, which spares every move a second page.
        touched = clock.now() if awake else self._entries.of(room, after=0).at
        if awake or touched >= before:
            self._run("UPDATE rooms SET touched = ? WHERE code = ?", (touched, room))
        else:
            self._entries.forget(room)
            self._run("DELETE FROM rooms WHERE code = ?", (room,))

    def rooms(self) -> list[str]:
        return [code for (code,) in self._run("SELECT code FROM rooms")]

    def replays(self) -> list[str]:
        return [name for (name,) in self._run("SELECT name FROM replays")]
