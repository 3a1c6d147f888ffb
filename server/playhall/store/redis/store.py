"""Rooms in Redis: a fenced lease and a stream for each."""

import logging
from collections.abc import AsyncIterator, Callable, Collection, Sequence

import msgspec

from playhall import clock
from playhall.store.redis import health, keyspace, scripts
from playhall.store.redis.connection import Argument, RedisCommand, RedisConnection, script
from playhall.store.redis.epoch import Epoch
from playhall.store.store import (
    FORMAT,
    LISTED_MS,
    Elsewhere,
    Journal,
    Listing,
    Store,
    StoreError,
    Write,
    format_error,
)

log = logging.getLogger("playhall.store")

_AWAKE_CLUB_MS = 3_600_000
"""A club that is only looked at does not expire while it is awake, but gains no more than this."""

_WAITING = 10**14  # Added to the time of a waiting room's listing, which puts it first.


class RedisStore(Store):
    def __init__(
        self,
        redis: RedisConnection,
        live_epoch: Callable[[], Epoch],
        keep_ms: int,
        keep_club_ms: int | None,
    ) -> None:
        """Rooms are leased to the epoch that `live_epoch` gives."""
        super().__init__(keep_ms, keep_club_ms)
        self._redis = redis
        self._live_epoch = live_epoch

    async def open(self) -> None:
        try:
            await self._prepare()
        except StoreError:
            await self._redis.close()
            raise

    async def close(self) -> None:
        await self._redis.close()

    async def begin_epoch(self) -> None:
        await self._prepare()  # Redis forgets its scripts when it restarts.
        await health.probe(self._redis)

    async def heartbeat(self, *, clocks_running: bool) -> None:
        """The bus's heartbeat notes the time. This one keeps an idle connection from closing."""
        await self._redis.keep_warm()

    async def _prepare(self) -> None:
        await self._redis.run(*scripts.LOAD_ALL)
        stored = await self._redis.one(script(scripts.ENSURE_FORMAT, [keyspace.FORMAT], FORMAT))
        check_format(self._redis.place, stored)

    # Rooms

    async def reserve(self, room: str) -> bool:
        epoch = self._live_epoch()
        if reserved := await self._redis.one(
            script(scripts.RESERVE, keyspace.room(room), epoch.node)
        ):
            epoch.fences[room] = 1
        return bool(reserved)

    async def claim(self, room: str) -> Journal | Elsewhere | None:
        epoch, dead, died_at = self._live_epoch(), "", b"0"
        while True:
            claim = script(scripts.CLAIM, keyspace.room(room), epoch.node, dead, died_at)
            match await self._redis.one(claim):
                case [owner]:
                    dead = owner.decode()
                    asking = script(
                        scripts.DIED_AT, [keyspace.NODES, keyspace.last_beat(dead)], dead
                    )
                    if (died_at := await self._redis.one(asking)) is None:
                        return Elsewhere(dead)
                case [fence, checkpoint, stream, position, stopped, lost]:
                    epoch.fences[room] = fence
                    entries = entries_of(stream)
                    if lost > 0:
                        outcome = "" if entries else ", and goes back to its last checkpoint"
                        log.error("Room %s has lost %d journal entries%s", room, lost, outcome)
                    return Journal(checkpoint or b"", entries, int(position), int(stopped))
                case has_journal:
                    if has_journal:
                        log.error("Room %s is lost: Redis has its journal but no checkpoint", room)
                    return None

    async def release(self, room: str) -> None:
        epoch = self._live_epoch()
        if fence := epoch.fences.pop(room, None):
            await self._redis.one(script(scripts.RELEASE, keyspace.room(room), epoch.node, fence))

    async def commit(self, writes: Sequence[Write]) -> Collection[str]:
        if not writes:
            return ()
        epoch, now = self._live_epoch(), clock.now()
        # Replays go first, so that no link to one is ever stored without it.
        replays = [self._keep_replay(*replay) for write in writes for replay in write.replays]
        replays += [("DEL", keyspace.replay(name)) for w in writes for name in w.erased_replays]
        commands = [*replays, *(self._append(epoch, write, now) for write in writes)]
        for write in writes:
            if write.listing or write.unlist:
                commands += _list(write.listing) if write.listing else _unlist(write.room)
        # A Redis that is nearly full could refuse a large replay, and take the entry after it.
        send = epoch.commits.transaction if replays else epoch.commits.run
        answers = (await send(*commands))[len(replays) :]
        refused = {
            w.room: answer for w, answer in zip(writes, answers, strict=False) if answer != 1
        }
        if gone := [room for room, answer in refused.items() if answer == scripts.ROOM_GONE]:
            await epoch.commits.run(*_unlist(*gone))  # This commit may have listed them.
        epoch.require()
        return refused.keys()

    def _append(self, epoch: Epoch, write: Write, now: int) -> RedisCommand:
        arguments: list[Argument] = [
            epoch.node,
            epoch.fences.get(write.room, 0),
            write.position,
            now,
        ]
        keep = self.keep_club_ms if write.played else self.keep_ms
        arguments += keep, write.entry or b"", write.checkpoint or b"", write.played or b""
        arguments += int(write.erases), len(write.records), len(write.documents)
        for number, body in write.records:
            arguments += number, keyspace.record_member(number, body)
        for key, document in write.documents:
            arguments += key, b"" if document is None else keyspace.document_member(key, document)
        for node, message in write.messages:
            arguments += keyspace.channel(node), message
        return script(scripts.APPEND, keyspace.room(write.room), *arguments)

    def _keep_replay(self, name: str, body: bytes) -> RedisCommand:
        return ("SET", keyspace.replay(name), body, "PX", self.keep_ms)

    async def history(self, room: str) -> list[bytes]:
        return entries_of(await self._redis.one(("XRANGE", keyspace.room(room).journal, "-", "+")))

    async def records(self, room: str, before: int | None, most: int) -> list[tuple[int, bytes]]:
        return keyspace.records_in(await self._redis.one(keyspace.read_records(room, before, most)))

    async def _some_documents(
        self, room: str, prefix: str, after: str, most: int
    ) -> list[tuple[str, bytes]]:
        reading = keyspace.read_documents(room, prefix, after, most)
        return keyspace.documents_in(await self._redis.one(reading))

    async def delete_room(self, code: str) -> bool:
        deletion = script(scripts.DELETE, keyspace.room(code))
        return bool((await self._redis.run(deletion, *_unlist(code)))[0])

    # The hall

    async def _last_events(self) -> dict[str, int]:
        found: dict[str, int] = {}
        async for keys in self._scan(keyspace.ROOMS):
            times = await self._redis.run(*(script(scripts.LAST_EVENT, [k.decode()]) for k in keys))
            found |= {keyspace.code_in(k): int(at) for k, at in zip(keys, times, strict=True) if at}
        return found

    async def kept_replays(self, names: Sequence[str]) -> list[str]:
        exist = await self._redis.run(*(("EXISTS", keyspace.replay(name)) for name in names))
        return [name for name, exists in zip(names, exist, strict=True) if exists]

    async def delete_replay(self, name: str) -> bool:
        return bool(await self._redis.one(("DEL", keyspace.replay(name))))

    async def replay(self, name: str) -> bytes | None:
        body: bytes | None = await self._redis.one(("GET", keyspace.replay(name)))
        return body

    async def listings(self, most: int) -> list[Listing]:
        since = clock.now() - LISTED_MS
        waiting, others = await self._redis.run(
            ("ZREVRANGEBYSCORE", keyspace.LISTED, "+inf", _WAITING + since, "LIMIT", 0, most),
            ("ZREVRANGEBYSCORE", keyspace.LISTED, _WAITING, since, "LIMIT", 0, most),
        )
        rooms = (waiting + others)[:most]
        bodies = await self._redis.one(("HMGET", keyspace.LISTINGS, *rooms)) if rooms else []
        return [msgspec.json.decode(body, type=Listing) for body in bodies if body]

    async def _sweep_listings(self) -> None:
        since = clock.now() - LISTED_MS
        waiting, others = await self._redis.run(
            ("ZRANGEBYSCORE", keyspace.LISTED, _WAITING, _WAITING + since),
            ("ZRANGEBYSCORE", keyspace.LISTED, 0, since),
        )
        if waiting or others:
            await self._redis.run(*_unlist(*waiting, *others))

    async def sweep(self, awake: Collection[str]) -> None:
        """Redis expires rooms and replays by itself."""
        await self._sweep_listings()
        await self._expire_restored()
        grace = min(_AWAKE_CLUB_MS, self.keep_club_ms)
        renewals = [self._renewal(room, grace, "GT") for room in awake]
        for start in range(0, len(renewals), 500):
            await self._redis.run(*renewals[start : start + 500])

    def _renewal(self, room: str, club_ms: int, condition: str) -> RedisCommand:
        return script(scripts.RENEW, keyspace.room(room), self.keep_ms, club_ms, condition)

    async def _expire_restored(self) -> None:
        if await self._redis.one(("EXISTS", keyspace.RESTORED)):
            async for keys in self._scan(keyspace.ROOMS):
                rooms = map(keyspace.code_in, keys)
                await self._redis.run(*(self._renewal(r, self.keep_club_ms, "NX") for r in rooms))
            for pattern in (
                keyspace.JOURNALS,
                keyspace.RECORDS,
                keyspace.DOCUMENTS,
                keyspace.REPLAYS,
            ):
                async for keys in self._scan(pattern):
                    await self._redis.run(*(("PEXPIRE", key, self.keep_ms, "NX") for key in keys))
            await self._redis.one(("DEL", keyspace.RESTORED))

    async def _scan(self, pattern: str) -> AsyncIterator[list[bytes]]:
        cursor = None
        while cursor != b"0":
            cursor, keys = await self._redis.one(keyspace.scan(cursor or b"0", pattern))
            if keys:
                yield keys


def check_format(place: str, stored: bytes) -> None:
    if stored == keyspace.HALF_RESTORED:
        raise StoreError(f"A restore into {place} has not finished. Wait, or run it again.")
    if not stored.isdigit():
        raise StoreError(
            f"An upgrade of {place} has not finished. Start the newest Playhall on it."
        )
    if int(stored) != FORMAT:
        raise format_error(f"The hall at {place}", int(stored))


def entries_of(stream: list[tuple[bytes, list[bytes]]]) -> list[bytes]:
    return [entry for _, (_, entry) in stream]


def _list(listing: Listing) -> list[RedisCommand]:
    """A sorted set has the public rooms' order, and a hash what is shown of them."""
    return [
        ("HSET", keyspace.LISTINGS, listing.room, msgspec.json.encode(listing)),
        ("ZADD", keyspace.LISTED, clock.now() + listing.waiting * _WAITING, listing.room),
    ]


def _unlist(*rooms: str | bytes) -> list[RedisCommand]:
    return [("ZREM", keyspace.LISTED, *rooms), ("HDEL", keyspace.LISTINGS, *rooms)]
