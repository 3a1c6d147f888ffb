"""Talking to Redis, with no retries: a write that is tried twice can apply twice."""

import asyncio
import math
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlsplit

from redis.asyncio import Connection, ConnectionPool
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

from playhall.store.redis.scripts import Script
from playhall.store.store import StoreError

TIMEOUT_S = 2

Argument = str | bytes | int
RedisCommand = tuple[Argument, ...]


def script(which: Script, keys: Sequence[str], *arguments: Argument) -> RedisCommand:
    return ("EVALSHA", which.sha, len(keys), *keys, *arguments)


class RedisConnection:
    """One connection, which serves one caller at a time. It connects when it is first used."""

    def __init__(self, url: str) -> None:
        try:
            parts = urlsplit(url)
            if "@" in parts.path + parts.query + parts.fragment:
                raise ValueError("part of the password would be taken for the host")
            pool = ConnectionPool.from_url(
                url,
                protocol=2,
                retry=Retry(NoBackoff(), 0),
                socket_timeout=None,  # `run` has one timeout for a whole batch.
                socket_connect_timeout=TIMEOUT_S,
            )
            self._connection: Connection = pool.make_connection()  # type: ignore[no-untyped-call]
        except (ValueError, TypeError):
            raise StoreError(
                "A Redis address looks like redis://:PASSWORD@HOST:6379/0, or rediss:// for TLS, "
                "with any signs in the password percent-encoded."
            ) from None
        self.place = parts.netloc.rpartition("@")[2] + parts.path
        self._lock = asyncio.Lock()

    async def run(self, *commands: RedisCommand) -> list[Any]:
        """Send these at once, and give their answers."""
        async with self._lock:
            connection = self._connection
            try:
                async with asyncio.timeout(TIMEOUT_S):
                    await connection.send_packed_command(connection.pack_commands(commands), False)
                    return [await connection.read_response() for _ in commands]
            except BaseException as error:
                await self.close()  # The answers that are still to come belong to nobody.
                if isinstance(error, RedisError | OSError):
                    raise self._failure(error) from None
                raise

    async def one(self, command: RedisCommand) -> Any:
        return (await self.run(command))[0]

    async def transaction(self, *commands: RedisCommand) -> list[Any]:
        """Like `run`, but if Redis is too full for one of them, none is carried out."""
        answers: list[Any] = (await self.run(("MULTI",), *commands, ("EXEC",)))[-1]
        for answer in answers:
            if isinstance(answer, Exception):
                raise self._failure(answer)
        return answers

    async def keep_warm(self) -> None:
        if not self._lock.locked():
            await self.run(("PING",))

    async def receive(self) -> bytes:
        """The next message of the channel that this connection has subscribed to."""
        try:
            message: Any = await self._connection.read_response(timeout=math.inf)
        except (RedisError, OSError) as error:
            raise self._failure(error) from None
        return bytes(message[2])

    async def close(self) -> None:
        await self._connection.disconnect(nowait=True)

    def _failure(self, error: Exception) -> StoreError:
        reason = " ".join(str(error).split()).partition(" script: ")[0].rstrip(".") or "no answer"
        if password := self._connection.password:
            reason = reason.replace(password, "***")
        return StoreError(f"Cannot use Redis at {self.place}: {reason}.")
