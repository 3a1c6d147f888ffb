"""A server's hold on its file, and what it does when the file is taken from under it."""

import logging
import os
import shutil
import sqlite3
from contextlib import ExitStack, suppress
from pathlib import Path

from playhall.store import files
from playhall.store.sqlite.file import (
    BUSY_WAIT_S,
    check_header,
    lock,
    open_file,
    opening,
    side_file,
)
from playhall.store.sqlite.watch import Watch, identity
from playhall.store.store import StoreError

log = logging.getLogger("playhall.store")


class Handle:
    connection: sqlite3.Connection
    """A new one after `recover`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._watch: Watch | None = None
        self._overwritten = self._rescue_tried = self._rescued = False
        with opening(path), ExitStack() as undo:
            path.parent.mkdir(parents=True, exist_ok=True)
            check_header(path)
            self._lock = lock(path)
            undo.callback(self._lock.close)
            self._wal = side_file(path, "-wal")
            self._connect()
            undo.pop_all()

    def _connect(self) -> None:
        with opening(self.path), ExitStack() as undo:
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
        with opening(self.path):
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
