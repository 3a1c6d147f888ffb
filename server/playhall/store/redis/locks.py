"""Locks that all the nodes share. One whose holder has died expires."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from playhall.store.locks import Locks
from playhall.store.redis import keyspace, scripts
from playhall.store.redis.connection import RedisConnection, script
from playhall.store.store import StoreError

_EXPIRY_MS = 3_000
_RETRY_S = 0.01


class RedisLocks(Locks):
    def __init__(self, redis: RedisConnection) -> None:
        super().__init__()
        self._redis = redis

    @asynccontextmanager
    async def hold(self, name: str) -> AsyncIterator[None]:
        key, mark = keyspace.lock(name), secrets.token_hex(8)
        async with super().hold(name):
            while not await self._redis.one(("SET", key, mark, "NX", "PX", _EXPIRY_MS)):  # noqa: ASYNC110
                await asyncio.sleep(_RETRY_S)
            try:
                yield
            finally:
                with suppress(StoreError):
                    await self._redis.one(script(scripts.UNLOCK, [key], mark))
