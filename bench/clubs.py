"""What daily clubs cost at midnight and after years: `python -m bench.clubs`.

The server is a real process on SQLite, with its clock set to the moment in question.
"""

import argparse
import asyncio
import os
import resource
import signal
import sys
from collections.abc import AsyncIterator, Awaitable
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

import orjson
from msgspec.structs import replace

from bench import words
from bench.fault import Fault
from bench.load.visitors import many
from bench.old_club import MEMBERS, OldClub
from bench.servers.process import Process
from playhall import clock
from playhall.client import Client, connect
from playhall.runtime import ids
from playhall.server import DAY_MS
from playhall.store.backend import choose_backend

_AT_ONCE = 50
_WAKINGS = 50
_WINDOW_S = 5
_SHIFTED = Path(__file__).parent / "servers/shifted.py"
_NOON = DAY_MS // 2
_MIDNIGHT = (clock.now() // DAY_MS + 2) * DAY_MS


class Hall:
    """A running server, and the clients that stay connected to it."""

    def __init__(self, process: Process, ahead: int, clients: AsyncExitStack) -> None:
        self.process = process
        self.url = f"http://127.0.0.1:{process.port}/"
        self._ahead = ahead
        self._clients = clients

    async def resume(self, room: str, token: str) -> Client:
        client = await self._clients.enter_async_context(connect(self.url, patience=300))
        await client.resume(room, token)
        return client

    async def sleep_until(self, moment: int) -> None:
        if (left := moment - clock.now() - self._ahead) < 0:
            raise Fault("The clients were not ready by midnight. Give them a longer --lead.")
        await asyncio.sleep(left / 1000)

    async def cpu_ms(self, work: Awaitable[object]) -> float:
        before = self.process.cpu_seconds()
        await work
        return (self.process.cpu_seconds() - before) * 1000


@asynccontextmanager
async def hall_at(moment: int, store: Path) -> AsyncIterator[Hall]:
    ahead = moment - clock.now()
    command = [sys.executable, "-P", str(_SHIFTED), str(ahead), "serve"]
    command += ["--store", str(store), "--max-rate", "0", "--max-per-address", "0"]
    process = Process(command, store.parent, core=min(os.sched_getaffinity(0)))
    async with AsyncExitStack() as clients:
        clients.callback(process.stop, signal.SIGTERM)
        await process.start()
        yield Hall(process, ahead, clients)


async def _found(store: Path, count: int) -> list[tuple[str, str]]:
    """Clubs of one, each with a guess made."""

    async def found(number: int) -> tuple[str, str]:
        async with connect(hall.url) as member:
            await member.create("wordle", f"Member {number}", daily="UTC")
            await member.send("guess", word=words.misses()[0])
            return member.room, member.token

    async with hall_at(_MIDNIGHT - _NOON, store) as hall:
        return await many(count, found, at_once=_AT_ONCE)


async def _asleep(store: Path, label: str) -> None:
    async with hall_at(_MIDNIGHT - 3_000 * _WINDOW_S, store) as hall:
        await hall.sleep_until(_MIDNIGHT - 1_000)
        cpu = await hall.cpu_ms(asyncio.sleep(_WINDOW_S))
        memory = hall.process.resident_bytes() / 2**20
    print(f"{label}: {memory:.0f} MiB, and {cpu:.0f} ms of CPU in the {_WINDOW_S} s at midnight")


async def midnight(folder: Path, count: int, lead: int) -> None:
    store = folder / "midnight.sqlite3"
    await _asleep(store, "No clubs")
    seats = await _found(store, count)
    await _asleep(store, f"{count} clubs asleep")
    async with hall_at(_MIDNIGHT - lead * 1000, store) as hall:
        pages = await many(count, lambda number: hall.resume(*seats[number]), at_once=_AT_ONCE)
        new_days = asyncio.gather(*(page.expect("round_started", round=2) for page in pages))
        await hall.sleep_until(_MIDNIGHT - 100)
        began = monotonic()
        cpu = await hall.cpu_ms(new_days)
        waited = monotonic() - began
    print(f"{count} clubs open: {cpu / count:.2f} ms of CPU each, all done in {waited:.1f} s")


async def _store_copies(club: OldClub, store: Path, count: int) -> list[str]:
    backend = choose_backend(str(store), DAY_MS).store
    await backend.open()
    await backend.begin_epoch()
    codes = [ids.new_code() for _ in range(count)]
    for position, write in enumerate(club.writes, 1):
        write = replace(write, records=club.records if position == 1 else ())
        await backend.commit([replace(write, room=code, position=position) for code in codes])
    await backend.close()
    return codes


async def years(folder: Path, count: int) -> None:
    club = OldClub(_MIDNIGHT - _NOON - count * 365 * DAY_MS)
    for year in range(1, count + 1):
        club.play(365)
        welcome, checkpoint = len(orjson.dumps(club.room.view("p1"))), club.largest_checkpoint
        sizes = (
            f"a welcome of {welcome / 1024:.0f} KiB, a checkpoint of {checkpoint / 1024:.0f} KiB"
        )
        print(f"A club of {MEMBERS} in year {year}: at most {sizes}")
    for days in (1, 300):
        store = folder / f"{days}.sqlite3"
        first, *codes = await _store_copies(club, store, _WAKINGS + 1)
        async with hall_at(club.room.now + days * DAY_MS, store) as hall:
            await hall.resume(first, club.tokens[0])  # This one loads the words.
            each = sorted([await hall.cpu_ms(hall.resume(c, club.tokens[0])) for c in codes])
        print(f"Waking it after {days} days: {each[len(each) // 2]:.1f} ms of CPU")
    async with hall_at(club.room.now, store) as hall:
        host, before = await hall.resume(first, club.tokens[0]), hall.process.cpu_seconds()
        rounds = (await host.send("report"))["rounds"]
        cpu = (hall.process.cpu_seconds() - before) * 1000
    size = sum(len(body) for _, body in club.records) / 2**20
    print(f"Its report has {len(rounds)} days, from {size:.1f} MiB of records: {cpu:.0f} ms of CPU")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clubs", type=int, default=10_000, help="0 leaves midnight out")
    parser.add_argument("--years", type=int, default=3, help="0 leaves the old club out")
    parser.add_argument("--lead", type=int, default=120, help="seconds in which to open the clubs")
    arguments = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    os.environ["PYTHONPATH"] = str(Path(__file__).parent.parent)  # The server runs elsewhere.
    with TemporaryDirectory() as folder:
        if arguments.clubs:
            asyncio.run(midnight(Path(folder), arguments.clubs, arguments.lead))
        if arguments.years:
            asyncio.run(years(Path(folder), arguments.years))


if __name__ == "__main__":
    main()
