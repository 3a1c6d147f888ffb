"""`playhall copy`: take a SQLite hall's rooms and replays into Redis."""

import argparse
from contextlib import closing
from pathlib import Path

from playhall.cli import flags, transfer
from playhall.cli.flags import UsageError
from playhall.cli.serve import KEEP_CLUB_DAYS, KEEP_DAYS, keeping_ms
from playhall.migration.halls import upgraded
from playhall.store.backend import require_redis
from playhall.store.sqlite.file import check_header, lock, opening
from playhall.store.sqlite.reader import read_hall


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="of a server that is stopped")
    parser.add_argument("redis", metavar="redis://...")
    KEEP_DAYS.add_to(parser)
    KEEP_CLUB_DAYS.add_to(parser)


def run(arguments: argparse.Namespace) -> int:
    flags.resolve([KEEP_DAYS, KEEP_CLUB_DAYS], arguments)
    if not arguments.file.is_file():
        raise UsageError(f"There is no file {arguments.file}.")
    _copy(arguments.file, arguments.redis, *keeping_ms(arguments))
    return 0


def _copy(file: Path, url: str, keep_ms: int, keep_club_ms: int) -> None:
    require_redis()
    from playhall.store.redis.blocking import BlockingRedis
    from playhall.store.redis.writer import add_to_hall

    if "://" not in url:
        raise UsageError("A Redis address looks like redis://:PASSWORD@HOST:6379/0.")
    with opening(file):
        check_header(file)
        held = lock(file)  # A server that still ran would take moves that Redis never gets.
    with closing(held), read_hall(file) as source, BlockingRedis(url) as redis:
        total = source.count()
        copies = transfer.progress(upgraded(source).copies(), "Copying", total)
        tally = add_to_hall(redis, copies, keep_ms, keep_club_ms)
    print(f"Rooms copied: {tally.rooms:,}. Replays copied: {tally.replays:,}.")
    if skipped := total - tally.rooms - tally.replays:
        print(f"Rooms whose code Redis already had, and kept as it was: {skipped:,}.")
