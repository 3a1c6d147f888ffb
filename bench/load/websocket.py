"""The least of a websocket client, so that a move costs the load less than it costs a server."""

import asyncio
from abc import abstractmethod
from typing import cast

from websockets.frames import apply_mask  # type: ignore[attr-defined]

TEXT, BINARY, PING, PONG = 0x81, 0x82, 0x89, 0x8A
_MASK = b"\x5a\xc3\x17\x9e"  # Not zeros, for which some servers skip the unmasking.
_HANDSHAKE = (
    "GET {path} HTTP/1.1\r\n"
    "Host: 127.0.0.1:{port}\r\n"
    "Upgrade: websocket\r\n"
    "Connection: Upgrade\r\n"
    "Sec-WebSocket-Key: cGxheWhhbGwgYmVuY2ghIQ==\r\n"
    "Sec-WebSocket-Version: 13\r\n\r\n"
)


class Websocket(asyncio.Protocol):
    _transport: asyncio.Transport | None = None
    _unread = b""
    _upgraded = False
    _hung_up = False

    @abstractmethod
    def opened(self) -> None: ...

    @abstractmethod
    def hear(self, payload: bytes) -> None: ...

    @abstractmethod
    def fail(self, reason: str) -> None: ...

    async def connect(self, port: int, path: str) -> None:
        loop = asyncio.get_running_loop()
        transport, _ = await loop.create_connection(lambda: self, "127.0.0.1", port)
        transport.write(_HANDSHAKE.format(path=path, port=port).encode())

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def write(self, payload: bytes, kind: int = TEXT) -> None:
        assert self._transport
        size = len(payload)
        length = b"%c" % (0x80 | size) if size < 126 else b"\xfe" + size.to_bytes(2)
        if not self._transport.is_closing():
            self._transport.write(b"%c%b%b%b" % (kind, length, _MASK, apply_mask(payload, _MASK)))

    def data_received(self, data: bytes) -> None:
        if self._unread:
            data = self._unread + data
        self._unread = self._read_frames(data) if self._upgraded else self._read_response(data)

    def _read_response(self, data: bytes) -> bytes:
        head, complete, rest = data.partition(b"\r\n\r\n")
        if not complete:
            return data
        if not head.startswith(b"HTTP/1.1 101"):
            self.fail(f"a websocket was refused with {head.splitlines()[0].decode()}")
            return b""
        self._upgraded = True
        self.opened()
        return self._read_frames(rest)

    def _read_frames(self, data: bytes) -> bytes:
        """Returns the beginning of a frame that has not all arrived."""
        at, available = 0, len(data)
        while at + 2 <= available:
            kind, size, start = data[at], data[at + 1], at + 2
            if size >= 126:
                start += 2 if size == 126 else 8
                size = int.from_bytes(data[at + 2 : start])
            if start + size > available:
                break
            at = start + size
            if kind in (TEXT, BINARY):
                self.hear(data[start:at])
            elif kind == PING:
                self.write(data[start:at], PONG)
            else:
                self.fail(f"the server sent the frame {kind:#x} {data[start:at]!r}")
        return data[at:]

    def hang_up(self) -> None:
        self._hung_up = True
        if self._transport:
            self._transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        if not self._hung_up:
            self.fail(f"a connection broke: {exc!r}" if exc else "the server closed a connection")
