"""The bus and the locks of a hall on Redis. A node is known by the name of its present epoch."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager, suppress

from playhall.store.coordination import Bus, Locks
from playhall.store.redis import keyspace, scripts
from playhall.store.redis.connection import RedisConnection, script
from playhall.store.redis.epoch import LEASE_S, Epoch
from playhall.store.store import OtherRelease, StoreError

_CLOSING_S = 0.5
_JOIN_AGAIN_S = 0.25
_LOCK_MS = 3_000
_LOCK_AGAIN_S = 0.01


class RedisBus(Bus):
    def __init__(self, url: str, redis: RedisConnection, keep_ms: int) -> None:
        self._url = url
        self._redis = redis
        self._keep_ms = keep_ms
        self._epoch: Epoch | None = None

    def live_epoch(self) -> Epoch:
        """The present epoch, or a `StoreError` if it has ended."""
        if self._epoch is None or self._epoch.node != self.node:
            raise StoreError("This node is starting over.")
        self._epoch.require()
        return self._epoch

    async def join(self, receive: Callable[[bytes], None]) -> None:
        # The other release's nodes may be dead, with leases that have yet to run out.
        patience = time.monotonic() + LEASE_S
        while time.monotonic() < patience:
            with suppress(OtherRelease):
                await self._begin_epoch(receive)
                return
            await asyncio.sleep(_JOIN_AGAIN_S)
        await self._begin_epoch(receive)

    async def _begin_epoch(self, receive: Callable[[bytes], None]) -> None:
        self._epoch = epoch = Epoch(self._url, self._keep_ms)
        try:
            await epoch.begin(receive)
        except StoreError:
            await epoch.end()
            raise
        self.node = epoch.node

    async def leave(self) -> None:
        if self._epoch:
            await self._epoch.end()
            await self._epoch.retire(self._redis, last_message=b"")
            self._epoch = None

    async def close(self, last_message: bytes) -> None:
        if epoch := self._epoch:
            with suppress(StoreError, TimeoutError):
                async with asyncio.timeout(_CLOSING_S):
                    await epoch.heartbeat()
                    await epoch.retire(self._redis, last_message)
            await epoch.end()

    async def heartbeat(self) -> Collection[str]:
        return await self.live_epoch().heartbeat()

    def send(self, node: str, message: bytes) -> None:
        if self._epoch:
            self._epoch.send(node, message)


class RedisLocks(Locks):
    """One whose holder has died expires."""

    def __init__(self, redis: RedisConnection) -> None:
        super().__init__()
        self._redis = redis

    @asynccontextmanager
    async def hold(self, name: str) -> AsyncIterator[None]:
        key, mark = keyspace.lock(name), secrets.token_hex(8)
        async with super().hold(name):
            while not await self._redis.one(("SET", key, mark, "NX", "PX", _LOCK_MS)):  # noqa: ASYNC110
                await asyncio.sleep(_LOCK_AGAIN_S)
            try:
                yield
            finally:
                with suppress(StoreError):
                    await self._redis.one(script(scripts.UNLOCK, [key], mark))
