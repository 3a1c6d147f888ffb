"""A connection, whose HTTP requests are answered in turn until it closes or becomes a websocket."""

import asyncio
import logging
from collections.abc import Callable, Collection
from http import HTTPStatus
from ipaddress import IPv4Address
from typing import cast

from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from playhall import clock
from playhall.net import handshake
from playhall.net.addresses import Address, read_ip
from playhall.net.connections import Connections, half_close
from playhall.net.requests import BadRequest, RequestReader, has_body, is_persistent
from playhall.net.responses import TEXT, refusal, respond
from playhall.net.site import Site
from playhall.net.websocket import Websocket

log = logging.getLogger("playhall.net")

_SENDING_MS = 60_000
_REFUSING_MS = 1000
_MOST_TURNING_AWAY = 8  # Each holds one of the descriptors that are kept back.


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
        self._reader = RequestReader(connections.limits.request_bytes)
        self._reading = True
        self._more_to_come = True
        """Whether the client may still be sending, so that closing would reset the connection."""
        self._sent_all = False
        self._refusal: Response | None = None
        """The answer to any request, if there was no place for the connection."""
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
        """Only the request tells whether its refusal may have a body, so a few may wait for it."""
        connections = self._connections
        self._refusal = self._no_place(status, address)
        if len(connections.turning_away) < _MOST_TURNING_AWAY:
            self.due = clock.now() + _REFUSING_MS
            connections.turning_away.add(self)
        else:
            self._refuse_unread(status)

    def _refuse_unread(self, status: HTTPStatus) -> None:
        self._more_to_come = False
        self._respond(respond(b"", TEXT, status))

    def _no_place(self, status: HTTPStatus, address: Address) -> Response:
        full = status is HTTPStatus.SERVICE_UNAVAILABLE
        code = "server_full" if full else "rate_limited"
        self._connections.note_refusal(code, address)
        message = "The server is full." if full else "Too many connections from your network."
        return refusal(status, code, message)

    def data_received(self, data: bytes) -> None:
        if not self._reading:
            self._more_to_come = True
            return
        try:
            request = self._reader.feed(data)
        except BadRequest as bad:
            self._respond(self._refusal or refusal(bad.status, "bad_message", str(bad)))
            return
        if request is None:
            return
        self._reading = False
        self._more_to_come = has_body(request) or bool(self._reader.rest)
        if self._refusal:
            self._respond(self._refusal)
        elif request.path.partition("?")[0] == "/ws":
            self._upgrade(request, handshake.answer(request))
        else:
            self.due = max(self.due, clock.now() + self._connections.limits.handshake_ms)
            self._answering = asyncio.create_task(self._answer(request))

    def _sender_of(self, request: Request) -> Address:
        forwarded_for = request.headers.get_all("X-Forwarded-For")
        return self._connections.addresses.behind(self._peer, forwarded_for)

    async def _answer(self, request: Request) -> None:
        try:
            response = await self._site.answer(request, self._sender_of(request))
        except Exception:
            log.exception("An HTTP request failed")
            status = HTTPStatus.INTERNAL_SERVER_ERROR
            response = refusal(status, "unavailable", "The server failed. Its log says why.")
        if self._may_keep_alive(request):
            self._respond_and_wait(response)
        else:
            self._respond(response)
        if self._transport.get_write_buffer_size():
            most = self._connections.limits.unsent_http_bytes
            self._sender_of(request).hold(self._transport, len(response.body), most)

    def _may_keep_alive(self, request: Request) -> bool:
        """Not for a client that sends ahead, or has yet to read its last answer."""
        if self._more_to_come or self._sent_all or self._transport.get_write_buffer_size():
            return False
        has_place = self._address is not None and self._connections.allows_idling(self._address)
        return has_place and is_persistent(request)

    def _respond_and_wait(self, response: Response) -> None:
        limits = self._connections.limits
        del response.headers["Connection"]
        response.headers["Connection"] = "keep-alive"
        self._send(response)
        sending = self._transport.get_write_buffer_size()
        self.due = clock.now() + (_SENDING_MS if sending else limits.idle_http_ms)
        self._reader = RequestReader(limits.request_bytes)
        self._reading, self._more_to_come, self._answering = True, True, None

    def _send(self, response: Response) -> None:
        if self._reader.is_head():
            response.body = b""
        if not self._transport.is_closing():
            self._transport.write(response.serialize())

    def _upgrade(self, request: Request, response: Response) -> None:
        connections, header = self._connections, request.headers.get_all
        address, hosts = self._sender_of(request), header("Host")
        if connections.addresses.is_proxy(self._peer):
            hosts = [*hosts, *handshake.forwarded_hosts(header("X-Forwarded-Host"))]
        status = connections.objection_to(address)
        if response.status_code != HTTPStatus.SWITCHING_PROTOCOLS:
            self._respond(response)
        elif not handshake.is_welcome(header("Origin"), hosts, self._allowed_origins):
            connections.note_refusal("foreign_origin", address)
            message = "Pages of another site may not connect. See --allow-origin."
            self._respond(refusal(HTTPStatus.FORBIDDEN, "not_allowed", message))
        elif status is None:
            self._become_websocket(response, address).data_received(self._reader.rest)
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
        websocket = self._new_websocket(transport, address)
        transport.set_protocol(websocket)
        return websocket

    def _respond(self, response: Response) -> None:
        self._reading, self._answering = False, None
        if self._transport.is_closing():
            return
        self._send(response)
        if response.status_code == HTTPStatus.OK:
            self.due = clock.now() + _SENDING_MS
        else:
            self.due = clock.now() + self._connections.limits.closing_ms
        half_close(self._transport)
        if not self._more_to_come:
            self._transport.close()

    def eof_received(self) -> bool:
        """A client that has finished sending still gets its answer."""
        self._more_to_come, self._sent_all = False, True
        return self._answering is not None

    def check(self, now: int) -> None:
        if self._refusal and self._reading:
            self._refuse_unread(HTTPStatus(self._refusal.status_code))
        else:
            self.abort()

    def abort(self) -> None:
        self._transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._answering:
            self._answering.cancel()
        self._connections.turning_away.discard(self)
        if self._address:
            self._address.requests -= 1
            self._address = None
            self._connections.http.discard(self)
