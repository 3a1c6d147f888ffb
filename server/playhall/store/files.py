"""Files that are private from their first byte, and get their name only when they are whole."""

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """An empty 0600 file beside `path`. Unless it is published, it is deleted after the block."""
    descriptor, name = tempfile.mkstemp(".partial", f".{path.name}.", path.parent)
    os.close(descriptor)
    try:
        yield Path(name)
    finally:
        Path(name).unlink(missing_ok=True)


def publish(draft: Path, path: Path) -> None:
    """Even after a power cut, `path` is either what it was or the whole draft."""
    flush(draft)
    draft.replace(path)
    with suppress(OSError):  # Windows and some network file systems cannot flush a folder.
        _fsync(path.parent, os.O_RDONLY)


def flush(path: Path) -> None:
    _fsync(path, os.O_RDWR)


def _fsync(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def dated_name(path: Path, label: str) -> Path:
    """A name beside `path` that is not taken, such as `hall.sqlite3.rescued-20270131-201500`."""
    stem = f"{path}.{label}-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (stem if number == 1 else f"{stem}.{number}" for number in count(1))
    return next(
        Path(name) for name in names if not any(map(os.path.lexists, (name, f"{name}-wal")))
    )


def give(path: Path, like: os.stat_result) -> None:
    """Give `path` to the owner of another file."""
    if path.lstat().st_uid != like.st_uid:  # On Windows both are 0.
        os.chown(path, like.st_uid, like.st_gid, follow_symlinks=False)
