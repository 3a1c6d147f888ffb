"""A player or spectator, who checks that every event arrives, once and in order."""

from __future__ import annotations

import asyncio
from abc import abstractmethod
from collections.abc import Callable

from msgspec import Struct

from bench.load.websocket import Websocket

Command = dict[str, object]


class Message(Struct, gc=False):
    """The fields that the load looks at. The decoder skips the rest without building them."""

    type: str = ""
    seq: int = 0
    player: str | None = None
    row: int = 0
    word: str | None = None
    code: str | None = None
    room: str = ""
    you: str | None = None
    token: str | None = None
    started: float = 0
    replay: str = ""
    at: float = 0
    events: tuple[Message, ...] = ()


Listener = Callable[["Client", Message], None]


def ignore(client: Client, message: Message) -> None:
    pass


class Client(Websocket):
    """A subclass speaks one server's dialect."""

    def __init__(self, entering: Command, listener: Listener, faults: list[str]) -> None:
        self.entering = entering
        self.listener = listener
        self.welcome = Message()
        self.seq = 0
        self.unanswered = 0
        self.typing_heard = 0
        self._asked = 0
        self._faults = faults
        self._entered = asyncio.Event()

    @abstractmethod
    async def path(self, port: int) -> str:
        """Where the websocket for `entering` is."""

    @abstractmethod
    def send(self, name: str, fields: Command, number: int) -> None: ...

    @abstractmethod
    def notify(self, name: str, fields: Command) -> None:
        """Send a command that gets no reply."""

    def heartbeat(self) -> None:
        """What the baseline's page does every 15 seconds. Today's pings only in silence."""

    async def enter(self, port: int) -> None:
        """Returns with the welcome, or with a fault noted."""
        await self.connect(port, await self.path(port))
        await self._entered.wait()

    def ask(self, name: str, **fields: object) -> None:
        self._asked += 1
        self.unanswered += 1
        self.send(name, fields, self._asked)

    def take(self, message: Message) -> None:
        if message.type == "welcome":
            self.welcome, self.seq = message, message.seq
            self._entered.set()
        elif message.seq:
            if message.seq != self.seq + 1:
                self.fail(f"event {message.seq} came after event {self.seq}")
            self.seq = message.seq
            self.listener(self, message)
        elif message.code:
            self.fail(f"a command was refused as {message.code}")
        elif message.type == "ok":
            self.unanswered -= 1
            self.listener(self, message)
        elif message.type == "typing":
            self.typing_heard += message.player != self.welcome.you
        else:
            for event in message.events:
                self.take(event)

    def fail(self, reason: str) -> None:
        self._faults.append(reason)
        self._entered.set()
