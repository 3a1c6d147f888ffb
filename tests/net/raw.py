"""A websocket client that does only what the test says, however wrong."""

import asyncio
import json
import socket
from urllib.parse import urlsplit

from tests.support.http import Answer, request

CONTINUATION, TEXT, BINARY, CLOSE, PING, PONG = 0, 1, 2, 8, 9, 10

UPGRADE = (
    "Upgrade: websocket",
    "Connection: Upgrade",
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
    "Sec-WebSocket-Version: 13",
)


def frame(opcode, data=b"", fin=True):
    """Masked with zeros, which leaves the data as it is."""
    size = len(data)
    if size < 126:
        length = bytes([0x80 | size])
    else:
        length = b"\xfe" + size.to_bytes(2) if size < 65536 else b"\xff" + size.to_bytes(8)
    return bytes([fin << 7 | opcode]) + length + bytes(4) + data


def command(kind, **fields):
    return frame(TEXT, json.dumps({"type": kind, **fields}).encode())


class Raw:
    @classmethod
    async def connect(cls, url, receive_buffer=None, source="127.0.0.1"):
        plug = socket.socket()
        plug.bind((source, 0))
        if receive_buffer:
            plug.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
        plug.connect(("127.0.0.1", urlsplit(url).port))
        raw = cls()
        raw.reader, raw.writer = await asyncio.open_connection(sock=plug)
        raw.send = raw.writer.write
        return raw

    @classmethod
    async def open(cls, url, *headers, early=b"", **options):
        raw = await cls.connect(url, **options)
        raw.send(request(url, "/ws", *UPGRADE, *headers) + early)
        raw.answer = Answer.read(await raw.reader.readuntil(b"\r\n\r\n"))
        return raw

    async def frame(self):
        first, size = await self.reader.readexactly(2)
        if size >= 126:
            size = int.from_bytes(await self.reader.readexactly(2 if size == 126 else 8))
        return first & 0x0F, await self.reader.readexactly(size)

    async def _next(self, wanted):
        while True:
            opcode, data = await self.frame()
            if opcode == wanted:
                return data

    async def message(self):
        return json.loads(await self._next(TEXT))

    async def close_code(self):
        return int.from_bytes((await self._next(CLOSE))[:2])

    async def ended(self):
        """Whatever the server still sends, once it has hung up."""
        try:
            return await self.reader.read()
        except ConnectionError:
            return b""

    def stop_reading(self):
        self.writer.transport.pause_reading()

    def hang_up(self):
        self.writer.transport.abort()
