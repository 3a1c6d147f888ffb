"""What a class costs in its first week and after a school year: `python -m bench.school_year`.

The year is played by the real rules with no server. Then a real server on SQLite is timed on the
class as it was after each, in turns.
"""

import argparse
import asyncio
from collections import defaultdict
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from time import perf_counter

from msgspec.structs import replace

from bench.clubs import Hall, hall_at
from bench.fault import Fault
from bench.old_class import PUPILS, OldClass, word_for
from playhall import clock
from playhall.client import connect
from playhall.runtime import ids
from playhall.server import DAY_MS
from playhall.store.backend import choose_backend

Times = dict[str, list[float]]
MOST_GROWTH = 2


async def store_copies(old: OldClass, file: Path, count: int) -> list[str]:
    """Each can be woken once."""
    store, codes = choose_backend(str(file), 400 * DAY_MS).store, []
    await store.open()
    await store.begin_epoch()
    first, *later = old.writes
    first = replace(first, records=old.records, documents=list(old.documents.items()))
    for _ in range(count):
        codes.append(code := ids.new_code())
        for write in (first, *later):
            await store.commit([replace(write, room=code)])
    await store.close()
    return codes


async def visit(hall: Hall, code: str, tokens: list[str], name: str, times: Times) -> None:
    """The teacher wakes the class, and then some pupils come and practise."""
    for number, token in enumerate(tokens):
        async with connect(hall.url) as client:
            began = perf_counter()
            await client.resume(code, token)
            times["A welcome" if number else "Waking"].append(perf_counter() - began)
            if not number:
                continue
            began = perf_counter()
            reply = await client.send("practise", list=name)
            times["A sitting's first question"].append(perf_counter() - began)
            for _ in range(5):
                began = perf_counter()
                reply = await client.send("practise", list=name, answer=word_for(reply["clue"]))
                times["An answer"].append(perf_counter() - began)
                if not reply["right"]:
                    raise Fault("A right answer was called wrong.")


async def report_seconds(hall: Hall, code: str, token: str, **asked: object) -> float:
    teacher = await hall.resume(code, token)
    began = perf_counter()
    await teacher.send("report", part="progress", **asked)
    return perf_counter() - began


async def run(folder: Path, weeks: int, wakings: int) -> bool:
    old = OldClass(clock.now() - 7 * weeks * DAY_MS)
    async with AsyncExitStack() as cleanup:
        stages = []
        for more in (1, weeks - 1):
            old.play(more)
            name, file = old.add_list(), folder / f"week-{old.weeks}.sqlite3"
            codes = await store_copies(old, file, wakings + 1)
            size = file.stat().st_size / len(codes) / 1e6
            played = f"{old.answers:,} answers, {len(old.records)} rounds"
            print(f"Week {old.weeks}: {played}, {size:.1f} MB")
            times: Times = defaultdict(list)
            stages.append((old.room.now, file, codes, name, times))
        halls = [await cleanup.enter_async_context(hall_at(at, file)) for at, file, *_ in stages]
        for turn in range(wakings + 1):
            pupils = [old.tokens[1 + (3 * turn + each) % PUPILS] for each in range(3)]
            for hall, (_, _, codes, name, times) in zip(halls, stages, strict=True):
                # The first visit loads the language, which is no cost of the class's.
                noted = times if turn else defaultdict(list)
                await visit(hall, codes[turn], [old.tokens[0], *pupils], name, noted)
        teacher = halls[1], stages[1][2][0], old.tokens[0]
        shown, saved = await report_seconds(*teacher), await report_seconds(*teacher, workbook={})
    first, last = (times for *_, times in stages)
    for what in first:
        then, now = median(first[what]) * 1000, median(last[what]) * 1000
        print(f"{what}: {then:.1f} ms, then {now:.1f} ms, {now / then:.2f} times", end=" ")
        print(f"(means {mean(first[what]) * 1000:.1f} and {mean(last[what]) * 1000:.1f})")
    print(f"The year's progress: {shown:.1f} s, and its workbook {saved:.1f} s")
    bounded = ("Waking", "A welcome", "An answer")
    return all(median(last[what]) <= MOST_GROWTH * median(first[what]) for what in bounded)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--weeks", type=int, default=40)
    parser.add_argument("--wakings", type=int, default=20)
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        if not asyncio.run(run(Path(folder), arguments.weeks, arguments.wakings)):
            raise SystemExit(f"A cost has grown to more than {MOST_GROWTH} times the first week's.")


if __name__ == "__main__":
    main()
