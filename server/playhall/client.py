"""A small async client, for tests and bots. docs/python.md shows it at work."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from itertools import count
from typing import Any, Self
from urllib.parse import urljoin, urlsplit

import orjson
import websockets.asyncio.client
from websockets.exceptions import ConnectionClosed

__all__ = ["Client", "Disconnected", "Message", "Refused", "connect"]

Message = dict[str, Any]
"""A JSON object from the server, as docs/protocol.md describes it."""


class Refused(Exception):
    """The server answered a command with an error."""

    def __init__(self, error: Message) -> None:
        super().__init__(f"{error['code']}: {error['message']}")
        self.code: str = error["code"]
        self.message: str = error["message"]
        self.details: Message = error.get("details", {})


class Disconnected(ConnectionError):
    """The connection has ended. `code` is the websocket's close code."""

    def __init__(self, code: int | None) -> None:
        super().__init__(f"The connection closed with code {code}.")
        self.code = code


@asynccontextmanager
async def connect(url: str, *, patience: float | None = 30) -> AsyncIterator["Client"]:
    """Connect to the server whose page is at `url`.

    `patience` is how many seconds `send` and `expect` wait before raising `TimeoutError`.
    """
    if url.startswith("http"):
        page = url.partition("?")[0].rstrip("/") + "/"
        url = "ws" + urljoin(page, "ws").removeprefix("http")
    local = urlsplit(url).hostname in ("127.0.0.1", "::1", "localhost")
    opening = websockets.asyncio.client.connect(
        url, compression=None, max_size=None, proxy=None if local else True
    )
    async with opening as socket:
        client = Client(socket, patience)
        try:
            yield client
        finally:
            await client.close()


class Client:
    """One connection. `connect` makes it. Iterating gives each event and news until it closes."""

    def __init__(self, socket: websockets.asyncio.client.ClientConnection, patience: float | None):
        self.room: str | None = None
        self.you: str | None = None
        self.token: str | None = None
        self._socket = socket
        self._patience = patience
        self._ids = count(1)
        self._replies: dict[int, asyncio.Future[Message]] = {}
        self._welcome: Message = {}
        self._inbox: asyncio.Queue[Message | None] = asyncio.Queue()
        self._reading = asyncio.create_task(self._read())

    async def create(self, game: str, name: str, **settings: object) -> Message:
        """Make a room and host it. Like the other ways in, this gives the `welcome`."""
        return await self._enter("create", game=game, name=name, settings=settings)

    async def join(self, room: str, name: str) -> Message:
        return await self._enter("join", room=room, name=name)

    async def watch(self, room: str) -> Message:
        return await self._enter("watch", room=room)

    async def resume(self, room: str, token: str) -> Message:
        return await self._enter("resume", room=room, token=token)

    async def quick(self, game: str, name: str) -> Message:
        return await self._enter("quick", game=game, name=name)

    async def sync(self) -> Message:
        return await self._enter("sync")

    async def send(self, command: str, /, **fields: object) -> Message:
        """Send a command and give its `ok`, or raise `Refused`. Write `class` as `class_`."""
        number = next(self._ids)
        message = {name.rstrip("_"): value for name, value in fields.items()}
        self._replies[number] = reply = asyncio.get_running_loop().create_future()
        try:
            await self._socket.send(
                orjson.dumps(message | {"type": command, "id": number}), text=True
            )
            answer: Message = await asyncio.wait_for(reply, self._patience)
        except ConnectionClosed:
            raise Disconnected(self._socket.close_code) from None
        finally:
            reply.cancel()
            del self._replies[number]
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
        raise Disconnected(self._socket.close_code)

    def drain(self) -> list[Message]:
        """The messages that have arrived and have not been read, without waiting for more."""
        waiting = [self._inbox.get_nowait() for _ in range(self._inbox.qsize())]
        if None in waiting:
            self._inbox.put_nowait(None)
        return [message for message in waiting if message is not None]

    async def close(self) -> None:
        """Drop the connection. The seat stays, for `resume`."""
        await self._socket.close()
        await self._reading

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

    async def _read(self) -> None:
        with suppress(ConnectionClosed):
            async for text in self._socket:
                self._take(orjson.loads(text))
        self._inbox.put_nowait(None)
        for reply in self._replies.values():
            if not reply.done():
                reply.set_exception(Disconnected(self._socket.close_code))

    def _take(self, message: Message) -> None:
        if message["type"] == "welcome":
            self._welcome = message
            self.room, self.you, self.token = message["room"], message["you"], message["token"]
        elif "id" not in message:
            self._inbox.put_nowait(message)
        elif (reply := self._replies.get(message["id"])) and not reply.done():
            reply.set_result(message)
