"""Rooms in Redis: a fenced lease and a stream for each."""

import logging
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress

from playhall import clock
from playhall.store.migrations import present_format
from playhall.store.redis import keyspace, listings, scripts
from playhall.store.redis.connection import Argument, RedisCommand, RedisConnection, script
from playhall.store.redis.epoch import Epoch
from playhall.store.store import Elsewhere, Journal, Listing, Store, StoreError, Write

log = logging.getLogger("playhall.store")


class RedisStore(Store):
    def __init__(
        self, redis: RedisConnection, keep_ms: int, live_epoch: Callable[[], Epoch]
    ) -> None:
        """Rooms are leased to the epoch that `live_epoch` gives."""
        super().__init__(keep_ms)
        self._redis = redis
        self._live_epoch = live_epoch

    async def open(self) -> None:
        try:
            await self._load_scripts()
            raising = script(scripts.RAISE_FORMAT, [keyspace.FORMAT], present_format())
            if not await self._redis.one(raising):
                place = self._redis.place
                raise StoreError(f"The hall at {place} is from a newer version of Playhall.")
        except StoreError:
            await self._redis.close()
            raise
        with suppress(StoreError):  # A managed Redis may not tell.
            answer = await self._redis.one(("CONFIG", "GET", "append*"))
            config = dict(zip(answer[::2], answer[1::2], strict=True))
            if (config.get(b"appendonly"), config.get(b"appendfsync")) != (b"yes", b"always"):
                log.warning("Redis can lose moves unless appendonly is yes and appendfsync always")

    async def close(self) -> None:
        await self._redis.close()

    async def begin_epoch(self) -> None:
        await self._load_scripts()  # Redis forgets them when it restarts.

    async def heartbeat(self, *, clocks_running: bool) -> None:
        """The bus's heartbeat notes the time. This one keeps an idle connection from closing."""
        await self._redis.keep_warm()

    async def _load_scripts(self) -> None:
        await self._redis.run(*(("SCRIPT", "LOAD", each.source) for each in scripts.ALL))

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
                case [fence, checkpoint, stream, position, stopped]:
                    epoch.fences[room] = fence
                    return Journal(checkpoint or b"", _entries(stream), int(position), int(stopped))
                case _:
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
        commands = [*replays, *(self._append(epoch, write, now) for write in writes)]
        for write in writes:
            if write.listing or write.unlist:
                commands += (
                    listings.add(write.listing) if write.listing else listings.remove(write.room)
                )
        answers = (await epoch.commits.run(*commands))[len(replays) :]
        epoch.require()
        return {write.room for write, taken in zip(writes, answers, strict=False) if not taken}

    def _append(self, epoch: Epoch, write: Write, now: int) -> RedisCommand:
        arguments: list[Argument] = [
            epoch.node,
            epoch.fences.get(write.room, 0),
            write.position,
            now,
        ]
        arguments += self.keep_ms, write.entry or b"", write.checkpoint or b""
        for node, message in write.messages:
            arguments += keyspace.channel(node), message
        return script(scripts.APPEND, keyspace.room(write.room), *arguments)

    def _keep_replay(self, name: str, body: bytes) -> RedisCommand:
        return ("SET", keyspace.replay(name), body, "PX", self.keep_ms)

    async def history(self, room: str) -> list[bytes]:
        return _entries(await self._redis.one(("XRANGE", keyspace.room(room)[1], "-", "+")))

    # The hall

    async def replay(self, name: str) -> bytes | None:
        body: bytes | None = await self._redis.one(("GET", keyspace.replay(name)))
        return body

    async def listings(self, most: int) -> list[Listing]:
        return await listings.read(self._redis, most)

    async def sweep(self, awake: Collection[str]) -> None:
        """Redis expires rooms and replays by itself."""
        await listings.sweep(self._redis)
        renewals = [("PEXPIRE", key, self.keep_ms) for room in awake for key in keyspace.room(room)]
        for start in range(0, len(renewals), 500):
            await self._redis.run(*renewals[start : start + 500])

    # Moving in

    async def adopt(self, room: str, journal: Journal) -> bool:
        """Take in another store's room, unless its code is taken."""
        base = journal.position - len(journal.entries)
        head = (base, journal.stopped, self.keep_ms, journal.checkpoint)
        adoption = script(scripts.ADOPT, keyspace.room(room), *head, *journal.entries)
        return bool(await self._redis.one(adoption))

    async def adopt_replay(self, name: str, body: bytes) -> None:
        await self._redis.one(self._keep_replay(name, body))


def _entries(stream: list[tuple[bytes, list[bytes]]]) -> list[bytes]:
    return [entry for _, (_, entry) in stream]
