"""One epoch of one node: its name, its lease, and its messages to and from other nodes.

Pub/sub loses messages across a reconnect, so an epoch never reconnects. Any failure ends it, and
the next epoch has a new name, which tells the other nodes to trust nothing they knew of this one.
"""

import asyncio
import hashlib
import logging
import secrets
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from pathlib import Path

from playhall import clock
from playhall.store.redis import keyspace, scripts
from playhall.store.redis.connection import RedisCommand, RedisConnection, script
from playhall.store.store import OtherRelease, StoreError

log = logging.getLogger("playhall.store")

LEASE_S = 5
_SEND_EVERY_S = 0.002


def digest_of_sources(package: Path) -> str:
    """The same on every system, whatever its line endings."""
    digest = hashlib.sha256()
    for name in sorted(file.relative_to(package).as_posix() for file in package.rglob("[!.]*.py")):
        digest.update(b"\n".join([name.encode(), *(package / name).read_bytes().splitlines(), b""]))
    return digest.hexdigest()


_BUILD = digest_of_sources(Path(__file__).parents[2])
"""Only nodes with the same code share a hall. Taken now, as an upgrade may replace the files."""


class Epoch:
    def __init__(self, url: str, keep_ms: int) -> None:
        self.node = secrets.token_hex(6)
        self.fences: dict[str, int] = {}
        """The fencing number of each room that this node owns."""
        self.commits = RedisConnection(url)
        """For commits, which wait behind nothing else."""
        self._keep_ms = keep_ms
        self._publisher = RedisConnection(url)
        self._subscriber = RedisConnection(url)
        self._outbox: dict[str, list[bytes]] = {}
        self._queued = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []
        self._failure: str | None = None
        self._renewed = self._heard = time.monotonic()
        self._nodes: list[str] = []

    async def begin(self, receive: Callable[[bytes], None]) -> None:
        await self._subscriber.one(("SUBSCRIBE", keyspace.channel(self.node)))
        await self._renew(first=True)
        work = (self._keep_receiving(receive), self._keep_sending())
        self._tasks = [asyncio.create_task(self._guard(part)) for part in work]

    def require(self) -> None:
        """A process that was frozen finds out here, before it has written or shown anything."""
        if time.monotonic() > min(self._renewed, self._heard) + LEASE_S:
            self._failure = self._failure or "This node's lease ran out."
        if self._failure:
            raise StoreError(self._failure)

    async def heartbeat(self) -> list[str]:
        self.require()
        await self.commits.keep_warm()  # Redis or a firewall may close an idle connection.
        await self._renew(first=False)
        return self._nodes

    async def _renew(self, *, first: bool) -> None:
        began = time.monotonic()
        nodes = await self._publisher.one(self._beat(first=first))
        if nodes == scripts.OTHER_BUILD:
            raise OtherRelease(self._publisher.place)
        if nodes is None:
            raise StoreError("This node's lease ran out.")
        self._renewed, self._nodes = began, [node.decode() for node in nodes]

    def _beat(self, *, first: bool) -> RedisCommand:
        node, lease = self.node, LEASE_S * 1000
        arguments = (node, int(first), lease, clock.now(), self._keep_ms, keyspace.channel(node))
        keys = [keyspace.NODES, keyspace.last_beat(node), keyspace.HALL_LOCK, keyspace.BUILD]
        return script(scripts.BEAT, keys, *arguments, _BUILD)

    def send(self, node: str, message: bytes) -> None:
        if not self._failure:
            self._outbox.setdefault(node, []).append(message)
            self._queued.set()

    async def retire(self, redis: RedisConnection, last_message: bytes) -> None:
        """Free this node's rooms now, rather than when its lease runs out."""
        commands: list[RedisCommand] = [("ZREM", keyspace.NODES, self.node)]
        if last_message:
            nodes = await redis.one(("ZRANGE", keyspace.NODES, 0, -1))
            commands += [
                ("PUBLISH", keyspace.channel(node.decode()), last_message) for node in nodes
            ]
        await redis.run(*commands)

    async def end(self) -> None:
        self._failure = self._failure or "This node is starting over."
        for task in self._tasks:
            task.cancel()
        for task in self._tasks:
            with suppress(asyncio.CancelledError):
                await task
        self._tasks = []
        for connection in (self.commits, self._publisher, self._subscriber):
            await connection.close()

    async def _guard(self, work: Coroutine[None, None, None]) -> None:
        try:
            await work
        except StoreError as error:
            self._failure = str(error)
        except Exception as fault:
            log.exception("Passing messages went wrong")
            self._failure = repr(fault)

    async def _keep_receiving(self, receive: Callable[[bytes], None]) -> None:
        while True:
            messages = await self._subscriber.receive()
            self.require()
            self._heard = time.monotonic()  # Each heartbeat sends an empty one, as a test.
            for message in messages.splitlines():
                receive(message)

    async def _keep_sending(self) -> None:
        while True:
            await self._queued.wait()
            self._queued.clear()
            outbox, self._outbox = self._outbox, {}
            await self._publisher.run(
                *(("PUBLISH", keyspace.channel(node), b"\n".join(outbox[node])) for node in outbox)
            )
            await asyncio.sleep(_SEND_EVERY_S)
