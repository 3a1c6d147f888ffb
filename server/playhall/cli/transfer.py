"""`playhall backup`, `restore` and `copy`: the commands that move a whole hall."""

import argparse
import signal
import threading
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

from tqdm import tqdm

from playhall.cli import flags
from playhall.cli.flags import Flag, UsageError
from playhall.cli.serve import DEFAULT_STORE, KEEP_CLUB_DAYS, KEEP_DAYS, keeping_ms
from playhall.migration.halls import readable, upgraded
from playhall.store.backend import require_redis
from playhall.store.backup import reading, restore, save
from playhall.store.contents import Tally
from playhall.store.sqlite.file import check_header, lock, trying_to
from playhall.store.sqlite.reader import read_backup, read_hall

T = TypeVar("T")

STORE = Flag("store", "PLACE", flags.text, DEFAULT_STORE, "the hall: a SQLite file, or redis://...")


def _add_file_and_store(parser: argparse.ArgumentParser, file_help: str) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help=file_help)
    STORE.add_to(parser)
    parser.epilog = "Without --store, PLAYHALL_STORE is used if it is set."


def progress(items: Iterable[T], label: str, total: int) -> Iterator[T]:
    """A bar that appears a second after the first item is asked for, and only on a terminal."""
    yield from tqdm(items, label, total, delay=1, leave=False, disable=None, unit="")


def _in_words(tally: Tally) -> str:
    counts = ((tally.rooms, "room"), (tally.replays, "replay"))
    return " and ".join(f"{count:,} {noun}{'' if count == 1 else 's'}" for count, noun in counts)


@contextmanager
def _sigterm_as_ctrl_c() -> Iterator[None]:
    """So that a job that is stopped still deletes its unfinished file."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, usual)


def add_backup_arguments(parser: argparse.ArgumentParser) -> None:
    _add_file_and_store(parser, "where to write it; replaced once the new backup is whole")


def run_backup(arguments: argparse.Namespace) -> int:
    flags.resolve([STORE], arguments)
    with _sigterm_as_ctrl_c(), reading(arguments.store, arguments.file) as source:
        tally = save(readable(source), arguments.file, progress)
    print(f"Backed up {_in_words(tally)} to {arguments.file}.")
    return 0


def add_restore_arguments(parser: argparse.ArgumentParser) -> None:
    _add_file_and_store(parser, "a backup of a hall on SQLite or on Redis")


def run_restore(arguments: argparse.Namespace) -> int:
    flags.resolve([STORE], arguments)
    new = "://" not in arguments.store and not Path(arguments.store).expanduser().exists()
    with _sigterm_as_ctrl_c(), read_backup(arguments.file, progress) as source:
        tally = restore(upgraded(source), arguments.file, arguments.store, progress, _tell_of)
    # A Redis address may hold a password.
    place = "Redis" if "://" in arguments.store else arguments.store
    print(f"Restored {_in_words(tally)} into {place}{', a new file' if new else ''}.")
    return 0


def _tell_of(kept: Path) -> None:
    print(f"The hall that was there is kept as {kept}", flush=True)


def add_copy_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="of a server that is stopped")
    parser.add_argument("redis", metavar="redis://...")
    KEEP_DAYS.add_to(parser)
    KEEP_CLUB_DAYS.add_to(parser)


def run_copy(arguments: argparse.Namespace) -> int:
    flags.resolve([KEEP_DAYS, KEEP_CLUB_DAYS], arguments)
    file, url = arguments.file, arguments.redis
    if not file.is_file():
        raise UsageError(f"There is no file {file}.")
    require_redis()
    from playhall.store.redis.blocking import BlockingRedis
    from playhall.store.redis.transfer import add_to_hall

    if "://" not in url:
        raise UsageError("A Redis address looks like redis://:PASSWORD@HOST:6379/0.")
    with trying_to("open", file):
        check_header(file)
        held = lock(file)  # A server that still ran would take moves that Redis never gets.
    with closing(held), read_hall(file) as source, BlockingRedis(url) as redis:
        total = source.count()
        copies = progress(upgraded(source).copies(), "Copying", total)
        tally = add_to_hall(redis, copies, *keeping_ms(arguments))
    print(f"Rooms copied: {tally.rooms:,}. Replays copied: {tally.replays:,}.")
    if skipped := total - tally.rooms - tally.replays:
        print(f"Rooms whose code Redis already had, and kept as it was: {skipped:,}.")
    return 0
