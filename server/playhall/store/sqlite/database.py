"""The SQL. Every method blocks, and all of them run in one thread."""

import math
import os
import shutil
import sqlite3
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec

from playhall import clock
from playhall.store.sqlite.entries import Entries
from playhall.store.sqlite.file import has_table
from playhall.store.sqlite.handle import Handle
from playhall.store.store import LISTED_MS, Journal, Listing, Write

_PROBE_BYTES = 256 * 1024
_SWEPT_AT_ONCE = 100
_LISTED_AT_ONCE = 200
_PAGES_AT_ONCE = 256
_SPARE_PAGES = 64  # The log frees and takes pages all the time.
_PUT_DOCUMENT = """INSERT INTO documents VALUES (?, ?, ?)
                   ON CONFLICT (room, key) DO UPDATE SET body = excluded.body"""


def read_journal(database: sqlite3.Connection, entries: Entries, room: str) -> Journal | None:
    query = "SELECT touched, position, CAST(checkpoint AS BLOB) FROM rooms WHERE code = ?"
    if (row := database.execute(query, (room,)).fetchone()) is None:
        return None
    touched, position, checkpoint = row
    since = entries.of(room, after=position)
    touched = max(touched, since.at)
    query = "SELECT alive FROM terms WHERE began <= ? ORDER BY began DESC LIMIT 1"
    (alive,) = database.execute(query, (touched,)).fetchone() or (0,)
    return Journal(checkpoint, since.entries, since.position, max(touched, alive))


class Database:
    def __init__(self, path: Path) -> None:
        self.handle = Handle(path)
        self._epoch = 0
        self._known_entries: Entries | None = None
        self._deleted: set[str] = set()
        """Rooms that may still be awake, whose next checkpoint would bring them back."""

    def _run(self, statement: str, values: Sequence[Any] = ()) -> sqlite3.Cursor:
        return self.handle.connection.execute(statement, values)

    @property
    def _entries(self) -> Entries:
        if not self._known_entries or self._known_entries.database is not self.handle.connection:
            self._known_entries = Entries(self.handle.connection)
        return self._known_entries

    def close(self) -> None:
        self.handle.close()

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        self.handle.renew_mark()
        with self.handle.connection:
            self._run("BEGIN IMMEDIATE")
            yield

    @contextmanager
    def _changing_entries(self) -> Iterator[Entries]:
        try:
            with self._transaction():
                yield self._entries
        except BaseException:
            self._known_entries = None  # What it remembers may not have been stored.
            raise

    def begin_epoch(self) -> None:
        self.handle.recover()
        self.handle.mark()
        self._epoch, began = 0, clock.now()
        with self._transaction():
            # A disk with room for one page is still full, so write as much as a busy commit does.
            self._run("INSERT INTO probe VALUES (randomblob(?))", (_PROBE_BYTES,))
            self._run("DELETE FROM probe")
            self._run("INSERT OR REPLACE INTO terms VALUES (?, ?)", (began, began))
        self._epoch = began

    def heartbeat(self) -> None:
        self._run("UPDATE terms SET alive = ? WHERE began = ?", (clock.now(), self._epoch))

    def disk_is_suspect(self) -> bool:
        """Whether it is full or read-only, which the system tells without waking it."""
        path = self.handle.path
        return shutil.disk_usage(path).free < _PROBE_BYTES or not os.access(path, os.W_OK)

    def reserve(self, room: str) -> bool:
        self._deleted.discard(room)
        return self._run("SELECT 1 FROM rooms WHERE code = ?", (room,)).fetchone() is None

    def journal(self, room: str) -> Journal | None:
        return read_journal(self.handle.connection, self._entries, room)

    def history(self, room: str) -> list[bytes]:
        return self._entries.of(room, after=0).entries

    def records(self, room: str, before: int | None, most: int) -> list[tuple[int, bytes]]:
        query = "SELECT round, body FROM records WHERE room = ? AND round < ? ORDER BY round DESC"
        values = (room, math.inf if before is None else before, most)
        return self._run(f"{query} LIMIT ?", values).fetchall()

    def documents(self, room: str, prefix: str, after: str, most: int) -> list[tuple[str, bytes]]:
        query = "SELECT key, body FROM documents WHERE room = ? AND key >= ? AND key < ?"
        values = (room, max(prefix, after + "\x01"), prefix + "\U0010ffff", most)
        return self._run(f"{query} ORDER BY key LIMIT ?", values).fetchall()

    def deleted_among(self, writes: Sequence[Write]) -> set[str]:
        return {write.room for write in writes if write.room in self._deleted}

    def commit(self, writes: Sequence[Write]) -> set[str]:
        now = clock.now()
        if refused := self.deleted_among(writes):
            writes = [write for write in writes if write.room not in refused]
        erasing = [write.room for write in writes if write.erases]
        with self._changing_entries() as entries:
            for room in erasing:
                entries.erase(room)
            entries.append(writes, now)
            for write in writes:
                self._write_the_rest(write, now)
            entries.shorten_log()
        if erasing:
            self.handle.empty_wal()
        return refused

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
        if write.played is not None:
            self._run("INSERT OR REPLACE INTO clubs VALUES (?, ?)", (room, write.played))
        elif write.checkpoint:
            self._run("DELETE FROM clubs WHERE code = ?", (room,))
        for record in write.records:
            self._run("INSERT OR REPLACE INTO records VALUES (?, ?, ?)", (room, *record))
        for key, document in write.documents:
            if document is None:
                self._run("DELETE FROM documents WHERE room = ? AND key = ?", (room, key))
            else:
                self._run(_PUT_DOCUMENT, (room, key, document))
        for name in write.erased_replays:
            self.delete_replay(name)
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

    def kept_replays(self, names: Sequence[str]) -> list[str]:
        query = f"SELECT name FROM replays WHERE name IN ({','.join('?' * len(names))})"
        return [name for (name,) in self._run(query, names)]

    def listings(self, most: int) -> list[Listing]:
        query = "SELECT body FROM listings WHERE at > ? ORDER BY waiting DESC, at DESC LIMIT ?"
        rows = self._run(query, (clock.now() - LISTED_MS, most))
        return [msgspec.json.decode(body, type=Listing) for (body,) in rows]

    def sweep(self, before: int, awake: Collection[str]) -> bool:
        """Delete a few old things, so that no commit waits long. Tells whether more are left."""
        self._run("DELETE FROM listings WHERE at < ?", (clock.now() - LISTED_MS,))
        if self._restored_at() >= before:
            return False
        query = "SELECT code FROM rooms WHERE touched < ? LIMIT ?"
        rooms = self._run(query, (before, _SWEPT_AT_ONCE)).fetchall()
        with self._changing_entries() as entries:
            entries.expire_log(before)
            for (room,) in rooms:
                self._sweep_room(room, before, awake=room in awake)
            self._run("DELETE FROM terms WHERE alive < ? AND began != ?", (before, self._epoch))
            replays = self._run(
                "DELETE FROM replays WHERE name IN (SELECT name FROM replays WHERE at < ? LIMIT ?)",
                (before, _SWEPT_AT_ONCE),
            )
        return _SWEPT_AT_ONCE in (len(rooms), replays.rowcount)

    def sweep_clubs(self, before: int, awake: Collection[str]) -> bool:
        """Like `sweep`, for the clubs that have not been played since then."""
        if self._restored_at() >= before:
            return False
        old = self._run("SELECT code FROM clubs WHERE played < ?", (before,)).fetchall()
        if asleep := [club for (club,) in old if club not in awake]:
            with self._changing_entries():
                for club in asleep[:_SWEPT_AT_ONCE]:
                    self._delete(club)
        return len(asleep) > _SWEPT_AT_ONCE

    def _restored_at(self) -> int:
        """Age counts from then, or an old backup would be swept as soon as it was restored."""
        if not has_table(self.handle.connection, "restored"):
            return 0
        self._run("UPDATE restored SET at = ? WHERE at IS NULL", (clock.now(),))
        return int(self._run("SELECT coalesce(max(at), 0) FROM restored").fetchone()[0])

    def _sweep_room(self, room: str, before: int, *, awake: bool) -> None:
        spared = awake or self._run("SELECT 1 FROM clubs WHERE code = ?", (room,)).fetchone()
        # Only a checkpoint writes `touched`, which spares every move a second page.
        touched = clock.now() if spared else self._entries.of(room, after=0).at
        if spared or touched >= before:
            self._run("UPDATE rooms SET touched = ? WHERE code = ?", (touched, room))
        else:
            self._forget(room)

    def shrink(self) -> bool:
        """Give a few unused pages back to the disk. Tells whether more are left."""
        query = "SELECT freelist_count FROM pragma_freelist_count, pragma_auto_vacuum"
        (free,) = self._run(f"{query} WHERE auto_vacuum").fetchone() or (0,)
        if free <= _SPARE_PAGES:
            return False
        # `execute` would stop after the first page.
        self.handle.connection.executescript(f"PRAGMA incremental_vacuum({_PAGES_AT_ONCE})")
        if free - _PAGES_AT_ONCE > _SPARE_PAGES:
            return True
        self.handle.empty_wal()  # The file is cut only at a checkpoint.
        return False

    def delete_room(self, room: str) -> bool:
        with self._changing_entries():
            deleted = self._delete(room)
        self._deleted.add(room)
        self.handle.empty_wal()
        return deleted

    def _delete(self, room: str) -> bool:
        self._entries.erase(room)
        self._run("DELETE FROM listings WHERE room = ?", (room,))
        self._run("DELETE FROM clubs WHERE code = ?", (room,))
        return self._forget(room)

    def _forget(self, room: str) -> bool:
        self._entries.forget(room)
        self._run("DELETE FROM records WHERE room = ?", (room,))
        self._run("DELETE FROM documents WHERE room = ?", (room,))
        return bool(self._run("DELETE FROM rooms WHERE code = ?", (room,)).rowcount)

    def delete_replay(self, name: str) -> bool:
        return bool(self._run("DELETE FROM replays WHERE name = ?", (name,)).rowcount)

    def last_events(self, after: str) -> dict[str, int]:
        """For the next few rooms in the order of their codes."""
        query = """SELECT code, coalesce(
                       (SELECT at FROM bundles WHERE room = code ORDER BY position DESC LIMIT 1),
                       touched)
                   FROM rooms WHERE code > ? ORDER BY code LIMIT ?"""
        rows = self._run(query, (after, _LISTED_AT_ONCE)).fetchall()
        return {code: self._entries.last_unfiled_at(code) or at for code, at in rows}
