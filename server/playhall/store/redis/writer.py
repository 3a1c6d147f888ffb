"""Putting another store's rooms and replays into Redis."""

from collections.abc import Iterable, Iterator

from playhall.store.migrations import present_format
from playhall.store.records import Record, ReplayRecord, Tally
from playhall.store.redis import keyspace, scripts
from playhall.store.redis.blocking import BlockingRedis
from playhall.store.redis.connection import RedisCommand, script
from playhall.store.redis.store import format_error

_AT_ONCE = 64
_BYTES_AT_ONCE = 256 * 1024


def add_to_hall(
    redis: BlockingRedis, records: Iterable[Record], keep_ms: int, keep_club_ms: int
) -> Tally:
    """Counts what was taken in, which a room is not if its code is taken."""
    if not redis.one(script(scripts.RAISE_FORMAT, [keyspace.FORMAT], present_format())):
        raise format_error(redis.place, redis.one(("GET", keyspace.FORMAT)))
    tally = Tally()
    for batch in batches(records):
        write(redis, batch, tally, keep_ms, keep_club_ms)
    return tally


def batches(records: Iterable[Record]) -> Iterator[list[Record]]:
    batch, size = [], 0
    for record in records:
        batch.append(record)
        size += _size(record)
        if len(batch) == _AT_ONCE or size >= _BYTES_AT_ONCE:
            yield batch
            batch, size = [], 0
    yield batch


def write(
    redis: BlockingRedis, batch: list[Record], tally: Tally, keep_ms: int = 0, keep_club_ms: int = 0
) -> None:
    """Without a time to keep them, they do not expire."""
    answers = redis.run(*(_command(record, keep_ms, keep_club_ms) for record in batch))
    for record, taken in zip(batch, answers, strict=True):
        if taken:
            tally.add(record)


def _size(record: Record) -> int:
    if isinstance(record, ReplayRecord):
        return len(record.body)
    return sum(map(len, (record.journal.checkpoint, *record.older, *record.journal.entries)))


def _command(record: Record, keep_ms: int, keep_club_ms: int) -> RedisCommand:
    if isinstance(record, ReplayRecord):
        expiry: RedisCommand = ("PX", keep_ms) if keep_ms else ()
        return ("SET", keyspace.replay(record.name), record.body, *expiry)
    journal = record.journal
    base = journal.position - len(journal.entries)
    keep = keep_club_ms if record.played else keep_ms
    head = (base, journal.position, journal.stopped, record.last_event, keep, journal.checkpoint)
    entries = (*record.older, *journal.entries)
    return script(scripts.ADOPT, keyspace.room(record.code), *head, record.played or "", *entries)
