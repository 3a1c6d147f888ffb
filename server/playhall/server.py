"""Putting the parts together: a store, the games, a hall and its door."""

import logging
import socket
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager

from playhall.games.registry import GAMES
from playhall.net import wire
from playhall.net.addresses import Network
from playhall.net.door import Door
from playhall.net.limits import Limits
from playhall.net.metrics import Metrics
from playhall.rooms.hall import Hall
from playhall.store.store import Store
from playhall.words.library import Library

KEEP_DAYS = 30
DAY_MS = 86_400_000


@asynccontextmanager
async def running(
    listener: socket.socket,
    store: Store,
    library: Library,
    limits: Limits,
    proxies: Sequence[Network] = (),
    origins: Collection[str] = (),
) -> AsyncIterator[Door]:
    """Serve on this socket until the block ends, and then stop without losing anything."""
    logging.getLogger("websockets.server").setLevel(logging.WARNING)  # Not a line for each socket.
    metrics = Metrics()
    hall = Hall(
        store,
        GAMES,
        library,
        frame=wire.frame,
        on_commit=metrics.commit.observe,
        idle_ms=limits.idle_room_ms,
    )
    door = Door(hall, metrics, limits, proxies, origins)
    await hall.open()
    await door.open(listener)
    try:
        yield door
    finally:
        door.stop_listening()
        await hall.close()
        await door.close()
