"""One node of a hall: its parts, wired together, and their periodic work."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from playhall import clock
from playhall.cluster.administration import Administration
from playhall.cluster.admission import Admission
from playhall.cluster.audience import Framer
from playhall.cluster.membership import Membership
from playhall.cluster.proxy import RoomProxies
from playhall.cluster.router import Router
from playhall.runtime import messages
from playhall.runtime.actor import Resources
from playhall.runtime.committer import Committer
from playhall.runtime.registry import RoomRegistry
from playhall.runtime.replays import Replays
from playhall.runtime.report import Reporter
from playhall.store.backend import Backend
from playhall.store.store import StoreError
from playhall.tasks import BackgroundTasks, periodic

HEARTBEAT_S = 0.5
_SWEEP_S = 60
_LAST_COMMIT_S = 2.5


class Node:
    def __init__(
        self,
        backend: Backend,
        resources: Resources,
        *,
        frame: Framer,
        on_commit: Callable[[float], None],
        idle_ms: int,
        most_rooms: int,
    ) -> None:
        self.store = backend.store
        self.rulebook = resources.rulebook
        self._bus = backend.bus
        self._idle_ms = idle_ms
        self._tasks = BackgroundTasks()

        self._router = router = Router(backend.bus)
        self._committer = committer = Committer(backend.store, router, on_commit)
        self.registry = registry = RoomRegistry(backend.store, router, resources, committer.add)
        self.proxies = proxies = RoomProxies(router, registry, committer.is_stalled, frame)
        self.admission = Admission(backend, resources, registry, proxies, most_rooms)
        self._membership = Membership(backend, router, registry, proxies)
        self.administration = Administration(backend.store, router, registry, self._membership)
        self.reporter = Reporter(backend.store, resources.rulebook.modes)
        self.replays = Replays(backend.store, resources.rulebook, resources.worker)
        self.new_id = router.new_id
        router.handlers |= dict.fromkeys(
            (messages.Attach, messages.Submit, messages.Depart, messages.Detach), registry.deliver
        )
        router.handlers |= dict.fromkeys((messages.Batch, messages.Moved), proxies.deliver)
        router.handlers |= dict.fromkeys(
            (messages.Describe, messages.Described, messages.RoomDeleted),
            self.administration.receive,
        )
        router.handlers[messages.NodeStopped] = self._membership.node_stopped

    def on_charge(self, pay: Callable[[str, str, int], None]) -> None:
        """`pay` is told of each viewer's `payer` and seat for whom a room has stored bytes."""
        self._router.handlers[messages.Charge] = lambda due: pay(due.payer, due.seat, due.bytes)

    def is_healthy(self) -> bool:
        registry = self.registry
        return not (registry.stopping or registry.read_only or self._committer.is_stalled())

    async def start(self) -> None:
        await self.store.open()
        await self._membership.join()
        self._committing = asyncio.create_task(self._committer.run(self._membership.fail))
        shortest_ms = min(self.store.keep_ms, self.store.keep_club_ms)
        sweep_s = min(_SWEEP_S, max(HEARTBEAT_S, shortest_ms / 10_000))
        self._tasks.spawn(periodic(HEARTBEAT_S, self._membership.heartbeat))
        self._tasks.spawn(periodic(HEARTBEAT_S, self._check_timeouts))
        self._tasks.spawn(periodic(max(HEARTBEAT_S, self._idle_ms / 10_000), self._evict_idle))
        self._tasks.spawn(periodic(sweep_s, self._sweep))

    async def stop(self) -> None:
        """Store and show what has happened, and hand the rooms over to whoever comes next."""
        self._tasks.cancel()
        for proxy in self.proxies:
            proxy.stop()
        self.registry.stop()
        self._committer.finish()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._committing, _LAST_COMMIT_S)
        await self._bus.close(messages.encode(messages.NodeStopped(self._router.node)))
        await self.store.close()

    async def _check_timeouts(self) -> None:
        now = clock.now()
        for proxy in self.proxies:
            proxy.give_up_waiting(now)

    async def _evict_idle(self) -> None:
        with suppress(StoreError):
            await self.registry.evict_idle(self._idle_ms)

    async def _sweep(self) -> None:
        with suppress(StoreError):
            await self.store.sweep(awake=self.registry.actors)
