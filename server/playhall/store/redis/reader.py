"""Reading a whole hall from Redis while it is played. Each room is read as of one moment."""

import logging
from collections.abc import Iterator

from playhall.store.contents import Copy, ReplayCopy, RoomCopy
from playhall.store.redis import keyspace, scripts
from playhall.store.redis.blocking import BlockingRedis
from playhall.store.redis.connection import script
from playhall.store.redis.store import check_format, entries_of
from playhall.store.store import FORMAT, Journal, StoreError

log = logging.getLogger("playhall.store")

_AT_ONCE = 16  # A room can hold a megabyte or two, and Redis serves no node while it answers.
_RECORDS_AT_ONCE = 64


def read_hall(redis: BlockingRedis) -> "Reader":
    stored = redis.one(("GET", keyspace.FORMAT))
    if stored is None:
        if not any(redis.scan(keyspace.ROOMS)):
            raise StoreError(f"There is no hall at {redis.place}.")
    elif not stored.isdigit() or int(stored) > FORMAT:
        check_format(redis.place, stored)
    return Reader(redis)


class Reader:
    def __init__(self, redis: BlockingRedis) -> None:
        self._redis = redis
        stored = redis.one(("GET", keyspace.FORMAT)) or b""
        # If in doubt the lowest, because an upgrade passes over what is up to date.
        self.format = int(stored) if stored.isdigit() else 1

    def count(self) -> int:
        patterns = (keyspace.ROOMS, keyspace.REPLAYS)
        return sum(len(keys) for pattern in patterns for keys in self._redis.scan(pattern))

    def copies(self) -> Iterator[Copy]:
        for keys in self._batches(keyspace.ROOMS):
            yield from self._rooms([keyspace.code_in(key) for key in keys])
        for keys in self._batches(keyspace.REPLAYS):
            for key, body in zip(keys, self._redis.run(*(("GET", k) for k in keys)), strict=True):
                if body is not None:
                    yield ReplayCopy(keyspace.replay_name_in(key), body)

    def _batches(self, pattern: str) -> Iterator[list[bytes]]:
        for keys in self._redis.scan(pattern):
            for start in range(0, len(keys), _AT_ONCE):
                yield keys[start : start + _AT_ONCE]

    def _rooms(self, codes: list[str]) -> Iterator[RoomCopy]:
        answers = self._redis.run(*(script(scripts.EXPORT, keyspace.room(code)) for code in codes))
        rooms = {code: answer for code, answer in zip(codes, answers, strict=True) if answer}
        beats = self._redis.run(
            *(("GET", keyspace.last_beat(r[0].decode())) for r in rooms.values())
        )
        for (code, room), beat in zip(rooms.items(), beats, strict=True):
            _, at, last_event, base, position, checkpoint, older, stream, played, latest = room
            if len(stream) != int(position) - int(base):
                log.warning("Room %s is copied without the entries that Redis has lost", code)
            # The room's clocks ran for as long as its owner did.
            stopped = max(int(at), int(beat or 0))
            journal = Journal(checkpoint or b"", entries_of(stream), int(position), stopped)
            records, last_play = self._records(code, latest), int(played) if played else None
            yield RoomCopy(code, journal, entries_of(older), records, int(last_event), last_play)

    def _records(self, code: str, latest: list[bytes]) -> list[tuple[int, bytes]]:
        """Only those up to the one that was the latest when the room was read."""
        records = some = keyspace.records_in(latest)
        while some:
            reading = keyspace.read_records(code, some[-1][0], _RECORDS_AT_ONCE)
            some = keyspace.records_in(self._redis.one(reading))
            records = [*records, *some]
        return records[::-1]
