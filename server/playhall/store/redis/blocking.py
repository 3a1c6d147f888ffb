"""Redis for the commands that work through a whole hall, one step after another."""

import asyncio
from collections.abc import Iterator
from typing import Any, Self

from playhall.store.redis import keyspace, scripts
from playhall.store.redis.connection import RedisCommand, RedisConnection


class BlockingRedis:
    def __init__(self, url: str) -> None:
        self._redis = RedisConnection(url)
        self._runner = asyncio.Runner()
        self.place = self._redis.place

    def __enter__(self) -> Self:
        try:
            self.run(*scripts.LOAD_ALL)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exception: object) -> None:
        with self._runner:
            self._runner.run(self._redis.close())

    def run(self, *commands: RedisCommand) -> list[Any]:
        # `Runner.run` is much slower: swapping its signal handler makes a `repr` of the answers.
        loop = self._runner.get_loop()
        return loop.run_until_complete(self._redis.run(*commands)) if commands else []

    def one(self, command: RedisCommand) -> Any:
        return self.run(command)[0]

    def scan(self, pattern: str) -> Iterator[list[bytes]]:
        """Each key that is there all the while comes at least once. A step may find none."""
        cursor = b"0"
        while True:
            cursor, keys = self.one(keyspace.scan(cursor, pattern))
            yield keys
            if cursor == b"0":
                return
