"""The listening socket, and what each new connection is given."""

import asyncio
import socket
import time
from collections.abc import Collection, Sequence

from playhall.cluster.node import Node
from playhall.net import wire
from playhall.net.access import Access
from playhall.net.addresses import Address, Addresses, Network
from playhall.net.connections import Connections
from playhall.net.game_pages import GamePage
from playhall.net.http import HttpConnection
from playhall.net.limits import Limits
from playhall.net.listener import start_accepting
from playhall.net.metrics import Metrics
from playhall.net.session import Services, Session, SessionTransport
from playhall.net.site import Site
from playhall.net.websocket import Websocket
from playhall.tasks import BackgroundTasks, periodic

_TIMEOUTS_S = 0.5
_LAG_PROBE_S = 0.05
_GOODBYE_S = 1


class Server:
    def __init__(
        self,
        node: Node,
        metrics: Metrics,
        limits: Limits,
        proxies: Sequence[Network],
        origins: Collection[str],
        access: Access,
        pages: tuple[GamePage, ...],
    ) -> None:
        self.node = node
        self.connections = Connections(limits, Addresses(limits.per_address, proxies), metrics)
        self.site = Site(node, metrics, access, pages)
        self._metrics = metrics
        self._origins = origins
        self._parser = wire.Parser(node.rulebook)
        self._tasks = BackgroundTasks()
        self._services = Services(node, self.site, access, metrics, self._tasks)
        node.on_charge(self.connections.addresses.charge)
        metrics.connections.set_function(self.connections.count)
        metrics.rooms.set_function(lambda: len(node.registry.actors))

    async def start(self, listener: socket.socket) -> None:
        size = self.connections.limits.system_buffer_bytes
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, size)  # Connections inherit it.
        self.stop_listening = await start_accepting(listener, self._new_http)
        self._tasks.spawn(periodic(_TIMEOUTS_S, self.connections.check_timeouts))
        self._tasks.spawn(self._measure_lag())

    async def stop(self) -> None:
        """Tell everyone to reconnect, and hang up on those who have not heard it in a moment."""
        self._tasks.cancel()
        for websocket in list(self.connections.websockets):
            websocket.ask_to_reconnect()
        deadline = time.monotonic() + _GOODBYE_S
        while self.connections.websockets and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.005)
        self.connections.abort_all()
        self.site.close()
        await asyncio.sleep(0)

    def _new_http(self) -> HttpConnection:
        return HttpConnection(self.connections, self.site, self._origins, self._new_websocket)

    def _new_websocket(self, transport: asyncio.Transport, address: Address) -> Websocket:
        return Websocket(transport, address, self.connections, self._parser, self._new_session)

    def _new_session(self, transport: SessionTransport, address: Address) -> Session:
        return Session(transport, address, self._services)

    async def _measure_lag(self) -> None:
        while True:
            began = time.monotonic()
            await asyncio.sleep(_LAG_PROBE_S)
            self._metrics.lag.observe(max(0, time.monotonic() - began - _LAG_PROBE_S))
