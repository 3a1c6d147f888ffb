"""Rewriting a file that cannot shrink, once, as one that can.

Only a file that was made with `auto_vacuum` gives pages back, and the first release's were not.
`VACUUM` would stop all commits for as long as it takes. So another thread makes a copy while
triggers note what changes, and commits wait only while those rows are copied again.
"""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from playhall.store import files
from playhall.store.sqlite.file import side_file
from playhall.store.sqlite.handle import Handle
from playhall.store.store import StoreError

_KEYS = {
    "rooms": "code",
    "clubs": "code",
    "bundles": "room",
    "log": "id",
    "replays": "name",
    "listings": "room",
    "terms": "began",
}
"""Each table that a server changes, and a column with an index that finds the changed rows."""
_CHANGES = {"INSERT": "new", "UPDATE": "new", "DELETE": "old"}
_WORTH_IT = 0.1
_LEAST_PAGES = 64


def draft_path(path: Path) -> Path:
    return side_file(path, "-compacting")


def is_due(database: sqlite3.Connection) -> bool:
    query = "SELECT * FROM pragma_auto_vacuum, pragma_freelist_count, pragma_page_count"
    shrinks, free, pages = database.execute(query).fetchone()
    return not shrinks and free > max(_LEAST_PAGES, pages * _WORTH_IT)


class Compaction:
    """`copy` runs in a thread of its own, and the other methods in the database's."""

    def __init__(self, handle: Handle) -> None:
        self._handle = handle
        self._database = handle.connection
        self._draft = draft_path(handle.path)
        self._cancelled = False

    def begin(self) -> None:
        query = """SELECT (page_count - freelist_count) * page_size
                   FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
        (needed,) = self._database.execute(query).fetchone()
        if shutil.disk_usage(self._draft.parent).free < needed * 1.5:
            raise StoreError("The disk has no room for a second copy.")
        self._draft.unlink(missing_ok=True)
        self._draft.touch(mode=0o600, exist_ok=False)
        for table, key in _KEYS.items():
            self._database.execute(f"CREATE TEMP TABLE changed_{table} (key)")
            for change, row in _CHANGES.items():
                self._database.execute(
                    f"""CREATE TEMP TRIGGER note_{table}_{change} AFTER {change} ON main.{table}
                        BEGIN INSERT INTO changed_{table} VALUES ({row}.{key}); END"""
                )

    def copy(self) -> None:
        uri = f"{self._handle.path.resolve().as_uri()}?mode=rw"
        with closing(sqlite3.connect(uri, uri=True, isolation_level=None)) as source:
            source.set_progress_handler(lambda: self._cancelled, 10_000)
            source.execute("PRAGMA auto_vacuum = INCREMENTAL")
            source.execute("VACUUM INTO ?", (str(self._draft),))
        files.flush(self._draft)

    def cancel(self) -> None:
        self._cancelled = True

    def finish(self) -> None:
        """Fails if the database was closed meanwhile, because changes were then missed."""
        database = self._database
        database.execute("ATTACH ? AS draft", (str(self._draft),))
        try:
            database.execute("PRAGMA draft.journal_mode = MEMORY")
            with database:
                database.execute("BEGIN")
                for table, key in _KEYS.items():
                    changed = f"WHERE {key} IN (SELECT key FROM changed_{table})"
                    database.execute(f"DELETE FROM draft.{table} {changed}")
                    database.execute(
                        f"INSERT INTO draft.{table} SELECT * FROM main.{table} {changed}"
                    )
        finally:
            database.execute("DETACH draft")
        shutil.copymode(self._handle.path, self._draft)
        files.give(self._draft, self._handle.path.stat())
        self._handle.replace_with(self._draft)

    def clean_up(self) -> None:
        if self._database is self._handle.connection:
            for table in _KEYS:
                for change in _CHANGES:
                    self._database.execute(f"DROP TRIGGER IF EXISTS temp.note_{table}_{change}")
                self._database.execute(f"DROP TABLE IF EXISTS temp.changed_{table}")
        self._draft.unlink(missing_ok=True)
