"""A new connection, until its one HTTP request is answered or it becomes a websocket."""

import asyncio
import re
import socket
from collections.abc import Callable, Collection
from contextlib import suppress
from http import HTTPStatus
from ipaddress import IPv4Address
from typing import cast

from websockets.frames import CloseCode
from websockets.http11 import Request, Response
from websockets.server import ServerProtocol

from playhall import clock
from playhall.net import origins
from playhall.net.addresses import Address, read_ip
from playhall.net.connections import Connections, discard, half_close
from playhall.net.responses import refusal
from playhall.net.site import Site
from playhall.net.websocket import Websocket

_END_OF_HEAD = re.compile(rb"\r?\n\r?\n")
# We set no cookies, but other apps on the same host do, and websockets refuses a long line.
_COOKIES = re.compile(rb"^cookie:.*\n", re.IGNORECASE | re.MULTILINE)
_SENDING_MS = 60_000


class HttpConnection(asyncio.Protocol):
    def __init__(
        self,
        connections: Connections,
        site: Site,
        allowed_origins: Collection[str],
        new_websocket: Callable[[asyncio.Transport, Address], Websocket],
    ) -> None:
        self.due = clock.now() + connections.limits.handshake_ms
        self._connections = connections
        self._site = site
        self._allowed_origins = allowed_origins
        self._new_websocket = new_websocket
        self._head: bytearray | None = bytearray()
        self._address: Address | None = None
        self._answering: asyncio.Task[None] | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        connections = self._connections
        self._transport = cast(asyncio.Transport, transport)
        host, *_ = transport.get_extra_info("peername") or ("",)
        self._peer = read_ip(host) or IPv4Address(0)
        address = connections.addresses.of(self._peer)
        if not connections.has_descriptors():
            self._turn_away(HTTPStatus.SERVICE_UNAVAILABLE, address)
        elif not (address.allows_request() or connections.addresses.is_proxy(self._peer)):
            self._turn_away(HTTPStatus.TOO_MANY_REQUESTS, address)
        else:
            self._address = address
            address.requests += 1
            connections.http.add(self)

    def _turn_away(self, status: HTTPStatus, address: Address) -> None:
        self._head = None
        self._transport.write(self._no_place(status, address).serialize())
        self._transport.close()

    def _no_place(self, status: HTTPStatus, address: Address) -> Response:
        full = status is HTTPStatus.SERVICE_UNAVAILABLE
        code = "server_full" if full else "rate_limited"
        self._connections.note_refusal(code, address)
        message = "The server is full." if full else "Too many connections from your network."
        return refusal(status, code, message)

    def data_received(self, data: bytes) -> None:
        if self._head is None:
            return
        searched = max(0, len(self._head) - 3)
        self._head += data
        end = _END_OF_HEAD.search(self._head, searched)
        if (end.end() if end else len(self._head)) > self._connections.limits.request_bytes:
            status = HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE
            self._respond(refusal(status, "bad_message", "The request is too large."))
        elif end:
            head, rest = bytes(self._head[: end.end()]), bytes(self._head[end.end() :])
            self._head = None
            self._read_request(_COOKIES.sub(b"", head), rest)

    def _read_request(self, head: bytes, rest: bytes) -> None:
        protocol = ServerProtocol()
        protocol.receive_data(head)
        request = next(iter(protocol.events_received()), None)
        if not isinstance(request, Request):  # Malformed HTTP gives no event.
            self._respond(refusal(HTTPStatus.BAD_REQUEST, "bad_message", "That is no GET request."))
        elif request.path.partition("?")[0] == "/ws":
            self._upgrade(request, protocol.accept(request), rest)
        else:
            self._answering = asyncio.create_task(self._answer(request))
        discard(protocol)

    async def _answer(self, request: Request) -> None:
        response = await self._site.answer(request)
        if request.method == "HEAD":
            response.body = b""
        self._respond(response)
        self._transport.close()

    def _upgrade(self, request: Request, response: Response, rest: bytes) -> None:
        connections, header = self._connections, request.headers.get_all
        address = connections.addresses.behind(self._peer, header("X-Forwarded-For"))
        hosts = header("Host")
        if connections.addresses.is_proxy(self._peer):
            hosts = [*hosts, *header("X-Forwarded-Host")]
        status = connections.objection_to(address)
        if response.status_code != HTTPStatus.SWITCHING_PROTOCOLS:
            self._respond(response)
        elif not origins.is_welcome(header("Origin"), hosts, self._allowed_origins):
            connections.note_refusal("foreign_origin", address)
            message = "Pages of another site may not connect. See --allow-origin."
            self._respond(refusal(HTTPStatus.FORBIDDEN, "not_allowed", message))
        elif status is None:
            self._become_websocket(response, address).data_received(rest)
        elif header("Origin"):  # A page cannot read an HTTP status here, but it can a close code.
            reason = self._no_place(status, address).reason_phrase
            self._become_websocket(response, address).close(CloseCode.TRY_AGAIN_LATER, reason)
            self._transport.close()
        else:
            self._respond(self._no_place(status, address))

    def _become_websocket(self, response: Response, address: Address) -> Websocket:
        transport = self._transport
        self.connection_lost(None)
        transport.write(response.serialize())
        size = self._connections.limits.system_buffer_bytes
        with suppress(OSError):  # The peer may have reset it already.
            transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, size)
        websocket = self._new_websocket(transport, address)
        transport.set_protocol(websocket)
        return websocket

    def _respond(self, response: Response) -> None:
        self._head = self._answering = None
        if not self._transport.is_closing():
            sending = _SENDING_MS if response.status_code == HTTPStatus.OK else 1000
            self.due = clock.now() + sending
            self._transport.write(response.serialize())
            half_close(self._transport)

    def eof_received(self) -> bool:
        """A client that has finished sending still gets its answer."""
        return self._answering is not None

    def check(self, now: int) -> None:
        self.abort()

    def abort(self) -> None:
        self._transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._answering:
            self._answering.cancel()
        if self._address:
            self._address.requests -= 1
            self._address = None
            self._connections.http.discard(self)
