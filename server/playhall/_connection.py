"""The Python client's websocket: commands paired with their replies, and reconnecting."""

import asyncio
import random
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from typing import Any

import orjson
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.frames import CloseCode
from websockets.protocol import State

Message = dict[str, Any]
"""A JSON object from the server, as docs/protocol.md describes it."""
OpenSocket = Callable[[], Awaitable[ClientConnection]]

FIRST_DELAY_S = 0.25
LONGEST_DELAY_S = 4.0

TEMPORARY_REFUSALS = ("unavailable", "rate_limited", "server_full")
"""The answers to `resume` and `watch` after which a later try may still succeed."""

CLIENT_FAULTS = (CloseCode.POLICY_VIOLATION, CloseCode.MESSAGE_TOO_BIG)
"""The server closed the socket for what the client sent, and would do so again."""

_READ_ONLY = ("ping", "sync")
# By game and move, because the server ignores a field that a move does not have.
_NUMBERED_BY = {
    "wordle": {"guess": "row"},
    "hangman": {"letter": "turn", "solve": "turn"},
    "sprint": {"guess": "step", "skip": "step"},
}


@dataclass
class _Request:
    command: Message
    text: bytes
    reply: asyncio.Future[Message | None]
    sent: bool = False

    def settle(self, reply: Message | None) -> None:
        if not self.reply.done():
            self.reply.set_result(reply)


class Connection:
    """Lasts as long as its socket or, given `reopen`, as long as it can return to its room."""

    def __init__(
        self,
        socket: ClientConnection,
        patience: float | None,
        reopen: OpenSocket | None,
        welcomed: Callable[[Message], None],
    ) -> None:
        self.inbox: asyncio.Queue[Message | None] = asyncio.Queue()
        """Events, news and the `welcome` of each return. `None` marks the end."""
        self.close_code: int | None = None
        self.refusal: Message | None = None
        """The error that ended the tries at returning, if one did."""
        self._socket = socket
        self._patience = patience
        self._reopen = reopen
        self._welcomed = welcomed
        self._ids = count(1)
        self._requests: dict[int, _Request] = {}
        self._place: Message | None = None
        """The latest `welcome`, while the client is in that room."""
        self._game = ""
        self._unanswered_leaves: set[int] = set()
        self._returning = False
        self._running = asyncio.create_task(self._run())

    async def request(self, command: Message) -> Message | None:
        """Send a command and give its reply, or `None` if no reply will come."""
        number = next(self._ids)
        text = orjson.dumps(command | {"id": number})
        if self._running.done():
            return None
        request = _Request(command, text, asyncio.get_running_loop().create_future())
        self._requests[number] = request
        try:
            if not self._returning:
                await self._send(number, request)
            async with asyncio.timeout(self._patience):  # `wait_for` can swallow a cancellation.
                return await request.reply
        finally:
            del self._requests[number]

    async def close(self) -> None:
        self._reopen = None
        if self._returning:
            self._running.cancel()
        else:
            await self._socket.close()
        await asyncio.wait([self._running])
        if not self._running.cancelled():
            self._running.result()

    async def _send(self, number: int, request: _Request) -> None:
        """If the socket has closed, `_run` decides what becomes of the request."""
        if self._socket.state is State.OPEN:
            request.sent = True
            if request.command["type"] == "leave":
                self._unanswered_leaves.add(number)
            with suppress(ConnectionClosed):
                await self._socket.send(request.text, text=True)

    async def _run(self) -> None:
        try:
            await self._read()
            while await self._return():
                await self._read()
        finally:
            self._abort()
            self.inbox.put_nowait(None)
            for request in self._requests.values():
                request.settle(None)

    async def _read(self) -> None:
        with suppress(ConnectionClosed):
            async for text in self._socket:
                self._take(orjson.loads(text))
        self.close_code = self._socket.close_code

    def _take(self, message: Message) -> None:
        if message["type"] == "welcome":
            self._place, self._game = message, message["state"]["game"]
            self._welcomed(message)
            if self._returning:
                self.inbox.put_nowait(message)
        elif "id" in message:
            self._take_reply(message["id"], message)
        else:
            if message["type"] == "configured":
                self._game = message["game"]
            left = message["type"] == "player_left"
            if left and self._place and message["player"] == self._place["you"]:
                self._place = None
            self.inbox.put_nowait(message)

    def _take_reply(self, number: int, reply: Message) -> None:
        # No event tells a spectator that it has left, and the caller may have stopped waiting.
        if number in self._unanswered_leaves:
            self._unanswered_leaves.remove(number)
            if reply["type"] == "ok":
                self._place = None
        if request := self._requests.get(number):
            request.settle(reply)

    def _abort(self) -> None:
        """A closing handshake would wait for a server that may not be answering."""
        if self._socket.state is not State.CLOSED:
            self._socket.transport.abort()

    # Reconnecting

    async def _return(self) -> bool:
        """Get back into the room on a new socket, and say whether that succeeded."""
        if self._unanswered_leaves or self.close_code in CLIENT_FAULTS:
            return False
        if not (self._reopen and self._place):
            return False
        self._returning = True
        for request in self._requests.values():
            if request.sent and not _is_safe_to_repeat(request.command, self._game):
                request.settle(None)
            request.sent = False
        try:
            async with asyncio.timeout(self._patience):
                answer = await self._keep_entering(self._reopen, self._place)
        except TimeoutError:
            return False
        if answer["type"] == "error":
            self.refusal = answer
            return False
        await self._send_waiting()
        self._returning = False
        return True

    async def _keep_entering(self, reopen: OpenSocket, place: Message) -> Message:
        entry = {"type": "watch", "room": place["room"], "id": next(self._ids)}
        if place["token"] is not None:
            entry |= {"type": "resume", "token": place["token"]}
        waits = delays()
        while True:
            await asyncio.sleep(next(waits))
            with suppress(OSError, WebSocketException):
                self._socket = await reopen()
                answer = await self._enter(entry)
                if answer.get("code") not in TEMPORARY_REFUSALS:
                    return answer
            self._abort()

    async def _enter(self, entry: Message) -> Message:
        await self._socket.send(orjson.dumps(entry), text=True)
        while True:
            message: Message = orjson.loads(await self._socket.recv())
            if message.get("id") == entry["id"]:
                return message
            self._take(message)

    async def _send_waiting(self) -> None:
        """Oldest first, including those that the program adds meanwhile."""
        while self._socket.state is State.OPEN:
            waiting = (
                (number, request)
                for number, request in self._requests.items()
                if not (request.sent or request.reply.done())
            )
            if (oldest := next(waiting, None)) is None:
                return
            await self._send(*oldest)


def delays() -> Iterator[float]:
    """Seconds to wait before each try. They vary, so that clients do not all return at once."""
    longest = FIRST_DELAY_S
    while True:
        yield random.uniform(longest / 2, longest)
        longest = min(longest * 2, LONGEST_DELAY_S)


def _is_safe_to_repeat(command: Mapping[str, object], game: str) -> bool:
    """Whether the command takes effect at most once, however often it is sent."""
    kind = str(command["type"])
    if number := _NUMBERED_BY.get(game, {}).get(kind):
        return command.get("round") is not None and command.get(number) is not None
    return kind in _READ_ONLY
