"""Failure detection: whether this node's store works, and which other nodes are alive."""

import logging
from collections.abc import Collection

from playhall.cluster.proxy import RoomProxies
from playhall.cluster.router import Router
from playhall.runtime.messages import NodeStopped
from playhall.runtime.registry import RoomRegistry
from playhall.store.backend import Backend
from playhall.store.store import OtherRelease, StoreError

log = logging.getLogger("playhall.cluster")


class Membership:
    def __init__(
        self, backend: Backend, router: Router, registry: RoomRegistry, proxies: RoomProxies
    ) -> None:
        self._store = backend.store
        self._bus = backend.bus
        self._router = router
        self._registry = registry
        self._proxies = proxies
        self.living: Collection[str] = ()
        """The nodes that were alive at the last heartbeat."""
        self._reasons: set[str] = set()
        """What the log has said of the present failure."""

    async def join(self) -> None:
        """A node starts even on a store that fails, but not among the nodes of another release."""
        try:
            await self._begin_epoch()
        except OtherRelease:
            await self._store.close()
            raise
        except StoreError as error:
            self.fail(error)

    async def heartbeat(self) -> None:
        """Show that this node is alive and learn who else is, or try again after a failure."""
        try:
            if self._registry.read_only:
                await self._begin_epoch()
                log.info("The store works again")
                self._start_over(read_only=False)
            else:
                running = any(actor.due for actor in self._registry.actors.values())
                await self._store.heartbeat(clocks_running=running)
                self._forget_all_but(await self._bus.heartbeat())
        except StoreError as error:
            if not self._registry.read_only:
                self.fail(error)
            elif str(error) not in self._reasons:  # The first may have been only a symptom.
                log.error("Moves are still refused. %s", error)
                self._reasons.add(str(error))

    def fail(self, error: StoreError) -> None:
        """Start over even after an earlier failure: a failed commit takes its replies with it."""
        if not self._registry.read_only:
            log.error("Moves are refused until the store works again. %s", error)
            self._reasons = {str(error)}
        self._start_over(read_only=True)

    def node_stopped(self, message: NodeStopped) -> None:
        self._forget_all_but({self._router.node, *self.living} - {message.node})

    async def _begin_epoch(self) -> None:
        await self._bus.leave()
        await self._store.begin_epoch()
        await self._router.join()

    def _start_over(self, *, read_only: bool) -> None:
        """Trust nothing in memory."""
        self._registry.reset(read_only=read_only)
        for proxy in self._proxies:
            proxy.attach()

    def _forget_all_but(self, living: Collection[str]) -> None:
        self.living = living
        self._registry.detach_all_but(living)
        for proxy in self._proxies:
            if proxy.owner is not None and proxy.owner not in living:
                proxy.attach()
