"""An open websocket: websockets' Sans-I/O protocol, and all that it leaves to its driver."""

import asyncio
import logging
from collections.abc import Callable

from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import State
from websockets.server import ServerProtocol

from playhall import clock
from playhall.net import frames, wire
from playhall.net.addresses import Address
from playhall.net.connections import Connections, discard, half_close
from playhall.net.limits import LARGE_BYTES, Throttle
from playhall.net.session import MOST_WAITING, TOO_MUCH, Session, SessionTransport
from playhall.runtime.messages import Problem

log = logging.getLogger("playhall.net")

BYTES_AT_ONCE = 4096
"""Of one connection in one iteration of the loop. A single read can hold 40,000 tiny frames."""

_TOO_FAST = Problem("rate_limited", "Too many commands at once. Slow down a little.")
_NOT_TEXT = Problem("bad_message", "Send JSON in a text frame, not a binary one.")


class Websocket(asyncio.Protocol):
    __slots__ = (
        "_address",
        "_connections",
        "_fragments",
        "_parser",
        "_protocol",
        "_session",
        "_silent_checks",
        "_throttle",
        "_transport",
        "_unread",
        "_writable",
        "due",
        "gone",
        "unsent",
    )

    def __init__(
        self,
        transport: asyncio.Transport,
        address: Address,
        connections: Connections,
        parser: wire.Parser,
        new_session: Callable[[SessionTransport, Address], Session],
    ) -> None:
        limits = connections.limits
        self.unsent = b""
        self.gone = False
        self.due = clock.now() + min(limits.keepalive_ms, limits.roomless_ms)
        self._connections = connections
        self._parser = parser
        self._transport = transport
        self._address = address
        self._protocol: ServerProtocol | None = None
        self._session = new_session(self, address)
        self._throttle = Throttle(limits)
        self._fragments: list[Frame] | None = None
        self._unread: memoryview | None = None
        self._writable = True
        self._silent_checks = 0
        """Since anything arrived. The second sends a ping, and the third hangs up."""
        address.sockets += 1
        connections.websockets.add(self)
        self._allow_unsent(0)

    # Reading

    def data_received(self, data: bytes) -> None:
        self._silent_checks = 0
        behind = self._unread is not None or len(self._session.waiting) >= MOST_WAITING
        if len(data) <= BYTES_AT_ONCE and not behind:
            self._read(data)
        else:
            self._unread = memoryview(bytes(self._unread or b"") + data)
            self._transport.pause_reading()
            self._read_some_more()

    def _read_some_more(self) -> None:
        if self._unread is None or self.gone or len(self._session.waiting) >= MOST_WAITING:
            return
        data, self._unread = bytes(self._unread[:BYTES_AT_ONCE]), self._unread[BYTES_AT_ONCE:]
        self._silent_checks = 0
        self._read(data)
        if self._unread:
            asyncio.get_running_loop().call_soon(self._read_some_more)
        elif not self._transport.is_closing():
            self._unread = None
            self._transport.resume_reading()

    def read_on(self) -> None:
        if self._unread is not None:
            asyncio.get_running_loop().call_soon(self._read_some_more)

    def _read(self, data: bytes) -> None:
        if self._protocol or (texts := frames.read_simple(data)) is None:
            self._read_frames(data)
        else:
            for text in texts:
                if not (self._take_ping_or_pong() if text is None else self._take_text(text)):
                    break
        if self.unsent:
            self.write()
        if self._protocol:
            self._send_control_frames(self._protocol)

    def _read_frames(self, data: bytes) -> None:
        protocol = self._need_protocol()
        protocol.receive_data(data)
        if not protocol.close_expected():  # A pong goes before any reply, and a close after them.
            self._send_control_frames(protocol)
        for frame in protocol.events_received():
            if not isinstance(frame, Frame) or not self._take_frame(frame):
                break

    def _need_protocol(self) -> ServerProtocol:
        """Most connections only ever send simple frames, and are spared its 2 KiB."""
        if self._protocol is None:
            size = self._connections.limits.message_bytes
            self._protocol = ServerProtocol(state=State.OPEN, max_size=size)
        return self._protocol

    # Taking what was read. Each of these tells whether the connection may go on.

    def _take_frame(self, frame: Frame) -> bool:
        if frame.opcode in (Opcode.PING, Opcode.PONG):
            return self._take_ping_or_pong()
        if frame.opcode is Opcode.CLOSE:
            return True
        fragments = self._fragments = [*(self._fragments or ()), frame]
        # They are counted, because empty ones would never reach the size limit.
        if len(fragments) > self._connections.limits.fragments:
            return self._fail(CloseCode.MESSAGE_TOO_BIG, "too many fragments")
        if not frame.fin:
            return True
        self._fragments = None
        data = b"".join(part.data for part in fragments)
        if fragments[0].opcode is Opcode.TEXT:
            return self._take_text(data)
        return self._take_request(wire.Request(None, _NOT_TEXT), len(data))

    def _take_ping_or_pong(self) -> bool:
        return self._throttle.allows() or self._throttle.puts_up_with() or self._cut_off_flood()

    def _take_text(self, text: bytes) -> bool:
        size = len(text)
        if size > LARGE_BYTES and not self._address.bytes.spend(clock.now(), size):
            # Even reading its id would take too long.
            return self._take_request(wire.Request(None, TOO_MUCH), size)
        try:
            request = self._parser.parse(text)
        except UnicodeDecodeError:
            return self._fail(CloseCode.INVALID_DATA, "text is not UTF-8")
        return self._take_request(request, size)

    def _take_request(self, request: wire.Request, size: int) -> bool:
        if not self._throttle.allows(size):
            if not self._throttle.puts_up_with(size):
                return self._cut_off_flood()
            request.command = _TOO_FAST
        self._session.waiting.append(request)
        self._session.proceed()
        return True

    # Writing

    def write(self, data: bytes = b"") -> None:
        """Send what is unsent, and then this."""
        if self.unsent:
            data, self.unsent = self.unsent + data, b""
        if data and self._writable:
            self._transport.write(data)

    def _send_control_frames(self, protocol: ServerProtocol) -> None:
        for data in protocol.data_to_send():
            if self._transport.is_closing():
                break
            if data:
                self._transport.write(data)
            else:
                half_close(self._transport)
        if self._writable and protocol.close_expected():
            self._writable = False
            self.due = clock.now() + self._connections.limits.closing_ms

    def expect_large(self, size: int) -> None:
        if not self._transport.is_closing():
            self._allow_unsent(size)

    def _allow_unsent(self, extra: int) -> None:
        self._transport.set_write_buffer_limits(high=self._connections.limits.unsent_bytes + extra)

    def pause_writing(self) -> None:
        """The reader has stopped. A close frame would wait behind the rest, so just hang up."""
        self._connections.note_refusal("slow_reader", self._address)
        self.abort()

    # Keeping alive, and closing

    def check(self, now: int) -> None:
        if self.gone:
            return
        limits, since = self._connections.limits, self._session.roomless_since
        if not self._writable or self._silent_checks == 2:
            self.abort()
        elif since is not None and now >= since + limits.roomless_ms:
            self.close(CloseCode.POLICY_VIOLATION, "in no room for too long")
        else:
            self.due = now + min(limits.keepalive_ms, limits.roomless_ms)
            if not self._transport.get_write_buffer_size():
                self._allow_unsent(0)
            self._silent_checks += 1
            if self._silent_checks == 2:
                self.write(frames.PING)

    def ask_to_reconnect(self) -> None:
        self.close(CloseCode.SERVICE_RESTART, "reconnect")

    def close(self, code: CloseCode, reason: str) -> None:
        self.write()
        if self._writable:
            protocol = self._need_protocol()
            protocol.send_close(code, reason)
            self._send_control_frames(protocol)

    def _cut_off_flood(self) -> bool:
        return self._fail(CloseCode.POLICY_VIOLATION, "too many commands")

    def _fail(self, code: CloseCode, reason: str) -> bool:
        log.info("Closed a connection from %s: %s", self._address.name, reason)
        self.write()
        if not (protocol := self._need_protocol()).close_expected():
            protocol.fail(code, reason)
        return False

    def abort(self) -> None:
        self._writable = False
        self._transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self.gone, self._writable, self._unread = True, False, None
        self._address.sockets -= 1
        self._connections.websockets.discard(self)
        if self._protocol:
            self._protocol.receive_eof()
            discard(self._protocol)
            self._protocol = None
        self._session.proceed()
        del self._session  # It refers to this, and may outlive it by a command.
