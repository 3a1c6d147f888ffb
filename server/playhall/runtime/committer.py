"""Stored first, then shown: one commit at a time, shared by all the rooms that have changed."""

import asyncio
import logging
import time
from collections.abc import Callable

from playhall.runtime.actor import RoomActor
from playhall.runtime.messages import Batch, Broadcast, Item, Sender, encode
from playhall.store.store import Store, StoreError, Write

log = logging.getLogger("playhall.runtime")

STALLED_AFTER_S = 5
_ROOMS_AT_ONCE = 32
WINDOW_S = 0.004
"""The least from the start of one commit to the next. Its size hardly changes its cost."""


class Committer:
    def __init__(self, store: Store, sender: Sender, on_commit: Callable[[float], None]) -> None:
        """`on_commit` is told how many seconds each commit took."""
        self._store = store
        self._sender = sender
        self._on_commit = on_commit
        self._waiting: dict[RoomActor, None] = {}
        self._work = asyncio.Event()
        self._finishing = False
        self._committing_since: float | None = None

    def is_stalled(self) -> bool:
        since = self._committing_since
        return since is not None and time.monotonic() > since + STALLED_AFTER_S

    def add(self, actor: RoomActor) -> None:
        """Have this room's outbox in the next commit."""
        if not self._waiting:
            self._work.set()
        self._waiting[actor] = None

    def finish(self) -> None:
        """Let `run` return once all that is waiting is stored and shown."""
        self._finishing = True
        self._work.set()

    async def run(self, on_failure: Callable[[StoreError], None]) -> None:
        while self._waiting or not self._finishing:
            await self._work.wait()
            self._work.clear()
            began, stored = time.monotonic(), 1
            try:
                stored = await self._commit()
            except StoreError as error:
                on_failure(error)
            except Exception as fault:  # Every room waits on this loop, so it must never end.
                log.exception("A commit went wrong")
                on_failure(StoreError(repr(fault)))
            if stored and (rest := began + WINDOW_S - time.monotonic()) > 0:
                await asyncio.sleep(rest)

    async def _commit(self) -> int:
        """Store what the waiting rooms have done, and show it. Tells how many had an entry."""
        here = self._sender.node
        waiting, self._waiting = self._waiting, {}
        writes, batches, stored = [], {}, 0
        waiters = {}
        for actor in waiting:
            if actor.next_commit:
                waiters[actor], actor.next_commit = actor.next_commit, None
            try:
                if not actor.discarded:
                    write, batches[actor] = _collect(actor, here)
                    writes.append(write)
                    stored += write.entry is not None
            except Exception as fault:
                actor.discard(fault)
        self._committing_since = began = time.monotonic()
        try:
            refused = await self._store.commit(writes)
        finally:
            self._committing_since = None
        if stored:
            self._on_commit(time.monotonic() - began)
        for count, (actor, batch) in enumerate(batches.items(), start=1):
            if actor.code in refused:
                actor.discard()
            elif batch.items and not actor.discarded:
                self._sender.send(here, batch)
            if waiter := waiters.get(actor):
                waiter.set()
            if charge := actor.meter.due:
                actor.meter.due = None
                self._sender.send(*charge)
            if count % _ROOMS_AT_ONCE == 0:
                await asyncio.sleep(0)
        return stored


def _collect(actor: RoomActor, here: str) -> tuple[Write, Batch]:
    """A room's write, which carries the other nodes' batches, and this node's batch."""
    write = actor.next_write()
    items, actor.outbox.items = actor.outbox.items, []
    nodes = actor.presence.nodes
    if len(nodes) == 1 and here in nodes:
        return write, Batch(actor.code, here, items)
    shares = {node: _share(node, items) for node in nodes if node != here}
    write.messages = [
        (node, encode(Batch(actor.code, here, share))) for node, share in shares.items() if share
    ]
    return write, Batch(actor.code, here, _share(here, items))


def _share(node: str, items: list[Item]) -> list[Item]:
    return [item for item in items if isinstance(item, Broadcast) or item.node == node]
