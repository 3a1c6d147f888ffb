"""Where a room's entries are: first in a log that all rooms share, and later filed by room.

A commit that only appends writes a page or two. One that put each entry straight into its room's
place would write a page for every room, at nearly three times the CPU.
"""

import sqlite3
from collections.abc import Sequence

from msgspec import Struct

from playhall.store.store import Write

LONGEST_LOG = 32_768
_ROWS_A_STATEMENT = 64
_TRIM_EVERY = 512


class Bundle(Struct, gc=False):
    """Some consecutive entries of one room. One with none still tells when the last was written."""

    entries: list[bytes]
    position: int
    at: int
    """When the last of them was written."""
    first_row: int = 0


class Entries:
    """Writes are part of the caller's transaction. After one that fails, make a new one."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database
        self._run = database.execute
        query = """SELECT id, room, log.position, at, CAST(entry AS BLOB)
                   FROM log JOIN rooms ON code = room
                   WHERE log.position >
                       (SELECT coalesce(max(position), 0) FROM bundles WHERE room = code)
                   ORDER BY id"""
        rows = self._run(query).fetchall()
        self._last_row = self._trimmed = self._run("SELECT max(id) FROM log").fetchone()[0] or 0
        self._unfiled: dict[str, Bundle] = {}
        """The log's entries by room, the room with the oldest first."""
        for row in rows:
            self._remember(*row)

    def _remember(self, row: int, room: str, position: int, at: int, entry: bytes) -> None:
        if bundle := self._unfiled.get(room):
            bundle.entries.append(entry)
            bundle.position, bundle.at = position, at
        else:
            self._unfiled[room] = Bundle([entry], position, at, row)

    def append(self, writes: Sequence[Write], now: int) -> None:
        values: list[object] = []
        for write in writes:
            if write.entry:
                self._last_row += 1
                row = (self._last_row, write.room, write.position, now, write.entry)
                self._remember(*row)
                values += row
        # Many rows to a statement: `executemany` would queue for the GIL again after each.
        for start in range(0, len(values), 5 * _ROWS_A_STATEMENT):
            some = values[start : start + 5 * _ROWS_A_STATEMENT]
            self._run(
                f"INSERT INTO log VALUES {','.join(['(?,?,?,?,?)'] * (len(some) // 5))}", some
            )

    def shorten_log(self) -> None:
        self._file_through(self._last_row - LONGEST_LOG)
        if self._last_row >= self._trimmed + _TRIM_EVERY:
            self._run("DELETE FROM log WHERE id <= ?", (self._last_row - LONGEST_LOG,))
            self._trimmed = self._last_row

    def expire_log(self, before: int) -> None:
        """On a quiet server, the log's rows would otherwise outlive their rooms."""
        query = "SELECT id - 1 FROM log WHERE at >= ? ORDER BY id LIMIT 1"
        (through,) = self._run(query, (before,)).fetchone() or (self._last_row,)
        self._file_through(through)
        self._run("DELETE FROM log WHERE id <= ?", (through,))

    def _file_through(self, row: int) -> None:
        while self._unfiled and self._unfiled[oldest := next(iter(self._unfiled))].first_row <= row:
            self.file(oldest)

    def file(self, room: str) -> None:
        if bundle := self._unfiled.pop(room, None):
            row = (room, bundle.position, bundle.at, b"\n".join(bundle.entries))
            self._run("INSERT INTO bundles VALUES (?, ?, ?, ?)", row)

    def of(self, room: str, after: int) -> Bundle:
        """A room's entries past a position at which it was filed. May be empty."""
        query = """SELECT CAST(entries AS BLOB), position, at FROM bundles
                   WHERE room = ? AND position > ? ORDER BY position"""
        bundles = [
            Bundle(text.split(b"\n") if text else [], *rest)
            for text, *rest in self._run(query, (room, after))
        ]
        if room in self._unfiled:
            bundles.append(self._unfiled[room])
        last = bundles[-1] if bundles else Bundle([], after, 0)
        return Bundle([entry for each in bundles for entry in each.entries], last.position, last.at)

    def last_unfiled_at(self, room: str) -> int | None:
        return self._unfiled[room].at if room in self._unfiled else None

    def drop(self, room: str, through: int) -> None:
        self._run("DELETE FROM bundles WHERE room = ? AND position <= ?", (room, through))

    def erase(self, room: str) -> None:
        """Forget them, and take them out of the log too, where they would stay for a while."""
        self._run("DELETE FROM log WHERE room = ?", (room,))
        self.forget(room)

    def forget(self, room: str) -> None:
        self._unfiled.pop(room, None)
        self._run("DELETE FROM bundles WHERE room = ?", (room,))
