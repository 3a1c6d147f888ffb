"""Reading a whole hall from its file as it was at one moment, while a server may write to it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from playhall.store.contents import Copy, Progress, ReplayCopy, RoomCopy
from playhall.store.sqlite.database import read_journal
from playhall.store.sqlite.entries import Entries
from playhall.store.sqlite.file import APPLICATION, format_of, header_of, side_file
from playhall.store.sqlite.writer import checksum_matches
from playhall.store.store import FORMAT, StoreError, format_error


class Reader:
    def __init__(self, path: Path, database: sqlite3.Connection) -> None:
        self._path = path
        self.database = database
        self.format = format_of(database)

    def count(self) -> int:
        with _reading(self._path):
            query = "SELECT (SELECT count(*) FROM rooms) + (SELECT count(*) FROM replays)"
            return int(self.database.execute(query).fetchone()[0])

    def copies(self) -> Iterator[Copy]:
        run = self.database.execute
        with _reading(self._path):
            entries = Entries(self.database)
            rooms = run("SELECT code, touched, played FROM rooms LEFT JOIN clubs USING (code)")
            for code, touched, played in rooms:
                if journal := read_journal(self.database, entries, code):
                    history = entries.of(code, after=0)
                    older = history.entries[: len(history.entries) - len(journal.entries)]
                    query = "SELECT round, body FROM records WHERE room = ? ORDER BY round"
                    records = run(query, (code,)).fetchall()
                    query = "SELECT key, body FROM documents WHERE room = ? ORDER BY key"
                    documents = run(query, (code,)).fetchall()
                    at = history.at or touched
                    yield RoomCopy(code, journal, older, records, at, played, documents)
            for name, body in run("SELECT name, CAST(body AS BLOB) FROM replays"):
                yield ReplayCopy(name, body)


@contextmanager
def read_hall(path: Path) -> Iterator[Reader]:
    with ExitStack() as cleanup:
        with _reading(path):
            if not path.exists():
                raise StoreError(f"There is no hall at {path}. Name the server's with --store.")
            if not is_ours(path):
                raise StoreError(f"{path} is not a Playhall store.")
            # Where it cannot write, SQLite reads a stopped hall only as one that cannot change.
            at_rest = not os.access(path.resolve().parent, os.W_OK)
            database = _snapshot(path, cleanup, at_rest=at_rest)
        yield Reader(path, database)


@contextmanager
def read_backup(path: Path, progress: Progress) -> Iterator[Reader]:
    """All of it is checked before any of it is given. A stopped hall's own file will do too."""
    with ExitStack() as cleanup:
        with _reading(path):
            if not is_ours(path):
                raise StoreError(f"{path} is not a Playhall backup.")
            database = _snapshot(path, cleanup, at_rest=True)
            whole = database.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
            if not (whole and checksum_matches(database, progress)):
                raise _damaged(path)
        yield Reader(path, database)


def is_ours(path: Path) -> bool:
    path.stat()  # Raises why a file cannot be reached, where `is_file` would only say no.
    return path.is_file() and header_of(path).application == APPLICATION


def _snapshot(path: Path, cleanup: ExitStack, *, at_rest: bool) -> sqlite3.Connection:
    """One read transaction. It never starts again, and in WAL mode no commit waits for it."""
    alone = at_rest and not side_file(path, "-wal").exists()
    uri = f"{path.resolve().as_uri()}?{'immutable=1' if alone else 'mode=rw'}"
    database = cleanup.enter_context(closing(sqlite3.connect(uri, uri=True, isolation_level=None)))
    database.execute("BEGIN")
    if (version := format_of(database)) > FORMAT:
        raise format_error(path, version)
    if version < 1:
        raise _damaged(path)
    return database


def _damaged(path: Path) -> StoreError:
    return StoreError(f"{path} is damaged or incomplete.")


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StoreError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:  # SQLite's message quotes the damaged schema.
        raise _damaged(path) from None
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
            raise _damaged(path) from None
        raise StoreError(f"Cannot read {path}: {error}.") from None
