"""One room of very many, who type and guess. Each checks that it gets only its own guesses."""

import asyncio
from time import monotonic
from typing import cast

from bench.fault import Fault
from bench.load.client import Client, Command, Message
from bench.load.dialects import Playhall
from bench.load.visitors import Visitors, many

TEAMS = ["Foxes", "Owls", "Otters", "Bears", "Wolves", "Swans"]
_KEYS = 5
_STEP_S = 0.005


class Guest(Playhall):
    """A crowd's viewer is not sent the others' events, so it gets only some of the numbers."""

    bytes_heard = 0
    rows = 0
    guessed_at: float | None = None

    def data_received(self, data: bytes) -> None:
        self.bytes_heard += len(data)
        super().data_received(data)

    def take(self, message: Message) -> None:
        if message.type != "welcome" and message.seq > self.seq:
            self.seq = message.seq - 1
        super().take(message)


class Crowd:
    def __init__(self, visitors: Visitors, ports: list[int]) -> None:
        self._visitors, self._ports = visitors, ports
        self.guests: list[Guest] = []
        self._delays: list[float] = []
        self._turns_heard = 0
        """Starts and ends of rounds, over all the guests."""

    async def open(self, size: int) -> None:
        """The host plays too. The others come all at once, from the same address."""
        settings = {"seats": max(size, 51), "teams": TEAMS, "countdown": 0, "seconds": None}
        create: Command = {"type": "create", "game": "wordle", "name": "Host", "settings": settings}
        host = await self._enter(create, 0)
        join: Command = {"type": "join", "room": host.welcome.room}

        async def arrive(number: int) -> Guest:
            return await self._enter(join | {"name": f"Guest number {number}"}, number)

        # A node learns of the crowd from the first who comes to it.
        first = [await arrive(number) for number in range(1, len(self._ports))]
        rest = await many(size - 1 - len(first), lambda n: arrive(n + len(first) + 1), at_once=size)
        self.guests = [host, *first, *rest]

    async def come_back(self) -> None:
        """A page that is turned away tries again. Here the first leads, so that none is."""
        gone = self.guests

        async def resume(number: int) -> Guest:
            room, token = gone[number].welcome.room, gone[number].welcome.token
            guest = await self._enter({"type": "resume", "room": room, "token": token}, number)
            if guest.welcome.seq < gone[number].seq:
                raise Fault("the restarted server had lost events that it had shown")
            return guest

        host = await resume(0)
        self.guests = [host, *await many(len(gone) - 1, lambda n: resume(n + 1), at_once=len(gone))]

    async def _enter(self, command: Command, number: int) -> Guest:
        port = self._ports[number % len(self._ports)]
        return cast(Guest, await self._visitors.enter(command, self._hear, port))

    async def tell(self, command: str) -> None:
        """Start or end a round."""
        heard = self._turns_heard + len(self.guests)
        self.guests[0].ask(command)
        await self._visitors.until(lambda: self._turns_heard == heard, f"all to hear of {command}")

    async def guess_once(self, seconds: float) -> list[float]:
        """Everyone does, at an even pace. Gives how long each waited for its colours."""
        self._delays, began, done = [], monotonic(), 0
        steps = len(self.guests) * (_KEYS + 1)
        while done < steps:
            await asyncio.sleep(_STEP_S)
            for step in range(done, min(steps, int(steps * (monotonic() - began) / seconds))):
                number, key = divmod(step, _KEYS + 1)
                self._press(self.guests[number], key, began + seconds * step / steps)
                done += 1
        await self._visitors.until(lambda: len(self._delays) == len(self.guests), "the colours")
        return self._delays

    def _press(self, guest: Guest, key: int, due: float) -> None:
        if key < _KEYS:
            guest.notify("typing", {"length": key + 1})
        else:
            guest.guessed_at = due
            guest.ask("guess", word=self._visitors.misses[guest.rows], row=guest.rows)
            guest.ask("ping")  # As if it had heard nothing for a while.

    def _hear(self, client: Client, event: Message) -> None:
        guest = cast(Guest, client)
        if event.type in ("round_started", "round_ended"):
            self._turns_heard += 1
            guest.rows = 0
        elif event.type == "guessed":
            if event.player != guest.welcome.you or guest.guessed_at is None:
                guest.fail("a guess arrived that this guest had not made")
            else:
                self._delays.append(monotonic() - guest.guessed_at)
                guest.rows, guest.guessed_at = guest.rows + 1, None
