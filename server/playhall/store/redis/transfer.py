"""Moving a whole hall out of Redis while it is played, or another store's into it.

Each room is read as of one moment.
"""

import logging
from collections.abc import Iterable, Iterator

from playhall.store.contents import Copy, ReplayCopy, RoomCopy, Tally
from playhall.store.redis import keyspace, scripts
from playhall.store.redis.blocking import BlockingRedis
from playhall.store.redis.connection import RedisCommand, script
from playhall.store.redis.store import check_format, entries_of
from playhall.store.store import DOCUMENTS_AT_ONCE, FORMAT, Journal, StoreError

log = logging.getLogger("playhall.store")

_READ_AT_ONCE = 16  # A room can hold a megabyte or two, and Redis serves no node while it answers.
_RECORDS_AT_ONCE = 64
_WRITTEN_AT_ONCE = 64
_BYTES_AT_ONCE = 256 * 1024
_DRAFT_MS = 3_600_000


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
            for start in range(0, len(keys), _READ_AT_ONCE):
                yield keys[start : start + _READ_AT_ONCE]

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
            rest = (int(last_event), last_play, self._documents(code))
            yield RoomCopy(code, journal, entries_of(older), records, *rest)

    def _documents(self, code: str) -> list[tuple[str, bytes]]:
        """Each is as it was when it was read, which may be a moment after its room."""
        documents: list[tuple[str, bytes]] = []
        while True:
            after = documents[-1][0] if documents else ""
            reading = keyspace.read_documents(code, "", after, DOCUMENTS_AT_ONCE)
            documents += (some := keyspace.documents_in(self._redis.one(reading)))
            if len(some) < DOCUMENTS_AT_ONCE:
                return documents

    def _records(self, code: str, latest: list[bytes]) -> list[tuple[int, bytes]]:
        """Only those up to the one that was the latest when the room was read."""
        records = some = keyspace.records_in(latest)
        while some:
            reading = keyspace.read_records(code, some[-1][0], _RECORDS_AT_ONCE)
            some = keyspace.records_in(self._redis.one(reading))
            records = [*records, *some]
        return records[::-1]


def add_to_hall(
    redis: BlockingRedis, copies: Iterable[Copy], keep_ms: int, keep_club_ms: int
) -> Tally:
    """Counts what was taken in, which a room is not if its code is taken."""
    check_format(redis.place, redis.one(script(scripts.ENSURE_FORMAT, [keyspace.FORMAT], FORMAT)))
    return _write(redis, copies, keep_ms, keep_club_ms)


def replace_hall(redis: BlockingRedis, copies: Iterable[Copy]) -> Tally:
    redis.lock()
    redis.set_format(keyspace.HALF_RESTORED)
    try:
        for pattern in keyspace.CONTENTS:
            redis.delete_all(pattern)
        redis.one(("DEL", keyspace.LISTED, keyspace.LISTINGS))
        # Only a node knows how long its hall keeps things, so the first one sets their expiry.
        tally = _write(redis, copies, keep_ms=0, keep_club_ms=0)
        redis.run(("SET", keyspace.RESTORED, 1), ("SET", keyspace.FORMAT, FORMAT))
    except StoreError as error:
        raise StoreError(f"{error} No node can start until a restore has finished.") from None
    return tally


def batches(copies: Iterable[Copy]) -> Iterator[list[Copy]]:
    batch, size = [], 0
    for copy in copies:
        batch.append(copy)
        size += _size(copy)
        if len(batch) == _WRITTEN_AT_ONCE or size >= _BYTES_AT_ONCE:
            yield batch
            batch, size = [], 0
    yield batch


def draft_records(room: RoomCopy) -> list[RedisCommand]:
    """They may be too many for one step, so they wait under another name until they are whole."""
    draft = keyspace.draft(keyspace.room(room.code).records)
    adding = [("ZADD", draft, each[0], keyspace.record_member(*each)) for each in room.records]
    return [("DEL", draft), *adding]


def _draft_documents(room: RoomCopy) -> list[RedisCommand]:
    draft = keyspace.draft(keyspace.room(room.code).documents)
    adding = [("ZADD", draft, 0, keyspace.document_member(*each)) for each in room.documents]
    return [("DEL", draft), *adding]


def _write(redis: BlockingRedis, copies: Iterable[Copy], keep_ms: int, keep_club_ms: int) -> Tally:
    tally = Tally()
    for batch in batches(copies):
        drafting: list[RedisCommand] = []
        for room in (copy for copy in batch if isinstance(copy, RoomCopy)):
            for commands in (draft_records(room), _draft_documents(room)):
                commands.insert(2, ("PEXPIRE", commands[0][1], _DRAFT_MS))  # This may be killed.
                drafting += commands
        redis.run(*drafting)
        answers = redis.run(*(_command(copy, keep_ms, keep_club_ms) for copy in batch))
        for copy, taken in zip(batch, answers, strict=True):
            if taken:
                tally.add(copy)
    return tally


def _size(copy: Copy) -> int:
    if isinstance(copy, ReplayCopy):
        return len(copy.body)
    records = (body for _, body in (*copy.records, *copy.documents))
    return sum(map(len, (copy.journal.checkpoint, *copy.older, *copy.journal.entries, *records)))


def _command(copy: Copy, keep_ms: int, keep_club_ms: int) -> RedisCommand:
    if isinstance(copy, ReplayCopy):
        expiry: RedisCommand = ("PX", keep_ms) if keep_ms else ()
        return ("SET", keyspace.replay(copy.name), copy.body, *expiry)
    journal, keys = copy.journal, keyspace.room(copy.code)
    base = journal.position - len(journal.entries)
    keep = keep_club_ms if copy.played else keep_ms
    head = (base, journal.position, journal.stopped, copy.last_event, keep, journal.checkpoint)
    rest = (copy.played or "", *copy.older, *journal.entries)
    drafts = map(keyspace.draft, (keys.records, keys.documents))
    return script(scripts.ADOPT, [*keys, *drafts], *head, *rest)
