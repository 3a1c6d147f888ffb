"""Redis for the commands that work through a whole hall, one step after another."""

import asyncio
import secrets
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Self

from playhall.store.redis import keyspace, scripts
from playhall.store.redis.connection import RedisCommand, RedisConnection, script
from playhall.store.store import StoreError

_BYTES_AT_ONCE = 256 * 1024
_LOCK_MS = 10_000
_RENEW_EVERY_S = 1
LOOK_AGAIN_S = 0.1


class HallInUse(StoreError):
    """Nodes are running on it."""


class HallLocked(StoreError):
    """Another process has its lock."""


def size_of(command: RedisCommand) -> int:
    return sum(len(word) for word in command if isinstance(word, bytes))


class BlockingRedis:
    def __init__(self, url: str) -> None:
        self._redis = RedisConnection(url)
        self._runner = asyncio.Runner()
        self.place = self._redis.place
        self._mark = secrets.token_hex(8)
        self._locked_at: float | None = None

    def __enter__(self) -> Self:
        try:
            self.run(*scripts.LOAD_ALL)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exception: object) -> None:
        with self._runner:
            if self._locked_at is not None:
                with suppress(StoreError):
                    self._send(script(scripts.UNLOCK, [keyspace.HALL_LOCK], self._mark))
            self._runner.run(self._redis.close())

    def run(self, *commands: RedisCommand) -> list[Any]:
        """Large commands go a few at a time, so that Redis serves others in between."""
        answers: list[Any] = []
        size = 0
        for end, command in enumerate(commands, start=1):
            size += size_of(command)
            if size >= _BYTES_AT_ONCE or end == len(commands):
                if self._locked_at and time.monotonic() > self._locked_at + _RENEW_EVERY_S:
                    self.renew_lock()
                answers += self._send(*commands[len(answers) : end])
                size = 0
        return answers

    def _send(self, *commands: RedisCommand) -> list[Any]:
        # `Runner.run` is much slower: swapping its signal handler makes a `repr` of the answers.
        return self._runner.get_loop().run_until_complete(self._redis.run(*commands))

    def one(self, command: RedisCommand) -> Any:
        return self.run(command)[0]

    def scan(self, pattern: str) -> Iterator[list[bytes]]:
        """Each key that is there all the while comes at least once."""
        cursor = None
        while cursor != b"0":
            cursor, keys = self.one(keyspace.scan(cursor or b"0", pattern))
            if keys:
                yield keys

    def delete_all(self, pattern: str) -> None:
        for keys in self.scan(pattern):
            self.one(("DEL", *keys))

    def set_format(self, value: bytes | int) -> None:
        self.one(script(scripts.SET_FORMAT, [keyspace.FORMAT], value))

    def lock(self) -> None:
        """Keep all nodes out until the block ends."""
        # A node that was killed keeps its lease for a few seconds. Only a living one renews it.
        first = leases = self._try_lock()
        while leases:
            if not leases <= first:
                raise HallInUse(f"The hall at {self.place} is in use. Stop all its nodes first.")
            time.sleep(LOOK_AGAIN_S)
            leases = self._try_lock()

    def renew_lock(self) -> None:
        """If it has run out, anything may have happened to the hall meanwhile."""
        if self._send(("GET", keyspace.HALL_LOCK)) != [self._mark.encode()] or self._try_lock():
            raise StoreError(f"The lock on the hall at {self.place} was lost.")

    def _try_lock(self) -> set[bytes]:
        """Take or renew the lock, or else give the names and leases of the nodes in the way."""
        keys, began = [keyspace.NODES, keyspace.HALL_LOCK], time.monotonic()
        (leases,) = self._send(script(scripts.LOCK_HALL, keys, self._mark, _LOCK_MS))
        if leases is None:
            raise HallLocked(f"The hall at {self.place} is being restored or upgraded already.")
        if not leases:
            self._locked_at = began
        return set(leases)
