"""`playhall copy`: take a SQLite hall's rooms and replays into Redis."""

import argparse
import asyncio
from contextlib import AsyncExitStack
from pathlib import Path

from tqdm import tqdm

from playhall.cli import flags
from playhall.cli.flags import UsageError
from playhall.cli.serve import KEEP_DAYS
from playhall.server import DAY_MS
from playhall.store.backend import choose_backend, require_redis
from playhall.store.sqlite.store import SqliteStore


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="of a server that is stopped")
    parser.add_argument("redis", metavar="redis://...")
    KEEP_DAYS.add_to(parser)


def run(arguments: argparse.Namespace) -> int:
    flags.resolve([KEEP_DAYS], arguments)
    if not arguments.file.is_file():
        raise UsageError(f"There is no file {arguments.file}.")
    asyncio.run(_copy(arguments.file, arguments.redis, round(arguments.keep_days * DAY_MS)))
    return 0


async def _copy(file: Path, url: str, keep_ms: int) -> None:
    require_redis()
    from playhall.store.redis.store import RedisStore

    source = SqliteStore(file, keep_ms)
    if "://" not in url or not isinstance(target := choose_backend(url, keep_ms).store, RedisStore):
        raise UsageError("A Redis address looks like redis://:PASSWORD@HOST:6379/0.")
    async with AsyncExitStack() as cleanup:
        for store in (source, target):
            await store.open()
            cleanup.push_async_callback(store.close)
        rooms, replays = await source.contents()
        copied = 0
        for room in tqdm(rooms, "Rooms", delay=1):
            if journal := await source.claim(room):
                copied += await target.adopt(room, journal)
        for name in tqdm(replays, "Replays", delay=1):
            if replay := await source.replay(name):
                await target.adopt_replay(name, replay)
    print(f"Rooms copied: {copied:,}. Replays copied: {len(replays):,}.")
    if copied < len(rooms):
        print(f"Rooms whose code Redis already had, and kept as it was: {len(rooms) - copied:,}.")
