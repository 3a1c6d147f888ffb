"""A backup's checksum. SQLite's own check finds a broken table, but not a changed byte in a row."""

import hashlib
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec

from playhall.store.contents import Progress
from playhall.store.sqlite.file import has_table
from playhall.store.sqlite.writer import connect_to_draft


def add(draft: Path, progress: Progress) -> None:
    with closing(connect_to_draft(draft)) as database:
        database.execute("CREATE TABLE checksum AS SELECT ? AS sha256", (_of(database, progress),))


def matches(database: sqlite3.Connection, progress: Progress) -> bool:
    """A hall that a server has run on has no checksum, or one that no longer applies."""
    served = database.execute("SELECT 1 FROM terms").fetchone()
    if served or not has_table(database, "checksum"):
        return True
    stored = database.execute("SELECT sha256 FROM checksum").fetchall()
    return stored == [(_of(database, progress),)]


def _of(database: sqlite3.Connection, progress: Progress) -> str:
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
