"""Writing a whole hall into a new file: a backup, or a store that is being restored."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from playhall import clock
from playhall.store.records import Record, ReplayRecord, RoomRecord, Tally
from playhall.store.sqlite.file import connect, set_up


def connect_to_draft(draft: Path) -> sqlite3.Connection:
    """A draft is flushed at the end and thrown away after a failure, so it needs no journal."""
    database = connect(draft, wait=0)
    database.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
    return database


def write_hall(draft: Path, records: Iterable[Record]) -> Tally:
    tally = Tally()
    with closing(connect_to_draft(draft)) as database:
        set_up(database)
        # The first server to run on it fills in the time, and counts the hall's age from then.
        database.execute("CREATE TABLE restored AS SELECT NULL AS at")
        database.execute("BEGIN")
        for record in records:
            if _insert(database, record):
                tally.add(record)
        database.execute("COMMIT")
    return tally


def _insert(database: sqlite3.Connection, record: Record) -> bool:
    """Tells whether it was new: a scan of Redis can give a key twice."""
    if isinstance(record, ReplayRecord):
        row = (record.name, clock.now(), record.body)
        return bool(database.execute("INSERT OR IGNORE INTO replays VALUES (?,?,?)", row).rowcount)
    return _insert_room(database, record)


def _insert_room(database: sqlite3.Connection, room: RoomRecord) -> bool:
    journal = room.journal
    base = journal.position - len(journal.entries)
    head = (room.code, journal.stopped, base, journal.checkpoint)
    if not database.execute("INSERT OR IGNORE INTO rooms VALUES (?, ?, ?, ?)", head).rowcount:
        return False
    if room.played is not None:
        database.execute("INSERT INTO clubs VALUES (?, ?)", (room.code, room.played))
    for position, entries in ((base, room.older), (journal.position, journal.entries)):
        if entries:
            bundle = (room.code, position, room.last_event, b"\n".join(entries))
            database.execute("INSERT INTO bundles VALUES (?, ?, ?, ?)", bundle)
    return True
