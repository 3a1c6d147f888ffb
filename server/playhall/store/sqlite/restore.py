"""Putting a new file in a hall's place, and keeping the old one beside it."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from playhall.store import files
from playhall.store.sqlite.file import APPLICATION, connect, header_of, lock, side_file
from playhall.store.store import StoreError


@contextmanager
def replacing_hall(path: Path, on_kept: Callable[[Path], None]) -> Iterator[Path]:
    """Gives an empty file to fill, which becomes the hall if the block ends well."""
    path = path.resolve()
    if path.exists() and not (path.is_file() and header_of(path).application in (APPLICATION, b"")):
        raise StoreError(f"{path} is not a Playhall store. Name another file with --store.")
    owner = _owner_for(path)
    if owner.st_uid != 0 and os.geteuid() not in (0, owner.st_uid):  # On Windows it is always 0.
        raise StoreError(f"{path} is another user's. Restore it as that user, or as root.")
    for folder in reversed(path.parents):
        if not folder.exists():
            folder.mkdir()
            _hand_over(folder, owner)
    with closing(lock(path)), files.draft_of(path) as draft:
        _hand_over(side_file(path, "-lock"), owner)
        yield draft
        _hand_over(draft, owner)
        files.flush(draft)  # Now, so that the hall's name is unused for only a moment.
        _fold_in_wal(path)
        _set_aside(path, on_kept)
        files.publish(draft, path)


def _owner_for(path: Path) -> os.stat_result:
    """The old file's owner. But systemd leaves root's file in a service's folder as it is."""
    if path.exists() and path.stat().st_uid != 0:
        return path.stat()
    return next(folder for folder in path.parents if folder.exists()).stat()


def _hand_over(path: Path, owner: os.stat_result) -> None:
    if owner.st_uid != 0:  # A shared folder, such as /tmp, says nothing of who runs the server.
        files.give(path, owner)


def _fold_in_wal(path: Path) -> None:
    """After a crash the newest moves are in the `-wal` file. Closing moves them into the hall's."""
    if not (path.exists() and header_of(path).application and side_file(path, "-wal").exists()):
        return
    try:
        with closing(connect(path, wait=0)) as database:
            database.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
    except sqlite3.Error as error:
        # Any other error is damage, which may be the reason for restoring.
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise StoreError(f"{path} is in use by another program.") from None


def _set_aside(path: Path, on_kept: Callable[[Path], None]) -> None:
    """A journal that stayed behind would be applied to the new file, and ruin it."""
    kept = files.dated_name(path, "before-restore")
    if (wal := side_file(path, "-wal")).exists() and not wal.stat().st_size:
        wal.unlink()
    ends = [end for end in ("-wal", "-journal", "") if Path(f"{path}{end}").exists()]
    for end in ends:
        Path(f"{path}{end}").rename(f"{kept}{end}")
    side_file(path, "-shm").unlink(missing_ok=True)
    if ends:
        on_kept(Path(f"{kept}{ends[-1]}"))
