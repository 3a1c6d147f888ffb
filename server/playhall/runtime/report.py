"""A host's report on a room's rounds, read from their records, away from the room."""

import asyncio
import csv
from collections.abc import Sequence
from io import StringIO

import msgspec
from msgspec import Raw

from playhall import clock, days
from playhall.game import Json, PlayerId
from playhall.room.commands import Report
from playhall.room.records import RoundRecord
from playhall.runtime.messages import for_clients
from playhall.runtime.scheduling import FairLock
from playhall.store.store import Store

MOST_BYTES = 6_000_000
"""Of records in one reply: more than three years of a full club."""
_AT_ONCE = 100
_COLUMNS = ("round", "game", "word", "meaning", "player", "solved", "guesses", "points")
_FORMULA_STARTS = tuple("=+-@＝＋－＠")
_BYTES_A_SECOND = 1_000_000


class Reporter:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._lock = FairLock()

    async def report(self, room: str, names: dict[PlayerId, str], asked: Report, payer: str) -> Raw:
        bodies: list[bytes] = []
        size, before, is_whole = 0, asked.before, False
        while not is_whole and size < MOST_BYTES:
            some = await self._store.records(room, before, _AT_ONCE)
            for number, body in some:
                bodies.append(body)
                size, before = size + len(body), number
            is_whole = len(some) < _AT_ONCE
        rest = {} if is_whole else {"earlier": before}
        replays_since = clock.now() - self._store.keep_ms

        def write() -> Raw:
            records = [msgspec.json.decode(body, type=RoundRecord) for body in reversed(bodies)]
            rounds = described(records, names, asked.zone, replays_since)
            return for_clients({"rounds": rounds, "csv": as_csv(rounds), **rest})

        async with self._lock.hold(payer, size / _BYTES_A_SECOND):
            return await asyncio.to_thread(write)


def described(
    records: Sequence[RoundRecord], names: dict[PlayerId, str], zone: str, replays_since: int
) -> list[Json]:
    zone = zone if days.is_zone(zone) else "UTC"  # A browser's may be newer than our list.
    # Someone who was renamed is one person in every round, by the latest name.
    names = {who: line.name for each in records for who, line in each.players.items()} | names
    return [
        {
            "game": each.game,
            "round": each.round,
            "day": each.day or days.written(days.day_at(each.at, zone)),
            "at": each.at,
            "ending": each.ending,
            **({"replay": each.replay} if each.at >= replays_since else {}),
            **each.solution(),
            "players": {
                who: msgspec.to_builtins(line) | {"name": names[who]}
                for who, line in each.players.items()
            },
        }
        for each in records
    ]


def as_csv(rounds: Sequence[Json]) -> str:
    """A row for each player in each round, the hardest words first."""
    text = StringIO()
    text.write("\ufeff")  # Without this mark, Excel does not read the file as UTF-8.
    writer = csv.writer(text)
    writer.writerow(_COLUMNS)
    for each in sorted(rounds, key=_share_solved):
        words = [_as_text(each.get(field, "")) for field in ("game", "answer", "meaning")]
        for row in each["players"].values():
            solved = {True: "yes", False: "no", None: ""}[
                row.get("solved") if row["played"] else None
            ]
            numbers = row.get("guesses", ""), row["points"]
            writer.writerow([each["round"], *words, _as_text(row["name"]), solved, *numbers])
    return text.getvalue()


def _share_solved(each: Json) -> float:
    rows = each["players"].values()
    solved = [row["solved"] for row in rows if "solved" in row and row["played"]]
    return sum(solved) / len(solved) if solved else 2


def _as_text(cell: str) -> str:
    """A spreadsheet takes a cell that begins with one of these signs for a formula."""
    return f"'{cell}" if cell.startswith(_FORMULA_STARTS) else cell
