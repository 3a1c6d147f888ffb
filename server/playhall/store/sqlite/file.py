"""Opening a hall's file, and refusing one that is not ours to write."""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

from playhall.store import migrations
from playhall.store.store import StoreError

_APPLICATION = b"Hall"
_MAGIC = b"SQLite format 3\0"

# Format 1, which migrations then bring up to date. `terms` has a row for each epoch.
_SCHEMA = f"""
BEGIN;
PRAGMA application_id = {int.from_bytes(_APPLICATION)};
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


def open_file(path: Path, cleanup: ExitStack) -> sqlite3.Connection:
    """Open or make the file, for this process alone until `cleanup` is closed."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        _check_header(path)
        _lock(path, cleanup)
        path.touch(mode=0o600)  # It holds the answers of the rounds in play.
        database = cleanup.enter_context(closing(_connect(path, wait=1)))
        version = database.execute("PRAGMA user_version").fetchone()[0]
        _check_version(path, version)
        if version == 0:
            database.executescript(_SCHEMA)
        _migrate(database, version or 1)
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = FULL")
        database.execute("PRAGMA fullfsync = ON")  # On macOS, a plain fsync stops at the cache.
        database.execute("PRAGMA temp_store = MEMORY")  # Needs no new file descriptor, ever.
        return database
    except OSError as error:
        raise StoreError(f"Cannot open {path}: {error.strerror}.") from error
    except sqlite3.Error as error:
        raise StoreError(f"Cannot open {path}: {error}.") from error


def _migrate(database: sqlite3.Connection, version: int) -> None:
    for reached, step in enumerate(migrations.since(version), start=version + 1):
        database.executescript(f"BEGIN; {step.sql}; PRAGMA user_version = {reached}; COMMIT;")


def _connect(path: Path, wait: float) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=wait, isolation_level=None)


def _check_header(path: Path) -> None:
    """Read the header as plain bytes, because SQLite may write to any file that it opens."""
    if not path.exists():
        return
    with path.open("rb") as file:
        header = file.read(100)
    if header and (not header.startswith(_MAGIC) or header[68:72] != _APPLICATION):
        raise StoreError(f"{path} is not a Playhall store. Name another file with --store.")
    _check_version(path, int.from_bytes(header[60:64]))


def _check_version(path: Path, version: int) -> None:
    if version > migrations.present_format():
        raise StoreError(f"{path} is from a newer version of Playhall. Upgrade to open it.")


def _lock(path: Path, cleanup: ExitStack) -> None:
    """Hold an empty database beside the file: a lock on every system, which dies with the process.

    Locking the file itself would keep backups from reading it.
    """
    lock = cleanup.enter_context(closing(_connect(Path(f"{path.resolve()}-lock"), wait=0)))
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise StoreError(f"{path} is in use by another Playhall server.") from error
