"""Putting the parts together: a backend, the games, a node and its server."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager

from playhall import packages
from playhall.cluster.node import Node
from playhall.game import Game
from playhall.games.registry import GAMES
from playhall.migration.halls import upgrade
from playhall.modes import MODES
from playhall.net import frames
from playhall.net.access import Access
from playhall.net.addresses import Network
from playhall.net.limits import Limits
from playhall.net.metrics import Metrics
from playhall.net.server import Server
from playhall.room.games import Games
from playhall.room.mode import Rulebook
from playhall.runtime.actor import Resources
from playhall.store.backend import Backend
from playhall.words.library import Library

KEEP_DAYS = 30
KEEP_CLUB_DAYS = 400
DAY_MS = 86_400_000


def rulebook_with(library: Library, games: Sequence[type[Game]] | None = None) -> Rulebook:
    """With these games alone, or else with all that are installed."""
    if games:
        return Rulebook(Games(games), MODES, library)
    others = packages.installed()
    return Rulebook(Games((*GAMES, *others.games), others.pageless), MODES, library)


@asynccontextmanager
async def running(
    listener: socket.socket,
    backend: Backend,
    library: Library,
    limits: Limits,
    proxies: Sequence[Network] = (),
    origins: Collection[str] = (),
    access: Access | None = None,
    games: Sequence[type[Game]] | None = None,
) -> AsyncIterator[Server]:
    """Serve on this socket until the block ends, and then stop without losing anything."""
    logging.getLogger("websockets.server").setLevel(logging.WARNING)  # Not a line for each socket.
    await asyncio.to_thread(upgrade, backend.place)
    pages = (await asyncio.to_thread(packages.installed)).pages
    metrics = Metrics()
    node = Node(
        backend,
        Resources(rulebook_with(library, games)),
        frame=frames.text,
        on_commit=metrics.commit.observe,
        idle_ms=limits.idle_room_ms,
        most_rooms=limits.rooms,
    )
    server = Server(node, metrics, limits, proxies, origins, access or Access(), pages)
    await node.start()
    await server.start(listener)
    try:
        yield server
    finally:
        server.stop_listening()
        await node.stop()
        await server.stop()
