"""Work that runs in the background for as long as its part of the server does."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine

log = logging.getLogger("playhall")


class BackgroundTasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    def cancel(self) -> None:
        for task in self._running:
            task.cancel()


async def periodic(seconds: float, job: Callable[[], Awaitable[None]]) -> None:
    """Run the job again and again. A fault in one run is logged, and does not stop the next."""
    while True:
        try:
            await job()
        except Exception:
            log.exception("A periodic job failed")
        await asyncio.sleep(seconds)
