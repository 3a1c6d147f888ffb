import sqlite3
from contextlib import closing

import pytest

from playhall.store.sqlite.database import Database
from playhall.store.store import FORMAT, StoreError, Write


@pytest.fixture
def path(tmp_path):
    return tmp_path / "hall.sqlite3"


def refused_untouched(path):
    def files():
        return {file.name: file.read_bytes() for file in path.parent.iterdir()}

    before = files()
    with pytest.raises(StoreError) as refused:
        Database(path)
    assert files() == before
    return str(refused.value)


def run(path, statement):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(statement).fetchall()


def test_a_file_that_is_no_database_is_refused(path):
    path.write_text("my shopping list")
    assert "not a Playhall store" in refused_untouched(path)


def test_another_programs_database_is_refused(path):
    run(path, "CREATE TABLE recipes (name)")
    assert "not a Playhall store" in refused_untouched(path)


def test_a_newer_versions_file_is_refused(path):
    Database(path).close()
    run(path, f"PRAGMA user_version = {FORMAT + 1}")
    assert "newer version" in refused_untouched(path)


def test_a_file_in_use_is_refused_under_any_name(path):
    with closing(Database(path)):
        assert "in use" in refused_untouched(path)
        (link := path.with_name("link")).symlink_to(path)
        assert "in use" in refused_untouched(link)
    Database(path).close()


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(StoreError, match="Cannot open"):
        Database(tmp_path)


def test_a_running_hall_can_be_backed_up(path):
    backup = path.with_name("backup")
    with closing(Database(path)) as database:
        database.commit([Write("A", 1, b"entry", b"checkpoint")])
        with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(backup)) as target:
            source.backup(target)
    with closing(Database(backup)) as restored:
        assert restored.journal("A").checkpoint == b"checkpoint"


def test_only_its_owner_can_read_the_answers(path):
    Database(path).close()
    assert path.stat().st_mode & 0o077 == 0


def test_an_older_versions_file_is_refused(path):
    Database(path).close()
    run(path, "PRAGMA user_version = 1")
    assert "older version" in refused_untouched(path)
