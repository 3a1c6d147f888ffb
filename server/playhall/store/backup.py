"""Backing up and restoring any store. A backup is a SQLite hall with a checksum."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from playhall.store import files
from playhall.store.backend import require_redis
from playhall.store.contents import Progress, Source, Tally
from playhall.store.sqlite.file import SIDE_FILES, side_file, trying_to
from playhall.store.sqlite.reader import is_ours, read_hall
from playhall.store.sqlite.restore import replacing_hall
from playhall.store.sqlite.writer import add_checksum, write_hall
from playhall.store.store import FORMAT, StoreError, format_error


@contextmanager
def reading(place: str, file: Path) -> Iterator[Source]:
    """The hall that is to be backed up into `file`."""
    if path := _path_of(place, file):
        with read_hall(path) as source:
            yield source
        return
    from playhall.store.redis import blocking, transfer

    with blocking.BlockingRedis(place) as redis:
        yield transfer.read_hall(redis)


def restore(
    source: Source, file: Path, place: str, progress: Progress, on_kept: Callable[[Path], None]
) -> Tally:
    """`on_kept` is told where the hall that was there is, even if the rest then fails."""
    if source.format != FORMAT:
        raise format_error(file, source.format)
    copies = progress(source.copies(), "Restoring", source.count())
    if path := _path_of(place, file):
        with trying_to("write", path), replacing_hall(path, on_kept) as draft:
            return write_hall(draft, copies, FORMAT)
    from playhall.store.redis import blocking, transfer

    with blocking.BlockingRedis(place) as redis:
        redis.lock()
        if (old := transfer.Reader(redis)).count():
            kept = files.dated_name(_writable_beside(file), "before-restore")
            save(old, kept, progress)
            on_kept(kept)
        return transfer.replace_hall(redis, copies)


def _path_of(place: str, file: Path) -> Path | None:
    """The store's file, or `None` for Redis."""
    if place == "memory":
        raise StoreError("A hall in memory has no backups. Name a file or Redis with --store.")
    if "://" in place:
        require_redis()
        return None
    path = Path(place).expanduser()
    with trying_to("write", path):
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


def save(source: Source, file: Path, progress: Progress) -> Tally:
    """A backup keeps its hall's format, so that the release that wrote the hall can restore it."""
    with trying_to("write", file):
        target = file.resolve()
        if target.exists() and not target.is_file():
            raise StoreError(f"{file} is not a plain file. Name a file for the backup.")
        if side_file(target, "-wal").exists():
            raise StoreError(f"{file} is a server's store. Name another file.")
        if target.exists() and target.stat().st_size and not is_ours(target):
            raise StoreError(f"{file} is not a Playhall backup, so it stays. Name another file.")
        with files.draft_of(target) as draft:
            copies = progress(source.copies(), "Backing up", source.count())
            tally = write_hall(draft, copies, source.format)
            add_checksum(draft, progress)
            files.publish(draft, target)
    return tally
