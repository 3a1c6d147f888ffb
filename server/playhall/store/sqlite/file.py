"""Opening a hall's file, and refusing one that is not ours to write."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from playhall.store import migrations
from playhall.store.store import StoreError

APPLICATION = b"Hall"
BUSY_WAIT_S = 1
SIDE_FILES = ("-wal", "-shm", "-lock")
_MAGIC = b"SQLite format 3\0"
_LONGEST_WAL = 8 * 1024 * 1024  # Twice its usual length. It grows past that while a backup reads.

# Format 1, which migrations then bring up to date. `terms` has a row for each epoch.
_SCHEMA = f"""
PRAGMA auto_vacuum = INCREMENTAL;
BEGIN;
PRAGMA application_id = {int.from_bytes(APPLICATION)};
PRAGMA user_version = 1;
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
CREATE TABLE replays (name TEXT PRIMARY KEY, at INTEGER NOT NULL, body BLOB NOT NULL);
CREATE INDEX replays_by_age ON replays (at);
CREATE TABLE listings (
    room TEXT PRIMARY KEY, waiting INTEGER NOT NULL, at INTEGER NOT NULL, body BLOB NOT NULL
);
CREATE TABLE terms (began INTEGER PRIMARY KEY, alive INTEGER NOT NULL);
CREATE TABLE probe (filler BLOB);
COMMIT;
"""
# The first release's files lack this table, and that release passes over it.
_CLUBS = """
CREATE TABLE IF NOT EXISTS clubs (code TEXT PRIMARY KEY, played INTEGER NOT NULL);
CREATE INDEX IF NOT EXISTS clubs_by_age ON clubs (played);
"""


class Header(NamedTuple):
    application: bytes
    """Empty if the file is no SQLite database."""
    version: int


def side_file(path: Path, ending: str) -> Path:
    return Path(f"{path.resolve()}{ending}")


@contextmanager
def opening(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StoreError(f"Cannot open {path}: {error.strerror}.") from error
    except sqlite3.Error as error:
        raise StoreError(f"Cannot open {path}: {error}.") from error


def open_file(path: Path) -> sqlite3.Connection:
    """Open or make the file, for a server that holds its lock."""
    if not path.exists():
        path.touch(mode=0o600)  # It holds the answers of the rounds in play.
    with ExitStack() as undo:
        database = connect(path, wait=BUSY_WAIT_S)
        undo.callback(database.close)
        check_version(path, database.execute("PRAGMA user_version").fetchone()[0])
        set_up(database)
        database.execute("PRAGMA journal_mode = WAL")
        database.execute(f"PRAGMA journal_size_limit = {_LONGEST_WAL}")
        database.execute("PRAGMA synchronous = FULL")
        database.execute("PRAGMA fullfsync = ON")  # On macOS, a plain fsync stops at the cache.
        database.execute("PRAGMA temp_store = MEMORY")  # Needs no new file descriptor, ever.
        undo.pop_all()
    return database


def set_up(database: sqlite3.Connection) -> None:
    """Make the tables, or bring them up to date."""
    if not (version := database.execute("PRAGMA user_version").fetchone()[0]):
        database.executescript(_SCHEMA)
        version = 1
    database.executescript(_CLUBS)
    for reached, step in enumerate(migrations.since(version), start=version + 1):
        database.executescript(f"BEGIN; {step.sql}; PRAGMA user_version = {reached}; COMMIT;")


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
        check_version(path, header.version)


def check_version(path: Path, version: int) -> None:
    if version > migrations.present_format():
        raise StoreError(f"{path} is from a newer version of Playhall. Upgrade to open it.")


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
