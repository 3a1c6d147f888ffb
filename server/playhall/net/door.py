"""The listening socket, and the watch over every connection that came through it."""

import asyncio
import logging
import socket
import time
from collections.abc import Collection, Coroutine, Sequence
from http import HTTPStatus

from playhall import clock
from playhall.chores import every
from playhall.net import descriptors, wire
from playhall.net.addresses import Address, Addresses, Network
from playhall.net.limits import Limits
from playhall.net.listener import BACKLOG
from playhall.net.metrics import Metrics
from playhall.net.site import Site
from playhall.net.visit import Visit
from playhall.net.websocket import Websocket
from playhall.rooms import commands
from playhall.rooms.entrance import Entrance
from playhall.rooms.hall import Hall

log = logging.getLogger("playhall.net")

_WATCH_S = 0.5
_LAG_PROBE_S = 0.05
_CHECKS_AT_ONCE = 128
_GOODBYE_S = 1
_QUIET_LOG_MS = 10_000


class Door:
    def __init__(
        self,
        hall: Hall,
        metrics: Metrics,
        limits: Limits,
        proxies: Sequence[Network],
        origins: Collection[str],
    ) -> None:
        self.hall = hall
        self.metrics = metrics
        self.limits = limits
        self.origins = origins
        self.addresses = Addresses(limits.per_address, proxies)
        self.entrance = Entrance(hall, limits.rooms)
        self.parser = wire.Parser([*commands.FROM_CLIENTS, *hall.codec.moves])
        self.site = Site(hall, metrics)
        self.visits: set[Visit] = set()
        self.sockets: set[Websocket] = set()
        self._descriptors = descriptors.most_sockets()
        self._tasks: set[asyncio.Task[None]] = set()
        self._quiet_until: dict[str, int] = {}
        metrics.connections.set_function(lambda: len(self.sockets))
        metrics.rooms.set_function(lambda: len(hall.backstage.stages))

    async def open(self, listener: socket.socket) -> None:
        loop = asyncio.get_running_loop()
        self._server = await loop.create_server(lambda: Visit(self), sock=listener, backlog=BACKLOG)
        self.spawn(every(_WATCH_S, self._watch))
        self.spawn(self._measure_lag())

    def stop_listening(self) -> None:
        self._server.close()

    async def close(self) -> None:
        """Tell everyone to reconnect, and hang up on those who have not heard it in a moment."""
        for task in self._tasks:
            task.cancel()
        for websocket in list(self.sockets):
            websocket.ask_to_reconnect()
        deadline = time.monotonic() + _GOODBYE_S
        while self.sockets and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.005)
        for connection in self._connections():
            connection.abort()
        self.site.close()
        await asyncio.sleep(0)

    def spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def has_descriptors(self) -> bool:
        return len(self.visits) + len(self.sockets) < self._descriptors

    def objection_to(self, address: Address) -> HTTPStatus | None:
        """Why there is no place for another websocket from this address."""
        if self.limits.connections and len(self.sockets) >= self.limits.connections:
            return HTTPStatus.SERVICE_UNAVAILABLE
        return None if address.allows_socket() else HTTPStatus.TOO_MANY_REQUESTS

    def note_refusal(self, reason: str, address: Address) -> None:
        """Count every one, but let nobody flood the log."""
        self.metrics.refusals.labels(reason).inc()
        if (now := clock.now()) >= self._quiet_until.get(reason, 0):
            self._quiet_until[reason] = now + _QUIET_LOG_MS
            log.warning("Turned away a connection from %s: %s", address.name, reason)

    def _connections(self) -> list[Visit | Websocket]:
        return [*self.visits, *self.sockets]

    async def _watch(self) -> None:
        """One pass over all the timeouts costs far less than a timer for each connection."""
        now = clock.now()
        self.addresses.forget_unused(now)
        due = [connection for connection in self._connections() if connection.due <= now]
        while due:
            due.pop().check(now)
            if len(due) % _CHECKS_AT_ONCE == 0:
                await asyncio.sleep(0)

    async def _measure_lag(self) -> None:
        while True:
            began = time.monotonic()
            await asyncio.sleep(_LAG_PROBE_S)
            self.metrics.lag.observe(max(0, time.monotonic() - began - _LAG_PROBE_S))
