"""Putting another store's rooms and replays into Redis, beside its hall or in its place."""

from collections.abc import Iterable, Iterator

from playhall.store.contents import Copy, ReplayCopy, RoomCopy, Tally
from playhall.store.redis import keyspace, scripts
from playhall.store.redis.blocking import BlockingRedis
from playhall.store.redis.connection import RedisCommand, script
from playhall.store.redis.store import check_format
from playhall.store.store import FORMAT, StoreError

_AT_ONCE = 64
_BYTES_AT_ONCE = 256 * 1024
_DRAFT_MS = 3_600_000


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
        if len(batch) == _AT_ONCE or size >= _BYTES_AT_ONCE:
            yield batch
            batch, size = [], 0
    yield batch


def draft_records(room: RoomCopy) -> list[RedisCommand]:
    """They may be too many for one step, so they wait under another name until they are whole."""
    draft = keyspace.draft(keyspace.room(room.code).records)
    adding = [("ZADD", draft, each[0], keyspace.record_member(*each)) for each in room.records]
    return [("DEL", draft), *adding]


def _write(redis: BlockingRedis, copies: Iterable[Copy], keep_ms: int, keep_club_ms: int) -> Tally:
    tally = Tally()
    for batch in batches(copies):
        drafting: list[RedisCommand] = []
        for room in (copy for copy in batch if isinstance(copy, RoomCopy)):
            commands = draft_records(room)
            commands.insert(2, ("PEXPIRE", commands[0][1], _DRAFT_MS))  # In case this is killed.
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
    records = (body for _, body in copy.records)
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
    return script(scripts.ADOPT, [*keys, keyspace.draft(keys.records)], *head, *rest)
