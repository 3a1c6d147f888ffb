"""A small async client, for tests and bots. docs/python.md shows it at work."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Any, Literal, Self
from urllib.parse import urljoin, urlsplit

import websockets.asyncio.client

from playhall._connection import Connection, Message, OpenSocket

__all__ = ["Client", "Disconnected", "Message", "Refused", "connect"]

# A string once the client has entered a room, and `None` before. Unlike `str | None`, this type
# lets a program pass the value on unchecked, and still lets it test for `None`.
_Entered = str | Any


class Refused(Exception):
    """The server answered a command with an error."""

    def __init__(self, error: Message) -> None:
        super().__init__(f"{error['code']}: {error['message']}")
        self.code: str = error["code"]
        self.message: str = error["message"]
        self.details: Message = error.get("details", {})


class Disconnected(ConnectionError):
    """The connection ended before the answer came. `code` is the websocket's close code."""

    def __init__(self, code: int | None) -> None:
        super().__init__(f"The connection closed with code {code}.")
        self.code = code


@asynccontextmanager
async def connect(
    url: str, *, patience: float | None = 30, reconnect: bool = False
) -> AsyncIterator["Client"]:
    """Connect to the server whose page is at `url`.

    `patience` is how many seconds `send` and `expect` wait before raising `TimeoutError`.
    With `reconnect`, a client that loses its connection tries for that long to return to its room.
    """
    if url.startswith("http"):
        page = url.partition("?")[0].rstrip("/") + "/"
        url = "ws" + urljoin(page, "ws").removeprefix("http")
    local = urlsplit(url).hostname in ("127.0.0.1", "::1", "localhost")
    proxy: Literal[True] | None = None if local else True
    open_socket = partial(
        websockets.asyncio.client.connect, url, compression=None, max_size=None, proxy=proxy
    )
    client = Client(await open_socket(), patience, open_socket if reconnect else None)
    try:
        yield client
    finally:
        await client.close()


class Client:
    """One connection. `connect` makes it. Iterating gives each event and news until it closes."""

    def __init__(
        self,
        socket: websockets.asyncio.client.ClientConnection,
        patience: float | None,
        reopen: OpenSocket | None = None,
    ) -> None:
        self.room: _Entered = None
        self.you: _Entered = None
        self.token: _Entered = None
        self._patience = patience
        self._welcome: Message = {}
        self._connection = Connection(socket, patience, reopen, self._welcomed)
        self._inbox = self._connection.inbox

    async def create(
        self, game: str, name: str, *, password: object = None, **settings: object
    ) -> Message:
        """Make a room and host it. Like the other ways in, this gives the `welcome`."""
        return await self._enter(
            "create", game=game, name=name, settings=settings, password=password
        )

    async def join(self, room: str, name: str) -> Message:
        return await self._enter("join", room=room, name=name)

    async def watch(self, room: str) -> Message:
        return await self._enter("watch", room=room)

    async def resume(self, room: str, token: str) -> Message:
        return await self._enter("resume", room=room, token=token)

    async def quick(self, game: str, name: str, *, password: str | None = None) -> Message:
        return await self._enter("quick", game=game, name=name, password=password)

    async def sync(self) -> Message:
        return await self._enter("sync")

    async def send(self, command: str, /, **fields: object) -> Message:
        """Send a command and give its `ok`, or raise `Refused`. Write `class` as `class_`."""
        message = {name.rstrip("_"): value for name, value in fields.items()}
        answer = await self._connection.request(message | {"type": command})
        if answer is None:
            raise self._disconnected()
        if answer["type"] == "error":
            raise Refused(answer)
        return answer

    async def expect(self, kind: str, /, **fields: object) -> Message:
        """The next message of this type with these fields. Those before it are passed over."""
        wanted = {"type": kind, **{name.rstrip("_"): value for name, value in fields.items()}}
        async with asyncio.timeout(self._patience):
            async for message in self:
                if wanted.items() <= message.items():
                    return message
        raise self._disconnected()

    def drain(self) -> list[Message]:
        """The messages that have arrived and have not been read, without waiting for more."""
        waiting = [self._inbox.get_nowait() for _ in range(self._inbox.qsize())]
        if None in waiting:
            self._inbox.put_nowait(None)
        return [message for message in waiting if message is not None]

    async def close(self) -> None:
        """Drop the connection. The seat stays, for `resume`."""
        await self._connection.close()

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Message:
        if (message := await self._inbox.get()) is None:
            self._inbox.put_nowait(None)
            raise StopAsyncIteration
        return message

    async def _enter(self, command: str, /, **fields: object) -> Message:
        await self.send(command, **fields)
        return self._welcome

    def _welcomed(self, welcome: Message) -> None:
        self._welcome = welcome
        self.room, self.you, self.token = welcome["room"], welcome["you"], welcome["token"]

    def _disconnected(self) -> Disconnected:
        error = Disconnected(self._connection.close_code)
        if refusal := self._connection.refusal:
            error.__cause__ = Refused(refusal)
        return error
