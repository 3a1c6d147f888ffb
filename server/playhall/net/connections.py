"""Every open connection: how many there may be, their timeouts, and ending them."""

import asyncio
import logging
from http import HTTPStatus
from typing import Protocol

from websockets.server import ServerProtocol

from playhall import clock
from playhall.net.addresses import Address, Addresses
from playhall.net.limits import Limits
from playhall.net.listener import most_sockets
from playhall.net.metrics import Metrics

log = logging.getLogger("playhall.net")

_CHECKS_AT_ONCE = 128
_PAUSE_S_A_WEBSOCKET = 0.0001  # So that a full server spends little of its time on timeouts.
_QUIET_LOG_MS = 10_000


class Connection(Protocol):
    due: int
    """When `check` is to be called next."""

    def check(self, now: int) -> None: ...

    def abort(self) -> None: ...


class UpgradedConnection(Connection, Protocol):
    def ask_to_reconnect(self) -> None: ...


class Connections:
    def __init__(self, limits: Limits, addresses: Addresses, metrics: Metrics) -> None:
        self.limits = limits
        self.addresses = addresses
        self.http: set[Connection] = set()
        self.turning_away: set[Connection] = set()
        """Those over a limit, which are kept only until they are told so."""
        self.websockets: set[UpgradedConnection] = set()
        self._metrics = metrics
        self._descriptors = most_sockets()
        self._quiet_until: dict[str, int] = {}

    def count(self) -> int:
        """Of the websockets."""
        return len(self.websockets)

    def has_descriptors(self) -> bool:
        return len(self.http) + len(self.websockets) < self._descriptors

    def allows_idling(self, address: Address) -> bool:
        """Idle connections take no more than half of any limit, so that they keep nobody out."""
        spare = 2 * (len(self.http) + len(self.websockets)) <= self._descriptors
        return spare and address.allows_idling()

    def objection_to(self, address: Address) -> HTTPStatus | None:
        """Why there is no place for another websocket from this address."""
        if self.limits.connections and len(self.websockets) >= self.limits.connections:
            return HTTPStatus.SERVICE_UNAVAILABLE
        return None if address.allows_socket() else HTTPStatus.TOO_MANY_REQUESTS

    def note_refusal(self, reason: str, address: Address) -> None:
        """Count every one, but let nobody flood the log."""
        self._metrics.refusals.labels(reason).inc()
        if (now := clock.now()) >= self._quiet_until.get(reason, 0):
            self._quiet_until[reason] = now + _QUIET_LOG_MS
            log.warning("Turned away a connection from %s: %s", address.name, reason)

    async def check_timeouts(self) -> None:
        """One pass over all the timeouts costs far less than a timer for each connection."""
        now = clock.now()
        self.addresses.forget_unused(now)
        due = [each for each in self._all() if each.due <= now]
        while due:
            due.pop().check(now)
            if len(due) % _CHECKS_AT_ONCE == 0:
                await asyncio.sleep(0)
        await asyncio.sleep(len(self.websockets) * _PAUSE_S_A_WEBSOCKET)

    def abort_all(self) -> None:
        for connection in self._all():
            connection.abort()

    def _all(self) -> tuple[Connection, ...]:
        return (*self.http, *self.turning_away, *self.websockets)


def half_close(transport: asyncio.Transport) -> None:
    """Closing outright with unread data would reset the connection, and lose what was just sent."""
    try:
        if not transport.is_closing():
            transport.write_eof()
    except OSError:  # The peer has reset it already.
        transport.abort()


def discard(protocol: ServerProtocol) -> None:
    """A protocol is in cycles with its parser and its exceptions, which only a full collection of
    garbage would find. Emptying it frees them all now."""
    vars(protocol).clear()
