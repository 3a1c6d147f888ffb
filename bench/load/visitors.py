"""All the clients of one run, and whatever went wrong for any of them."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from time import monotonic
from typing import TypeVar

from bench.fault import Fault
from bench.load.client import Client, Command, Listener, ignore

T = TypeVar("T")


class Visitors:
    def __init__(self, dialect: type[Client], port: int, misses: Sequence[str]) -> None:
        self.port = port
        self.misses = misses
        """Words that this server accepts, and never deals."""
        self.patience = 60.0
        """Seconds after which what has not arrived is taken to be lost."""
        self._dialect = dialect
        self._clients: set[Client] = set()
        self._faults: list[str] = []

    async def enter(
        self, command: Command, listener: Listener = ignore, port: int | None = None
    ) -> Client:
        client = self._dialect(command, listener, self._faults)
        self._clients.add(client)
        try:
            async with asyncio.timeout(self.patience):
                await client.enter(port or self.port)
        except OSError as error:
            raise Fault(f"{command['type']} got no welcome: {error!r}") from None
        self.check()
        return client

    def check(self) -> None:
        if self._faults:
            raise Fault(self._faults[0])

    async def until(self, condition: Callable[[], object], awaited: str) -> None:
        deadline = monotonic() + self.patience
        while not condition():
            self.check()
            if monotonic() > deadline:
                raise Fault(f"waited {self.patience:g} s for {awaited}")
            await asyncio.sleep(0.005)
        self.check()

    def dismiss(self, client: Client) -> None:
        self._clients.remove(client)
        client.hang_up()

    def close(self) -> None:
        for client in list(self._clients):
            self.dismiss(client)


async def many(count: int, make: Callable[[int], Awaitable[T]], *, at_once: int) -> list[T]:
    numbers = iter(range(count))
    made: list[T] = []

    async def work() -> None:
        for number in numbers:
            made.append(await make(number))

    await together(*(work() for _ in range(at_once)))
    return made


async def together(*jobs: Awaitable[T]) -> list[T]:
    """Like a task group, but the first failure is raised as itself."""
    tasks = [asyncio.ensure_future(job) for job in jobs]
    try:
        return await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()
