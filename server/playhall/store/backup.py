"""Backing up and restoring any store. A backup is a SQLite hall with a checksum."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from playhall.store import files
from playhall.store.backend import require_redis
from playhall.store.records import Progress, Source, Tally
from playhall.store.sqlite import checksum
from playhall.store.sqlite.file import SIDE_FILES, side_file
from playhall.store.sqlite.reader import is_ours, read_backup, read_hall
from playhall.store.sqlite.restore import replacing_hall
from playhall.store.sqlite.writer import write_hall
from playhall.store.store import StoreError


def back_up(place: str, file: Path, progress: Progress) -> Tally:
    if path := _path_of(place, file):
        with read_hall(path) as source:
            return _save(source, file, progress)
    from playhall.store.redis.blocking import BlockingRedis
    from playhall.store.redis.reader import read_hall as read_redis

    with BlockingRedis(place) as redis:
        return _save(read_redis(redis), file, progress)


def restore(file: Path, place: str, progress: Progress, on_kept: Callable[[Path], None]) -> Tally:
    """`on_kept` is told where the hall that was there is, even if the rest then fails."""
    path = _path_of(place, file)
    with read_backup(file, progress) as source:
        records = progress(source.records(), "Restoring", source.count())
        if path:
            with _writing(path), replacing_hall(path, on_kept) as draft:
                return write_hall(draft, records)
        from playhall.store.redis.blocking import BlockingRedis
        from playhall.store.redis.restore import Restoration

        with BlockingRedis(place) as redis, Restoration(redis) as restoration:
            if restoration.count():
                kept = files.dated_name(_writable_beside(file), "before-restore")
                _save(restoration, kept, progress)
                on_kept(kept)
            return restoration.replace_hall(records)


def _path_of(place: str, file: Path) -> Path | None:
    """The store's file, or `None` for Redis."""
    if place == "memory":
        raise StoreError("A hall in memory has no backups. Name a file or Redis with --store.")
    if "://" in place:
        require_redis()
        return None
    path = Path(place).expanduser()
    with _writing(path):
        if file.resolve() in (path.resolve(), *(side_file(path, end) for end in SIDE_FILES)):
            raise StoreError(f"{file} is the store itself. Name another file.")
    return path


def _writable_beside(file: Path) -> Path:
    """The backup may be on a read-only disk."""
    try:
        with files.draft_of(file):
            return file
    except OSError:
        return Path.cwd() / file.name


def _save(source: Source, file: Path, progress: Progress) -> Tally:
    with _writing(file):
        target = file.resolve()
        if target.exists() and not target.is_file():
            raise StoreError(f"{file} is not a plain file. Name a file for the backup.")
        if side_file(target, "-wal").exists():
            raise StoreError(f"{file} is a server's store. Name another file.")
        if target.exists() and target.stat().st_size and not is_ours(target):
            raise StoreError(f"{file} is not a Playhall backup, so it stays. Name another file.")
        with files.draft_of(target) as draft:
            tally = write_hall(draft, progress(source.records(), "Backing up", source.count()))
            checksum.add(draft, progress)
            files.publish(draft, target)
    return tally


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StoreError(f"Cannot write {path}: {error.strerror}.") from None
    except sqlite3.Error as error:
        raise StoreError(f"Cannot write {path}: {error}.") from None
