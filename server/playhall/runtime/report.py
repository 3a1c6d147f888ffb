"""A host's report on a room's rounds, read from their records, away from the room."""

import asyncio
from base64 import b64encode
from collections.abc import Container, Sequence

import msgspec
from msgspec import Raw, Struct

from playhall import days
from playhall.game import Json, PlayerId, Refusal
from playhall.room.commands import Report
from playhall.room.documents import Folders, by_folder
from playhall.room.mode import Modes
from playhall.room.naming import numbered
from playhall.room.records import RoundRecord
from playhall.runtime.messages import for_clients
from playhall.runtime.scheduling import Backlog, FairLock
from playhall.runtime.tables import as_csv
from playhall.runtime.workbook import as_workbook, workbook_of
from playhall.store.store import Store

MOST_BYTES = 6_000_000
"""Of records in one reply: more than three years of a full club."""
MOST_WORKBOOK_BYTES = 2_000_000
"""More than a year of a full club, and fewer rounds than a sheet has columns."""
MOST_RESULTS = 500_000
"""Of the documents that progress is added up from. A school year makes a tenth of that."""
_AT_ONCE = 100
_BYTES_A_SECOND = 1_000_000
_WORKBOOK_COST = 5
"""A workbook is small but slow to make, so it costs this many times the bytes of its records."""


class _WithReplay(Struct):
    replay: str


class Reporter:
    def __init__(self, store: Store, modes: Modes) -> None:
        self._modes = modes
        self._store = store
        self._lock = FairLock()
        self._backlog = Backlog(8, 64, "Too many reports are waiting. Try again soon.")

    async def report(self, room: str, told: Json, asked: Report, payer: str) -> tuple[Raw, int]:
        """What the `ok` carries, and what that costs beyond its own size.

        `told` is the room's answer to the command.
        """
        labels, names = asked.workbook, told["names"]
        mode, notes = self._modes.among([told["mode"]]), told["notes"]
        has_rounds = asked.part != "progress"
        is_whole = asked.part is None and asked.before is None and labels is None
        has_progress = not has_rounds or (is_whole and notes is not None)

        def of_rounds(bodies: list[bytes], replays: set[str]) -> Json:
            records = [msgspec.json.decode(body, type=RoundRecord) for body in reversed(bodies)]
            rounds = described(records, names, asked.zone, replays)
            _mark_who_left(rounds, set(told["seated"]))
            daily = any(each.day for each in records)
            if labels is None:
                return {"rounds": rounds, "csv": as_csv(rounds, daily=daily)}
            return {"workbook": b64encode(as_workbook(rounds, names, labels, daily=daily)).decode()}

        def of_progress(folders: Folders) -> Json:
            if labels is None:
                return mode.progress(notes, folders)
            tables = mode.progress_tables(notes, folders, numbered(names), _known(asked.zone))
            return {"workbook": b64encode(workbook_of(tables, labels)).decode()}

        def write(
            bodies: list[bytes], replays: set[str], documents: list[tuple[str, bytes]], rest: Json
        ) -> Raw:
            progress = of_progress(by_folder(documents)) if has_progress else {}
            return for_clients((of_rounds(bodies, replays) if has_rounds else {}) | progress | rest)

        with self._backlog.place(payer):
            most = MOST_BYTES if labels is None else MOST_WORKBOOK_BYTES
            bodies, rest = await self._read(room, asked.before, most) if has_rounds else ([], {})
            replays = await self._kept_replays(bodies) if labels is None else set()
            documents = await self._read_documents(room) if has_progress else []
            size = sum(map(len, bodies)) + sum(len(body) for _, body in documents)
            cost = 0 if labels is None else size * _WORKBOOK_COST
            async with self._lock.hold(payer, (size + cost) / _BYTES_A_SECOND):
                return await asyncio.to_thread(write, bodies, replays, documents, rest), cost

    async def _kept_replays(self, records: Sequence[bytes]) -> set[str]:
        """Their age does not tell: an operator may delete one, or restore an old backup."""
        kept: set[str] = set()
        for start in range(0, len(records), _AT_ONCE):
            some = records[start : start + _AT_ONCE]
            names = [msgspec.json.decode(body, type=_WithReplay).replay for body in some]
            kept.update(await self._store.kept_replays(names))
        return kept

    async def _read_documents(self, room: str) -> list[tuple[str, bytes]]:
        documents = []
        async for document in self._store.documents(room):
            documents.append(document)
            if len(documents) > MOST_RESULTS:
                message = f"Progress adds up at most {MOST_RESULTS:,} results. Delete some pupils."
                raise Refusal("not_allowed", message, reason="too_many_results", most=MOST_RESULTS)
        return documents

    async def _read(self, room: str, before: int | None, most: int) -> tuple[list[bytes], Json]:
        """The latest records first, and where the rest begin."""
        bodies: list[bytes] = []
        while most > 0:
            some = await self._store.records(room, before, _AT_ONCE)
            for number, body in some:
                bodies.append(body)
                most, before = most - len(body), number
            if len(some) < _AT_ONCE:
                return bodies, {}
        has_earlier = await self._store.records(room, before, 1)
        return bodies, {"earlier": before} if has_earlier else {}


def _known(zone: str) -> str:
    return zone if days.is_zone(zone) else "UTC"  # A browser's may be newer than our list.


def _mark_who_left(rounds: Sequence[Json], seated: set[PlayerId]) -> None:
    """A page cannot tell this in a crowd, where it knows only a few of the players."""
    for each in rounds:
        for player in each["players"].keys() - seated:
            each["players"][player]["left"] = True


def described(
    records: Sequence[RoundRecord], names: dict[PlayerId, str], zone: str, replays: Container[str]
) -> list[Json]:
    zone = _known(zone)
    # Someone who was renamed is one person in every round, by the latest name.
    names = {who: line.name for each in records for who, line in each.players.items()} | names
    return [
        {
            "game": each.game,
            "round": each.round,
            "day": each.day or days.written(days.day_at(each.at, zone)),
            "at": each.at,
            "ending": each.ending,
            **({"replay": each.replay} if each.replay in replays else {}),
            **each.solution(),
            **each.of_teams(),
            **({"words": msgspec.to_builtins(each.words)} if each.words else {}),
            "players": {
                who: msgspec.to_builtins(line) | {"name": names[who]}
                for who, line in each.players.items()
            },
        }
        for each in records
    ]
