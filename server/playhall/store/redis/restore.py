"""Replacing the hall in Redis, with all nodes kept out meanwhile."""

import secrets
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Self

from playhall.store.migrations import present_format
from playhall.store.records import Record, Tally
from playhall.store.redis import keyspace, scripts, writer
from playhall.store.redis.blocking import BlockingRedis
from playhall.store.redis.connection import script
from playhall.store.redis.reader import Reader
from playhall.store.store import StoreError

_LOCK_MS = 10_000
_RENEW_EVERY_S = 1
_LOOK_AGAIN_S = 0.1


class Restoration(Reader):
    """Holds the hall for as long as its block lasts. As a reader, it reads the old hall."""

    def __init__(self, redis: BlockingRedis) -> None:
        super().__init__(redis)
        self._mark = secrets.token_hex(8)

    def __enter__(self) -> Self:
        # A node that was killed keeps its lease for a few seconds. Only a living one renews it.
        first = leases = self._try_lock()
        while leases:
            if not leases <= first:
                raise self._in_use()
            time.sleep(_LOOK_AGAIN_S)
            leases = self._try_lock()
        return self

    def __exit__(self, *exception: object) -> None:
        with suppress(StoreError):
            self._redis.one(script(scripts.UNLOCK, [keyspace.RESTORE_LOCK], self._mark))

    def _try_lock(self) -> set[bytes]:
        """Take or renew the lock, or else give the names and leases of the nodes in the way."""
        keys = [keyspace.NODES, keyspace.RESTORE_LOCK]
        leases = self._redis.one(script(scripts.LOCK_HALL, keys, self._mark, _LOCK_MS))
        if leases is None:
            raise StoreError(f"The hall at {self._redis.place} is being restored already.")
        return set(leases)

    def _renew(self) -> None:
        if self._try_lock():  # The first release's nodes do not know the lock.
            raise self._in_use()

    def _in_use(self) -> StoreError:
        return StoreError(f"The hall at {self._redis.place} is in use. Stop all its nodes first.")

    def _batches(self, pattern: str) -> Iterator[list[bytes]]:
        renewed = time.monotonic()
        for keys in super()._batches(pattern):
            if time.monotonic() > renewed + _RENEW_EVERY_S:
                self._renew()
                renewed = time.monotonic()
            yield keys

    def replace_hall(self, records: Iterable[Record]) -> Tally:
        self._renew()
        # No node of any release starts on this format, so none serves half a hall.
        self._redis.one(script(scripts.SET_FORMAT, [keyspace.FORMAT], keyspace.HALF_RESTORED))
        tally = Tally()
        try:
            self._clear()
            for batch in writer.batches(records):
                self._renew()
                writer.write(self._redis, batch, tally)
            # Only a node knows how long its hall keeps things, so the first one sets their expiry.
            self._redis.one(("SET", keyspace.RESTORED, 1))
            self._redis.one(("SET", keyspace.FORMAT, present_format()))
        except StoreError as error:
            raise StoreError(f"{error} No node can start until a restore has finished.") from None
        return tally

    def _clear(self) -> None:
        for pattern in (keyspace.ROOMS, keyspace.JOURNALS, keyspace.REPLAYS):
            for keys in filter(None, self._redis.scan(pattern)):
                self._redis.one(("DEL", *keys))
                self._renew()
        self._redis.one(("DEL", keyspace.LISTED, keyspace.LISTINGS))
