import sqlite3
from collections import defaultdict
from contextlib import closing
from random import Random

import pytest

from playhall import clock
from playhall.store.sqlite.tables import Tables
from playhall.store.store import Write


def rows_in_log(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("SELECT count(*) FROM log").fetchone()[0]


def test_every_entry_is_kept_once_through_filing_failures_and_reopening(tmp_path, monkeypatch):
    monkeypatch.setattr("playhall.store.sqlite.entries.LONGEST_LOG", 20)
    monkeypatch.setattr("playhall.store.sqlite.entries._TRIM_EVERY", 4)
    path, dice = tmp_path / "hall", Random(1)
    tables, written, checkpoints = Tables(path), defaultdict(list), {}
    for step in range(300):
        writes = []
        for room in {*dice.choices("ABCDEF", weights=[20, 9, 5, 3, 1, 0.3], k=3)}:
            checkpoint = b"state" if room not in checkpoints or dice.random() < 0.05 else None
            writes.append(Write(room, len(written[room]) + 1, b"%d" % step, checkpoint))
        if dice.random() < 0.1:
            writes[-1].replays = [("twice", b""), ("twice", b"")]
            with pytest.raises(sqlite3.IntegrityError):
                tables.commit(writes)
            continue
        tables.commit(writes)
        for write in writes:
            written[write.room].append(write.entry)
            checkpoints |= {write.room: write.position} if write.checkpoint else {}
        if dice.random() < 0.1:
            tables.close()
            tables = Tables(path)
        for room, position in checkpoints.items():
            journal = tables.journal(room)
            assert (journal.entries, journal.position) == (
                written[room][position:],
                len(written[room]),
            )
    tables.close()
    assert rows_in_log(path) < 50


def test_a_deleted_room_leaves_nothing_in_the_log(tmp_path):
    with closing(Tables(tmp_path / "hall")) as tables:
        for room in ("OLD", "AWAKE"):
            tables.commit([Write(room, 1, b"e1", b"c1")])
            tables.commit([Write(room, 2, b"e2")])
        tables.sweep(before=clock.now() + 1, awake={"AWAKE"})
        assert (tables.journal("OLD"), tables.history("OLD")) == (None, [])
        assert tables.journal("AWAKE").entries == [b"e2"]
    assert rows_in_log(tmp_path / "hall") == 0
