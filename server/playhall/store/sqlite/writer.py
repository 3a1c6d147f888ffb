"""Writing a whole hall into a new file: a backup, or a store that is being restored."""

import hashlib
import sqlite3
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

import msgspec

from playhall import clock
from playhall.store.contents import Copy, Progress, ReplayCopy, RoomCopy, Tally
from playhall.store.sqlite.file import SCHEMA, connect, has_table


def _connect_to_draft(draft: Path) -> sqlite3.Connection:
    """A draft is flushed at the end and thrown away after a failure, so it needs no journal."""
    database = connect(draft, wait=0)
    database.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
    return database


def write_hall(draft: Path, copies: Iterable[Copy], version: int) -> Tally:
    tally = Tally()
    with closing(_connect_to_draft(draft)) as database:
        database.executescript(f"{SCHEMA} PRAGMA user_version = {version}")
        # The first server to run on it fills in the time, and counts the hall's age from then.
        database.execute("CREATE TABLE restored AS SELECT NULL AS at")
        database.execute("BEGIN")
        for copy in copies:
            if _insert(database, copy):
                tally.add(copy)
        database.execute("COMMIT")
    return tally


def _insert(database: sqlite3.Connection, copy: Copy) -> bool:
    """Tells whether it was new: a scan of Redis can give a key twice."""
    if isinstance(copy, ReplayCopy):
        row = (copy.name, clock.now(), copy.body)
        return bool(database.execute("INSERT OR IGNORE INTO replays VALUES (?,?,?)", row).rowcount)
    return _insert_room(database, copy)


def _insert_room(database: sqlite3.Connection, room: RoomCopy) -> bool:
    journal = room.journal
    base = journal.position - len(journal.entries)
    head = (room.code, journal.stopped, base, journal.checkpoint)
    if not database.execute("INSERT OR IGNORE INTO rooms VALUES (?, ?, ?, ?)", head).rowcount:
        return False
    if room.played is not None:
        database.execute("INSERT INTO clubs VALUES (?, ?)", (room.code, room.played))
    rows = ((room.code, *record) for record in room.records)
    database.executemany("INSERT INTO records VALUES (?, ?, ?)", rows)
    documents = ((room.code, *document) for document in room.documents)
    database.executemany("INSERT INTO documents VALUES (?, ?, ?)", documents)
    # The last one is written even if it is empty, for its time.
    for position, entries in {journal.position: journal.entries, base: room.older}.items():
        if entries or position == journal.position:
            bundle = (room.code, position, room.last_event, b"\n".join(entries))
            database.execute("INSERT INTO bundles VALUES (?, ?, ?, ?)", bundle)
    return True


def add_checksum(draft: Path, progress: Progress) -> None:
    """For a backup. SQLite's own check finds a broken table, but not a changed byte in a row."""
    with closing(_connect_to_draft(draft)) as database:
        checksum = _checksum(database, progress)
        database.execute("CREATE TABLE checksum AS SELECT ? AS sha256", (checksum,))


def checksum_matches(database: sqlite3.Connection, progress: Progress) -> bool:
    """A hall that a server has run on has no checksum, or one that no longer applies."""
    served = database.execute("SELECT 1 FROM terms").fetchone()
    if served or not has_table(database, "checksum"):
        return True
    stored = database.execute("SELECT sha256 FROM checksum").fetchall()
    return stored == [(_checksum(database, progress),)]


def _checksum(database: sqlite3.Connection, progress: Progress) -> str:
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'checksum' ORDER BY 1"
    tables = ['"{}"'.format(name.replace('"', '""')) for (name,) in database.execute(query)]
    total = sum(database.execute(f"SELECT count(*) FROM {t}").fetchone()[0] for t in tables)
    rows = (
        (table, row)
        for table in tables
        for row in database.execute(f"SELECT * FROM {table} ORDER BY rowid")
    )
    digest = hashlib.sha256()
    for row in progress(rows, "Checking", total):
        digest.update(msgspec.msgpack.encode(row))
    return digest.hexdigest()
