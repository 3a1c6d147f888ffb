"""One term of one node: its name, its lease, and its letters to and from other nodes.

Pub/sub loses messages across a reconnect, so a term never reconnects. Any failure ends it, and the
next term has a new name, which tells the other nodes to trust nothing they knew of this one.
"""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress

from playhall import clock
from playhall.store.redis import keys, scripts
from playhall.store.redis.line import Line, Order, script
from playhall.store.store import StoreError

log = logging.getLogger("playhall.store")

LEASE_S = 5
_POST_EVERY_S = 0.002


class Term:
    def __init__(self, url: str, keep_ms: int) -> None:
        self.node = secrets.token_hex(6)
        self.fences: dict[str, int] = {}
        """The fencing number of each room that this node owns."""
        self.line = Line(url)
        """For commits, which wait behind nothing else."""
        self._keep_ms = keep_ms
        self._speaking = Line(url)
        self._hearing = Line(url)
        self._outbox: dict[str, list[bytes]] = {}
        self._posted = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []
        self._failure: str | None = None
        self._renewed = self._heard = time.monotonic()
        self._nodes: list[str] = []

    async def begin(self, receive: Callable[[bytes], None]) -> None:
        await self._hearing.one(("SUBSCRIBE", keys.channel(self.node)))
        await self._renew(first=True)
        work = (self._keep_hearing(receive), self._keep_posting())
        self._tasks = [asyncio.create_task(self._guard(part)) for part in work]

    def require(self) -> None:
        """A process that was frozen finds out here, before it has written or shown anything."""
        if time.monotonic() > min(self._renewed, self._heard) + LEASE_S:
            self._failure = self._failure or "This node's lease ran out."
        if self._failure:
            raise StoreError(self._failure)

    async def beat(self) -> list[str]:
        self.require()
        await self._renew(first=False)
        return self._nodes

    async def _renew(self, *, first: bool) -> None:
        began = time.monotonic()
        nodes = await self._speaking.one(self._beat(first=first))
        if nodes is None:
            raise StoreError("This node's lease ran out.")
        self._renewed, self._nodes = began, [node.decode() for node in nodes]

    def _beat(self, *, first: bool) -> Order:
        node, lease = self.node, LEASE_S * 1000
        arguments = (node, int(first), lease, clock.now(), self._keep_ms, keys.channel(node))
        return script(scripts.BEAT, [keys.NODES, keys.last_beat(node)], *arguments)

    def post(self, node: str, letter: bytes) -> None:
        if not self._failure:
            self._outbox.setdefault(node, []).append(letter)
            self._posted.set()

    async def retire(self, line: Line, farewell: bytes) -> None:
        """Free this node's rooms now, rather than when its lease runs out."""
        orders: list[Order] = [("ZREM", keys.NODES, self.node)]
        if farewell:
            nodes = await line.one(("ZRANGE", keys.NODES, 0, -1))
            orders += [("PUBLISH", keys.channel(node.decode()), farewell) for node in nodes]
        await line.run(*orders)

    async def end(self) -> None:
        self._failure = self._failure or "This node is starting over."
        for task in self._tasks:
            task.cancel()
        for task in self._tasks:
            with suppress(asyncio.CancelledError):
                await task
        self._tasks = []
        for line in (self.line, self._speaking, self._hearing):
            await line.close()

    async def _guard(self, work: Coroutine[None, None, None]) -> None:
        try:
            await work
        except StoreError as error:
            self._failure = str(error)
        except Exception as fault:
            log.exception("Passing letters went wrong")
            self._failure = repr(fault)

    async def _keep_hearing(self, receive: Callable[[bytes], None]) -> None:
        while True:
            letters = await self._hearing.hear()
            self.require()
            self._heard = time.monotonic()  # Each beat sends an empty message, to prove the line.
            for letter in letters.splitlines():
                receive(letter)

    async def _keep_posting(self) -> None:
        while True:
            await self._posted.wait()
            self._posted.clear()
            outbox, self._outbox = self._outbox, {}
            await self._speaking.run(
                *(("PUBLISH", keys.channel(node), b"\n".join(outbox[node])) for node in outbox)
            )
            await asyncio.sleep(_POST_EVERY_S)
