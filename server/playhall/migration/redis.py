"""Upgrading a hall in Redis, in two phases under the hall's lock.

First all that changes is written as drafts beside the old data. Until that is done the format is
still 1, and a failure or a kill costs nothing. Then the format becomes a marker on which no node
starts, and each draft takes its key's place in one step. That needs no memory, and whoever finds
the marker goes on with the drafts that are left.
"""

import time
from contextlib import suppress

from playhall.migration.copies import changes, log
from playhall.store.contents import Copy, ReplayCopy
from playhall.store.redis import keyspace, transfer
from playhall.store.redis.blocking import (
    LOOK_AGAIN_S,
    BlockingRedis,
    HallInUse,
    HallLocked,
    size_of,
)
from playhall.store.redis.connection import RedisCommand, script
from playhall.store.redis.scripts import Script
from playhall.store.redis.transfer import Reader
from playhall.store.store import OtherRelease, StoreError

HALF_UPGRADED = b"upgrading to 2"
_SWAPS_AT_ONCE = 32
_SPARE_BYTES = 16 * 1024 * 1024  # Reading takes memory too.

# Both delete first, so that a full Redis runs them to the end.
_SWAP_ROOM = Script("""
local room, journal, records, checkpoint_draft, records_draft = unpack(KEYS)
local checkpoint = redis.call('GET', checkpoint_draft)
if not checkpoint then return end
redis.call('DEL', checkpoint_draft, journal, records)
local position = redis.call('HGET', room, 'position')
if not position then return redis.call('DEL', records_draft) end -- It has expired.
redis.call('HSET', room, 'checkpoint', checkpoint, 'base', position)
redis.call('HINCRBY', room, 'fence', 1) -- An old node may only be frozen.
if redis.call('EXISTS', records_draft) == 1 then
    redis.call('RENAME', records_draft, records)
    local left = redis.call('PTTL', room)
    if left >= 0 then redis.call('PEXPIRE', records, left) end
end
""")
_SWAP_REPLAY = Script("""
local body = redis.call('GET', KEYS[2])
redis.call('DEL', KEYS[2])
if body then redis.call('SET', KEYS[1], body, 'XX', 'KEEPTTL') end
""")


def upgrade(url: str) -> None:
    with BlockingRedis(url) as redis:
        if not _lock_if_old(redis):
            return
        log.info("Upgrading the hall at %s to format 2", redis.place)
        if redis.one(("GET", keyspace.FORMAT)) != HALF_UPGRADED:
            _write_drafts(redis)
        try:
            redis.set_format(HALF_UPGRADED)
            _swap(redis)
            redis.set_format(2)
        except StoreError as error:
            raise StoreError(f"{error} Start again to finish the upgrade.") from None
    log.info("The hall is upgraded")


def _is_old(redis: BlockingRedis) -> bool:
    stored = redis.one(("GET", keyspace.FORMAT))
    if stored is None:  # A new hall, unless only this key was lost.
        return any(redis.scan(keyspace.ROOMS))
    return stored in (b"1", HALF_UPGRADED)


def _lock_if_old(redis: BlockingRedis) -> bool:
    """At any moment, another node may finish the upgrade and start."""
    waiting = False
    while _is_old(redis):
        try:
            redis.lock()
            return _is_old(redis)
        except HallInUse:
            if _is_old(redis):
                raise OtherRelease(redis.place) from None
        except HallLocked:
            if not waiting:
                log.info("Waiting for another process that is upgrading or restoring the hall")
            waiting = True
            time.sleep(LOOK_AGAIN_S)
    return False


def _write_drafts(redis: BlockingRedis) -> None:
    def replay(name: str) -> bytes | None:
        body: bytes | None = redis.one(("GET", keyspace.replay(name)))
        return body

    try:
        # Since an earlier try, the old release may have played on.
        redis.delete_all(keyspace.DRAFTS)
        _require_no_eviction(redis, 0)
        for batch in transfer.batches(changes(Reader(redis), replay)):
            commands = [command for copy in batch for command in _draft(copy)]
            _require_no_eviction(redis, sum(map(size_of, commands)))
            redis.run(*commands)
        redis.renew_lock()  # The first release's nodes do not know the lock, but this finds them.
    except BaseException as error:
        with suppress(StoreError):
            redis.renew_lock()  # Or else the drafts are another node's.
            redis.delete_all(keyspace.DRAFTS)
        if isinstance(error, StoreError):
            raise StoreError(f"{error} The hall is not upgraded, and is as it was.") from None
        raise


def _draft(copy: Copy) -> list[RedisCommand]:
    if isinstance(copy, ReplayCopy):
        return [("SET", keyspace.draft(keyspace.replay(copy.name)), copy.body)]
    draft = keyspace.draft(keyspace.room(copy.code).room)
    return [*transfer.draft_records(copy), ("SET", draft, copy.journal.checkpoint)]


def _require_no_eviction(redis: BlockingRedis, size: int) -> None:
    """A Redis that evicts would not refuse a draft, but delete old rooms to make room for it."""
    try:
        lines = redis.one(("INFO", "memory")).decode().splitlines()
    except StoreError:
        return  # It may be denied.
    info = dict(line.split(":", 1) for line in lines if ":" in line)
    most, used = int(info.get("maxmemory", 0)), int(info.get("used_memory", 0))
    evicts = info.get("maxmemory_policy") != "noeviction"
    if evicts and 0 < most < used + 2 * size + _SPARE_BYTES:
        raise StoreError(
            f"Redis at {redis.place} is too near its maxmemory, and would evict rooms."
        )


def _swap(redis: BlockingRedis) -> None:
    redis.run(*(("SCRIPT", "LOAD", each.source) for each in (_SWAP_ROOM, _SWAP_REPLAY)))
    for pattern, swap in ((keyspace.ROOMS, _swap_room), (keyspace.REPLAYS, _swap_replay)):
        for drafts in redis.scan(keyspace.draft(pattern)):
            keys = [draft.replace(b":draft:", b":", 1) for draft in drafts]
            for start in range(0, len(keys), _SWAPS_AT_ONCE):
                redis.run(*map(swap, keys[start : start + _SWAPS_AT_ONCE]))


def _swap_room(key: bytes) -> RedisCommand:
    keys = keyspace.room(keyspace.code_in(key))
    drafts = map(keyspace.draft, (keys.room, keys.records))
    return script(_SWAP_ROOM, [keys.room, keys.journal, keys.records, *drafts])


def _swap_replay(key: bytes) -> RedisCommand:
    return script(_SWAP_REPLAY, [key.decode(), keyspace.draft(key.decode())])
