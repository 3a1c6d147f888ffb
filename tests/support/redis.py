"""A real Redis, with the persistence that docs/scaling.md asks for."""

import asyncio
import os
import shutil
from contextlib import suppress

from redis.asyncio import Redis
from redis.exceptions import RedisError

from tests.support.processes import free_port
from tests.support.waiting import until


class RedisProcess:
    def __init__(self, folder, password=None, flags=()):
        self.port = free_port()
        self.url = f"redis://{f':{password}@' if password else ''}127.0.0.1:{self.port}"
        self._flags = ["--dir", str(folder), "--requirepass", password or "", *flags]

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *exception):
        await self.kill()

    async def start(self):
        program = os.environ.get("PLAYHALL_REDIS_SERVER") or (
            shutil.which("redis-server") or shutil.which("valkey-server")
        )
        assert program, "These tests need redis-server or valkey-server. Run scripts/test."
        self.process = await asyncio.create_subprocess_exec(
            *(program, "--bind", "127.0.0.1", "--port", str(self.port), *self._flags),
            *("--appendonly", "yes", "--appendfsync", "always", "--save", ""),
            stdout=asyncio.subprocess.DEVNULL,
        )
        await until(self._answers)

    async def _answers(self):
        with suppress(RedisError):
            return await self.command("DBSIZE") >= 0

    async def command(self, *words):
        async with Redis.from_url(self.url, protocol=2) as redis:
            return await redis.execute_command(*words)

    async def kill(self):
        with suppress(ProcessLookupError):
            self.process.kill()
        await self.process.wait()
