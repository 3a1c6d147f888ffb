"""A server's hold on its file, and what it does when the file is taken from under it.

SQLite goes on writing to a file that was deleted, replaced or copied over, and reports no error.
"""

import logging
import os
import secrets
import shutil
import sqlite3
from contextlib import ExitStack, suppress
from pathlib import Path

from playhall.store import files
from playhall.store.sqlite.file import (
    BUSY_WAIT_S,
    SIDE_FILES,
    check_header,
    lock,
    open_file,
    side_file,
    trying_to,
)
from playhall.store.store import StoreError

log = logging.getLogger("playhall.store")

_SCHEMA_COOKIE = 40


class Handle:
    connection: sqlite3.Connection
    """A new one after `recover`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._watch: Watch | None = None
        self._overwritten = self._rescue_tried = self._rescued = False
        with trying_to("open", path), ExitStack() as undo:
            path.parent.mkdir(parents=True, exist_ok=True)
            check_header(path)
            self._lock = lock(path)
            undo.callback(self._lock.close)
            self._wal = side_file(path, "-wal")
            self._connect()
            undo.pop_all()

    def _connect(self) -> None:
        with trying_to("open", self.path), ExitStack() as undo:
            self.connection = open_file(self.path)
            undo.callback(self.connection.close)
            self._identity = identity(self.path)
            self._watch = Watch(self.path, self.connection)
            undo.pop_all()

    def _disconnect(self) -> None:
        self.connection.close()
        if self._watch:
            self._watch.close()
            self._watch = None

    def close(self) -> None:
        self._rescue_tried = self._rescued
        with suppress(StoreError, sqlite3.Error, OSError):
            self.recover()
        self._disconnect()
        self._lock.close()

    def check(self) -> None:
        """Raise a `StoreError` unless a restart would find all that has been committed."""
        if identity(self.path) != self._identity:
            raise StoreError(f"{self.path} was deleted, moved or replaced. Restart the server.")
        if self._watch is None:
            raise StoreError(f"{self.path} could not be opened again.")
        if self._overwritten or not self._watch.has_mark():
            raise StoreError(f"{self.path} was written over. Restart the server.")
        if side := self._watch.lost_side_file():
            raise StoreError(f"{side} was deleted or replaced.")

    def mark(self) -> None:
        if self._watch:
            self._watch.mark()

    def renew_mark(self) -> None:
        if self._watch:
            self._watch.renew_mark()

    def recover(self) -> None:
        """Mend what `check` finds, or else save what can be saved and raise its error."""
        watch = self._watch
        if self._overwritten:
            pass
        elif identity(self.path) != self._identity:
            if watch:
                self._rescue()
        elif watch is None:
            self._reopen()
        elif not (watch.has_mark() or watch.written_through_sqlite()):
            self._disarm_wal()
        # The open descriptor is the only way to the moves in a deleted `-wal` file.
        elif (watch.lost_side_file() or not watch.has_mark()) and self.empty_wal():
            self._reopen()
        self.check()
        self._rescue_tried = self._rescued = False

    def _reopen(self) -> None:
        self._disconnect()
        self._lock.close()
        with trying_to("open", self.path):
            self._lock = lock(self.path)
        self._connect()

    def empty_wal(self) -> bool:
        """Move all commits into the file itself. This gives up at once if a backup is reading."""
        self.connection.execute("PRAGMA busy_timeout = 0")
        try:
            return not self.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
        finally:
            self.connection.execute(f"PRAGMA busy_timeout = {BUSY_WAIT_S * 1000}")

    def _rescue(self) -> None:
        """This process may hold the last copy of the hall."""
        with suppress(sqlite3.Error):
            self.empty_wal()  # Or the next start would apply it to whatever file is there then.
        if self._rescue_tried:
            return
        self._rescue_tried = True
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with files.draft_of(self.path) as draft:
                self.connection.execute("VACUUM INTO ?", (str(draft),))
                files.publish(draft, rescued := files.dated_name(self.path, "rescued"))
        except (OSError, sqlite3.Error) as error:
            log.error("The hall could not be saved, and is tried again at exit: %s", error)
        else:
            self._rescued = True
            log.error("The hall is saved as %s, which playhall restore puts back", rescued)

    def _disarm_wal(self) -> None:
        """Closing, or the next start, would write the old hall's pages into the new one."""
        with files.draft_of(self.path) as draft, suppress(FileNotFoundError):
            shutil.copyfile(self._wal, draft)
            files.publish(draft, files.dated_name(self._wal, "overwritten"))
            os.truncate(self._wal, 0)
        self._overwritten = True


def identity(path: Path | str) -> tuple[int, int] | None:
    try:
        status = os.stat(path)  # noqa: PTH116
    except OSError:
        return None
    return status.st_dev, status.st_ino


class Watch:
    """Notices that the files that SQLite has open are no longer those that a restart would read."""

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
