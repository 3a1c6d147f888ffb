"""A TCP relay before a server, which loses traffic and cuts connections on demand."""

import asyncio
from contextlib import suppress
from urllib.parse import urlsplit

_HANDSHAKE = (b"GET ", b"HTTP/")


class Relay:
    """Each new connection goes to `target`, a server's address. `None` hangs up on it."""

    def __init__(self, target):
        self.target = target
        self.connections = 0
        self.losing = None
        """Which frames are thrown away until the next cut: "commands" or "replies"."""
        self.lost = b""
        self._writers = []

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}/"
        return self

    async def __aexit__(self, *exception):
        self._server.close()
        self.cut()
        await self._server.wait_closed()

    def cut(self):
        self.losing, self.lost = None, b""
        while self._writers:
            self._writers.pop().transport.abort()

    async def _relay(self, from_client, to_client):
        self.connections += 1
        self._writers.append(to_client)
        with suppress(OSError):
            if self.target:
                port = urlsplit(self.target).port
                from_server, to_server = await asyncio.open_connection("127.0.0.1", port)
                self._writers.append(to_server)
                await asyncio.gather(
                    self._pass(from_client, to_server, "commands"),
                    self._pass(from_server, to_client, "replies"),
                )
        to_client.close()

    async def _pass(self, reader, writer, way):
        with suppress(OSError):
            while data := await reader.read(65536):
                if self.losing == way and not data.startswith(_HANDSHAKE):
                    self.lost += data
                else:
                    writer.write(data)
        writer.close()
