"""Real servers in processes of their own, for tests that kill them."""

import asyncio
import os
import signal
import socket
import sys
import tempfile
from contextlib import AsyncExitStack, contextmanager, suppress

from playhall.client import connect

UNLIMITED = ("--max-rate", "0", "--max-per-address", "0")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def reserved_port():
    """For a program that is slow to start. It can listen there, but nobody else is given it."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


class ServerProcess:
    """`playhall serve` with these flags. `start` after `kill` or `stop` uses the same port."""

    def __init__(self, *flags, before=(), env=None):
        self.flags = [str(flag) for flag in flags]
        self.port = 0
        self.url = None
        self.process = None
        self._before = before
        self._env = {**os.environ, **(env or {})}
        self._cleanup = AsyncExitStack()

    async def __aenter__(self):
        self._log = self._cleanup.enter_context(tempfile.TemporaryFile("a+"))  # noqa: SIM115
        await self.start()
        return self

    async def __aexit__(self, *exception):
        await self.kill()
        await self._cleanup.aclose()

    async def start(self):
        self.process = await asyncio.create_subprocess_exec(
            *(*self._before, sys.executable, "-m", "playhall", "serve"),
            *("--port", str(self.port), *self.flags),
            stdout=asyncio.subprocess.PIPE,
            stderr=self._log,
            env=self._env,
        )
        self.url = (await asyncio.wait_for(self.process.stdout.readline(), 60)).decode().strip()
        assert self.url.startswith("http://"), self.log()
        self.port = int(self.url.rstrip("/").rpartition(":")[2])

    async def connect(self):
        return await self._cleanup.enter_async_context(connect(self.url))

    async def stop(self, number=signal.SIGTERM):
        """Send a signal, and give the exit status."""
        with suppress(ProcessLookupError):
            self.process.send_signal(number)
        return await self.process.wait()

    async def kill(self):
        await self.stop(signal.SIGKILL)

    def log(self):
        self._log.seek(0)
        return self._log.read()
