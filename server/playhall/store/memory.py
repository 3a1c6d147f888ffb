"""A store that forgets everything when the process ends."""

from bisect import bisect_left
from collections import OrderedDict
from collections.abc import Collection, Sequence
from itertools import islice

from msgspec import Struct

from playhall import clock
from playhall.store.store import Journal, Listing, Store, Write

MOST_KEPT = 20_000
"""Of sleeping rooms, of clubs, and of replays. The oldest go first, so that memory is bounded."""


class _Room(Struct, gc=False):
    checkpoint: bytes = b""
    older: list[bytes] = []
    entries: list[bytes] = []
    records: list[tuple[int, bytes]] = []
    documents: list[tuple[str, bytes]] = []
    position: int = 0
    touched: int = 0
    played: int | None = None


class MemoryStore(Store):
    def __init__(self, keep_ms: int, keep_club_ms: int | None = None) -> None:
        super().__init__(keep_ms, keep_club_ms)
        self._rooms: OrderedDict[str, _Room] = OrderedDict()
        self._replays: OrderedDict[str, tuple[int, bytes]] = OrderedDict()
        self._listings: dict[str, Listing] = {}
        self._deleted: set[str] = set()

    async def reserve(self, room: str) -> bool:
        self._deleted.discard(room)
        return room not in self._rooms

    async def claim(self, room: str) -> Journal | None:
        kept = self._rooms.get(room)
        if kept is None:
            return None
        return Journal(kept.checkpoint, list(kept.entries), kept.position, clock.now())

    async def commit(self, writes: Sequence[Write]) -> Collection[str]:
        now = clock.now()
        refused = set()
        for write in writes:
            if write.room in self._deleted:
                refused.add(write.room)
                continue
            if write.entry or write.checkpoint:
                self._append(write, now)
            for name, body in write.replays:
                self._replays[name] = (now, body)
            for name in write.erased_replays:
                self._replays.pop(name, None)
            if write.listing or write.unlist:
                self._listings.pop(write.room, None)
            if write.listing:
                self._listings[write.room] = write.listing
        return refused

    def _append(self, write: Write, now: int) -> None:
        kept = self._rooms.get(write.room) or self._rooms.setdefault(write.room, _Room())
        self._rooms.move_to_end(write.room)
        kept.position, kept.touched, kept.played = write.position, now, write.played
        if write.erases:
            kept.entries = []
        if write.entry:
            kept.entries.append(write.entry)
        if write.checkpoint:
            kept.checkpoint, kept.older, kept.entries = write.checkpoint, kept.entries, []
        for record in write.records:
            start, end = (bisect_left(kept.records, (record[0] + step,)) for step in (0, 1))
            kept.records[start:end] = [record]
        for key, body in write.documents:
            start, end = (bisect_left(kept.documents, (key + more,)) for more in ("", "\0"))
            kept.documents[start:end] = [] if body is None else [(key, body)]

    async def history(self, room: str) -> list[bytes]:
        kept = self._rooms.get(room)
        return kept.older + kept.entries if kept else []

    async def records(self, room: str, before: int | None, most: int) -> list[tuple[int, bytes]]:
        records = self._rooms[room].records if room in self._rooms else []
        end = len(records) if before is None else bisect_left(records, (before,))
        return records[max(0, end - most) : end][::-1]

    async def _some_documents(
        self, room: str, prefix: str, after: str, most: int
    ) -> list[tuple[str, bytes]]:
        documents = self._rooms[room].documents if room in self._rooms else []
        start = bisect_left(documents, (max(prefix, after + "\0"),))
        return [each for each in documents[start : start + most] if each[0].startswith(prefix)]

    async def delete_room(self, code: str) -> bool:
        self._deleted.add(code)
        self._listings.pop(code, None)
        return self._rooms.pop(code, None) is not None

    async def _last_events(self) -> dict[str, int]:
        return {code: room.touched for code, room in self._rooms.items()}

    async def kept_replays(self, names: Sequence[str]) -> list[str]:
        return [name for name in names if name in self._replays]

    async def delete_replay(self, name: str) -> bool:
        return self._replays.pop(name, None) is not None

    async def replay(self, name: str) -> bytes | None:
        return self._replays[name][1] if name in self._replays else None

    async def listings(self, most: int) -> list[Listing]:
        latest_first = reversed(self._listings.values())
        return sorted(latest_first, key=lambda listing: not listing.waiting)[:most]

    async def sweep(self, awake: Collection[str]) -> None:
        before, clubs_before = clock.now() - self.keep_ms, clock.now() - self.keep_club_ms
        asleep = [(code, room) for code, room in self._rooms.items() if code not in awake]
        rooms = {code: room.touched for code, room in asleep if room.played is None}
        clubs = {code: room.played for code, room in asleep if room.played is not None}
        for code in _outdated(rooms, before) | _outdated(clubs, clubs_before):
            del self._rooms[code]
        for name in _outdated({name: at for name, (at, _) in self._replays.items()}, before):
            del self._replays[name]


def _outdated(oldest_first: dict[str, int], before: int) -> set[str]:
    surplus = islice(oldest_first, max(0, len(oldest_first) - MOST_KEPT))
    return {*surplus, *(name for name, at in oldest_first.items() if at < before)}
