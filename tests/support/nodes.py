"""Servers in the test's own loop, with limits and parts that the public helper does not offer."""

from contextlib import AsyncExitStack, asynccontextmanager

from playhall import server
from playhall.net.limits import Limits
from playhall.net.listener import listen, url_of
from playhall.store.backend import choose_backend
from playhall.testing import Server
from playhall.words.library import Library

LIBRARY = Library()


@asynccontextmanager
async def node(backend=None, proxies=(), origins=(), **limits):
    backend = backend or choose_backend("memory", server.DAY_MS)
    async with AsyncExitStack() as cleanup:
        listener = cleanup.enter_context(listen("127.0.0.1", 0))
        async with server.running(
            listener, backend, LIBRARY, Limits(**limits), proxies, origins
        ) as parts:
            running = Server(url_of(listener), cleanup)
            running.node, running.connections = parts.node, parts.connections
            running.site = parts.site
            yield running


async def party(hall, game, players=2, **settings):
    """A host, the other players and a spectator, all in one new room."""
    host, *guests, spectator = clients = [await hall.connect() for _ in range(players + 1)]
    await host.create(game, "Aino", **settings)
    for guest in guests:
        await guest.join(host.room, "Bo")
    await spectator.watch(host.room)
    return clients


async def race(hall, players=2, **settings):
    """The same, in a classic Wordle round whose answer is CRANE."""
    settings = {"rules": "classic", "words": ["crane", "slate"]} | settings
    clients = await party(hall, "wordle", players, **settings)
    await clients[0].send("start")
    return clients


async def rows_of(client):
    return (await client.sync())["state"]["board"]["rows"]
