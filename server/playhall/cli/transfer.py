"""What the commands share that move a whole hall: `backup`, `restore` and `copy`."""

import argparse
import signal
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from tqdm import tqdm

from playhall.cli.flags import Flag, text
from playhall.cli.serve import DEFAULT_STORE
from playhall.store.contents import Tally

T = TypeVar("T")

STORE = Flag("store", "PLACE", text, DEFAULT_STORE, "the hall: a SQLite file, or redis://...")


def add_file_and_store(parser: argparse.ArgumentParser, file_help: str) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help=file_help)
    STORE.add_to(parser)
    parser.epilog = "Without --store, PLAYHALL_STORE is used if it is set."


def progress(items: Iterable[T], label: str, total: int) -> Iterator[T]:
    """A bar that appears a second after the first item is asked for, and only on a terminal."""
    yield from tqdm(items, label, total, delay=1, leave=False, disable=None, unit="")


def in_words(tally: Tally) -> str:
    counts = ((tally.rooms, "room"), (tally.replays, "replay"))
    return " and ".join(f"{count:,} {noun}{'' if count == 1 else 's'}" for count, noun in counts)


@contextmanager
def sigterm_as_ctrl_c() -> Iterator[None]:
    """So that a job that is stopped still deletes its unfinished file."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, usual)
