"""Work that is repeated for as long as the server runs."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

log = logging.getLogger("playhall")


async def every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    """A fault in one pass is logged, and does not end the chore."""
    while True:
        try:
            await chore()
        except Exception:
            log.exception("A chore failed")
        await asyncio.sleep(seconds)
