"""Opening a hall's file, and refusing one that is not ours to write."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from playhall.store.store import FORMAT, StoreError, format_error

APPLICATION = b"Hall"
BUSY_WAIT_S = 1
SIDE_FILES = ("-wal", "-shm", "-lock")
_MAGIC = b"SQLite format 3\0"
_LONGEST_WAL = 8 * 1024 * 1024  # Twice its usual length. It grows past that while a backup reads.

# `terms` has a row for each epoch.
SCHEMA = f"""
PRAGMA auto_vacuum = INCREMENTAL;
BEGIN;
PRAGMA application_id = {int.from_bytes(APPLICATION)};
PRAGMA user_version = {FORMAT};
CREATE TABLE rooms (
    code TEXT PRIMARY KEY, touched INTEGER NOT NULL,
    position INTEGER NOT NULL, checkpoint BLOB NOT NULL
);
CREATE INDEX rooms_by_age ON rooms (touched);
CREATE TABLE log (
    id INTEGER PRIMARY KEY, room TEXT NOT NULL,
    position INTEGER NOT NULL, at INTEGER NOT NULL, entry BLOB NOT NULL
);
CREATE TABLE bundles (
    room TEXT NOT NULL, position INTEGER NOT NULL, at INTEGER NOT NULL, entries BLOB NOT NULL,
    UNIQUE (room, position)
);
CREATE TABLE records (
    room TEXT NOT NULL, round INTEGER NOT NULL, body BLOB NOT NULL, UNIQUE (room, round)
);
CREATE TABLE documents (
    room TEXT NOT NULL, key TEXT NOT NULL, body BLOB NOT NULL, UNIQUE (room, key)
);
CREATE TABLE clubs (code TEXT PRIMARY KEY, played INTEGER NOT NULL);
CREATE INDEX clubs_by_age ON clubs (played);
CREATE TABLE replays (name TEXT PRIMARY KEY, at INTEGER NOT NULL, body BLOB NOT NULL);
CREATE INDEX replays_by_age ON replays (at);
CREATE TABLE listings (
    room TEXT PRIMARY KEY, waiting INTEGER NOT NULL, at INTEGER NOT NULL, body BLOB NOT NULL
);
CREATE TABLE terms (began INTEGER PRIMARY KEY, alive INTEGER NOT NULL);
CREATE TABLE probe (filler BLOB);
COMMIT;
"""


class Header(NamedTuple):
    application: bytes
    """Empty if the file is no SQLite database."""
    version: int


def side_file(path: Path, ending: str) -> Path:
    return Path(f"{path.resolve()}{ending}")


@contextmanager
def trying_to(verb: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StoreError(f"Cannot {verb} {path}: {error.strerror}.") from error
    except sqlite3.Error as error:
        raise StoreError(f"Cannot {verb} {path}: {error}.") from error


def open_file(path: Path) -> sqlite3.Connection:
    """Open or make the file, for a server that holds its lock."""
    if not path.exists():
        path.touch(mode=0o600)  # It holds the answers of the rounds in play.
    with ExitStack() as undo:
        database = connect(path, wait=BUSY_WAIT_S)
        undo.callback(database.close)
        if not (version := format_of(database)):
            database.executescript(SCHEMA)
        elif version != FORMAT:
            raise format_error(path, version)
        database.execute("PRAGMA journal_mode = WAL")
        database.execute(f"PRAGMA journal_size_limit = {_LONGEST_WAL}")
        database.execute("PRAGMA synchronous = FULL")
        database.execute("PRAGMA fullfsync = ON")  # On macOS, a plain fsync stops at the cache.
        database.execute("PRAGMA secure_delete = ON")  # Or a deleted pupil stays in free pages.
        database.execute("PRAGMA temp_store = MEMORY")  # Needs no new file descriptor, ever.
        undo.pop_all()
    return database


def format_of(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def connect(path: Path, wait: float) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=wait, isolation_level=None)


def has_table(database: sqlite3.Connection, name: str) -> bool:
    return bool(database.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (name,)).fetchone())


def header_of(path: Path) -> Header:
    """Read the header as plain bytes, because SQLite may write to any file that it opens."""
    with path.open("rb") as file:
        header = file.read(100)
    return Header(
        header[68:72] if header.startswith(_MAGIC) else b"", int.from_bytes(header[60:64])
    )


def check_header(path: Path) -> None:
    if path.exists() and (path.is_dir() or path.stat().st_size):
        header = header_of(path)
        if header.application != APPLICATION:
            raise StoreError(f"{path} is not a Playhall store. Name another file with --store.")
        if header.version > FORMAT:  # A lower one may have been raised in the `-wal` file.
            raise format_error(path, header.version)


def lock(path: Path) -> sqlite3.Connection:
    """Hold an empty database beside the file: a lock on every system, which dies with the process.

    Locking the file itself would keep backups from reading it.
    """
    held = connect(side_file(path, "-lock"), wait=0)
    try:
        held.execute("PRAGMA journal_mode = OFF")
        held.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        held.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise StoreError(f"{path} is in use by another Playhall server.") from error
    return held
