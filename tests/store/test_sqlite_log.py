import sqlite3
from collections import defaultdict
from contextlib import closing
from random import Random

import pytest

from playhall import clock
from playhall.store.sqlite.database import Database
from playhall.store.store import Write


def rows_in_log(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("SELECT count(*) FROM log").fetchone()[0]


def test_every_entry_is_kept_once_through_filing_failures_and_reopening(tmp_path, monkeypatch):
    monkeypatch.setattr("playhall.store.sqlite.entries.LONGEST_LOG", 20)
    monkeypatch.setattr("playhall.store.sqlite.entries._TRIM_EVERY", 4)
    path, dice = tmp_path / "hall", Random(1)
    database, written, checkpoints = Database(path), defaultdict(list), {}
    for step in range(300):
        writes = []
        for room in {*dice.choices("ABCDEF", weights=[20, 9, 5, 3, 1, 0.3], k=3)}:
            checkpoint = b"state" if room not in checkpoints or dice.random() < 0.05 else None
            writes.append(Write(room, len(written[room]) + 1, b"%d" % step, checkpoint))
        if dice.random() < 0.1:
            writes[-1].replays = [("twice", b""), ("twice", b"")]
            with pytest.raises(sqlite3.IntegrityError):
                database.commit(writes)
            continue
        database.commit(writes)
        for write in writes:
            written[write.room].append(write.entry)
            checkpoints |= {write.room: write.position} if write.checkpoint else {}
        if dice.random() < 0.1:
            database.close()
            database = Database(path)
        for room, position in checkpoints.items():
            journal = database.journal(room)
            assert (journal.entries, journal.position) == (
                written[room][position:],
                len(written[room]),
            )
    database.close()
    assert rows_in_log(path) < 50


def test_a_deleted_room_leaves_nothing_in_the_log(tmp_path):
    with closing(Database(tmp_path / "hall")) as database:
        for room in ("OLD", "AWAKE"):
            database.commit([Write(room, 1, b"e1", b"c1")])
            database.commit([Write(room, 2, b"e2")])
        database.sweep(before=clock.now() + 1, awake={"AWAKE"})
        assert (database.journal("OLD"), database.history("OLD")) == (None, [])
        assert database.journal("AWAKE").entries == [b"e2"]
    assert rows_in_log(tmp_path / "hall") == 0


def test_a_room_that_was_deleted_by_name_leaves_nothing_in_the_log(tmp_path):
    with closing(Database(tmp_path / "hall")) as database:
        database.commit([Write("A", 1, b"e1", b"c1"), Write("B", 1, b"e1", b"c1")])
        database.commit([Write("A", 2, b"e2")])
        database.delete_room("A")
    assert rows_in_log(tmp_path / "hall") == 1
