"""Upgrading a SQLite file in place. It is one transaction, so the file is always of one format."""

import shutil
import sqlite3
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

from playhall.migration.copies import changes, log
from playhall.store.contents import ReplayCopy, RoomCopy
from playhall.store.sqlite.entries import Entries
from playhall.store.sqlite.file import (
    APPLICATION,
    BUSY_WAIT_S,
    SCHEMA,
    connect,
    format_of,
    has_table,
    header_of,
    lock,
    side_file,
    trying_to,
)
from playhall.store.sqlite.reader import Reader
from playhall.store.store import StoreError

_SPARE_BYTES = 4 * 1024 * 1024  # For the pages that are still in SQLite's cache.
_LATER_TABLES = ("clubs", "records", "documents")


def add_tables(database: sqlite3.Connection, schema: str) -> None:
    """Those that an old file may lack. In the schema `temp` they leave the file untouched."""
    with closing(sqlite3.connect(":memory:")) as new:
        new.executescript(SCHEMA)
        statements = dict(new.execute("SELECT name, sql FROM sqlite_master"))
    for name in _LATER_TABLES:
        if not has_table(database, name):
            database.execute(statements[name].replace(name, f"{schema}.{name}", 1))


def replay_in(database: sqlite3.Connection, name: str) -> bytes | None:
    query = "SELECT CAST(body AS BLOB) FROM replays WHERE name = ?"
    row = database.execute(query, (name,)).fetchone()
    return row[0] if row else None


def upgrade(path: Path) -> None:
    with trying_to("open", path):
        if not path.is_file() or header_of(path) != (APPLICATION, 1):
            return  # The store makes it, opens it or refuses it.
        with closing(lock(path)), closing(connect(path, BUSY_WAIT_S)) as database:
            try:
                if format_of(database) == 1:  # The header lags behind the `-wal` file.
                    _upgrade(path, database)
            except (sqlite3.Error, OSError, StoreError) as error:
                # Reading can fail for want of space too, because it makes SQLite write its cache.
                why = str(error).rpartition(f"{path}: ")[2].rstrip(".")
                raise StoreError(
                    f"Cannot upgrade {path}: {why}. The hall is as it was. "
                    "An upgrade needs free space of up to twice the file's size."
                ) from None


def _upgrade(path: Path, database: sqlite3.Connection) -> None:
    log.info("Upgrading %s to format 2", path)
    run = database.execute
    side_file(path, "-compacting").unlink(missing_ok=True)  # Left by a crash of an old release.
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON"):
        run(f"PRAGMA {pragma}")
    # Before the format changes, so that a start after a kill comes here again.
    if not run("PRAGMA auto_vacuum").fetchone()[0]:
        log.info("Rewriting the file as one that can shrink")
        database.executescript(
            "PRAGMA auto_vacuum = INCREMENTAL; VACUUM; PRAGMA wal_checkpoint(TRUNCATE)"
        )
    with database:
        run("BEGIN IMMEDIATE")
        add_tables(database, "main")
        run("CREATE INDEX IF NOT EXISTS clubs_by_age ON clubs (played)")
        run("DROP TABLE IF EXISTS checksum")  # A backup that is served as it is has one.
        Entries(database).expire_log(before=sys.maxsize)  # Files every entry under its room.
        for copy in changes(Reader(path, database), partial(replay_in, database)):
            if isinstance(copy, ReplayCopy):
                run("UPDATE replays SET body = ? WHERE name = ?", (copy.body, copy.name))
            else:
                _replace_room(database, copy)
        run("PRAGMA user_version = 2")
        _require_room_to_grow(path, database)
    log.info("The hall is upgraded")


def _replace_room(database: sqlite3.Connection, room: RoomCopy) -> None:
    run, code, journal = database.execute, room.code, room.journal
    query = "UPDATE rooms SET touched = max(touched, ?), position = ?, checkpoint = ?"
    run(f"{query} WHERE code = ?", (room.last_event, journal.position, journal.checkpoint, code))
    run("DELETE FROM bundles WHERE room = ?", (code,))
    run("INSERT INTO bundles VALUES (?, ?, ?, x'')", (code, journal.position, room.last_event))
    run("DELETE FROM records WHERE room = ?", (code,))
    rows = ((code, *record) for record in room.records)
    database.executemany("INSERT INTO records VALUES (?, ?, ?)", rows)


def _require_room_to_grow(path: Path, database: sqlite3.Connection) -> None:
    """The commit only fills the `-wal` file. Moving that into the hall's file needs space too."""
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    growth = max(0, database.execute(query).fetchone()[0] - path.stat().st_size)
    if shutil.disk_usage(path).free < growth + _SPARE_BYTES:
        raise OSError("the disk is full")
