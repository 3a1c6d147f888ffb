"""Noticing that the files that SQLite has open are no longer those that a restart would read.

SQLite goes on writing to a file that was deleted, replaced or copied over, and reports no error.
"""

import os
import secrets
import sqlite3
from pathlib import Path

from playhall.store.sqlite.file import SIDE_FILES, side_file

_SCHEMA_COOKIE = 40


def identity(path: Path | str) -> tuple[int, int] | None:
    try:
        status = os.stat(path)  # noqa: PTH116
    except OSError:
        return None
    return status.st_dev, status.st_ino


class Watch:
    def __init__(self, path: Path, database: sqlite3.Connection) -> None:
        self._database = database
        self._marks = [self._pragma("schema_version")]  # Reading also makes the side files.
        self._last_written: int | None = None
        self._data_version = self._pragma("data_version")
        sides = (side_file(path, ending) for ending in SIDE_FILES)
        self._sides = {str(side): identity(side) for side in sides}
        self._file = path.open("rb", buffering=0)
        if (found := self._mark_on_disk()) not in self._marks:
            self._marks.insert(0, found)

    def close(self) -> None:
        """Only after the database: closing any descriptor of a file drops all POSIX locks on it."""
        self._file.close()

    def lost_side_file(self) -> str | None:
        return next((side for side, was in self._sides.items() if identity(side) != was), None)

    def mark(self) -> None:
        """Put a random number in the file's header, which no backup or other hall has there."""
        if self._last_written != self._marks[-1]:
            self._write_mark()
            self._database.execute("PRAGMA wal_checkpoint(PASSIVE)")
            self.has_mark()

    def renew_mark(self) -> None:
        """Have the next checkpoint bring a new mark, which earlier copies of the file lack."""
        if self._last_written and len(self._marks) == 1:
            self._write_mark()

    def _write_mark(self) -> None:
        # Any number will do for SQLite, which only asks whether it has changed.
        self._marks.append(mark := secrets.randbits(30) + 1)
        self._database.execute(f"PRAGMA schema_version = {mark}")
        self._last_written = mark

    def has_mark(self) -> bool:
        """An earlier mark counts until a checkpoint has brought a later one into the file."""
        found = self._mark_on_disk()
        if found not in self._marks:
            return False
        del self._marks[: self._marks.index(found)]  # The database's thread only appends.
        return True

    def written_through_sqlite(self) -> bool:
        """Whether another connection has committed, which can change the mark and does no harm."""
        try:
            return self._pragma("data_version") != self._data_version
        except sqlite3.Error:
            return False

    def _mark_on_disk(self) -> int:
        self._file.seek(_SCHEMA_COOKIE)
        return int.from_bytes(self._file.read(4) or b"", signed=True)

    def _pragma(self, name: str) -> int:
        return int(self._database.execute(f"PRAGMA {name}").fetchone()[0])
