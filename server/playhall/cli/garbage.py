"""Keeping the garbage collector from walking every connection, which would stop all rooms."""

import asyncio
import gc
import time
from collections.abc import Callable

_EVERY_S = 0.25
_THOROUGH_EVERY_S = 600
_FEW_CONNECTIONS = 500


async def keep_pauses_short(connections: Callable[[], int]) -> None:
    """Collect what is new, and freeze what survives so that it is not looked at again.

    A frozen object is still freed when its last reference goes, unless it is in a cycle. Sockets
    and rooms break theirs when they end, and a quiet moment catches any that a library has left.
    """
    thorough_at = time.monotonic() + _THOROUGH_EVERY_S
    while True:
        if time.monotonic() > thorough_at and connections() < _FEW_CONNECTIONS:
            thorough_at = time.monotonic() + _THOROUGH_EVERY_S
            gc.unfreeze()
        gc.collect()
        gc.freeze()
        await asyncio.sleep(_EVERY_S)
