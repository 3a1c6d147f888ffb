"""A hall of its own for a league's result: the page `/?league`, and the tournament's replay."""

import secrets
import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager

import msgspec

from playhall import server
from playhall.client import connect
from playhall.game import Game
from playhall.league.table import League
from playhall.net.access import Access
from playhall.net.limits import Limits
from playhall.net.listener import url_of
from playhall.store.backend import choose_backend
from playhall.words.library import Library


def seat_of(place: int) -> str:
    """A room numbers its players as they join, from 1."""
    return f"p{place}"


@asynccontextmanager
async def showing(
    listener: socket.socket, league: League, game: type[Game], names: Sequence[str]
) -> AsyncIterator[str]:
    """Serve until the block ends. `names` are the finalists', best first. It gives the address."""
    password, url = secrets.token_urlsafe(), url_of(listener)  # Nobody else can make a room.
    backend = choose_backend("memory", server.KEEP_DAYS * server.DAY_MS)
    access = Access(password=password, public=False)
    async with server.running(
        listener, backend, Library(), Limits(), access=access, games=[game]
    ) as running:
        replay = await _record(url, password, names) if len(names) > 1 else None
        # Why somebody was left out is for the teacher, and not for the projector.
        shown = msgspec.to_builtins(league) | {"left_out": len(league.left_out), "replay": replay}
        running.site.publish("/api/league", shown)
        yield f"{url}?league"


async def _record(url: str, password: str, names: Sequence[str]) -> str:
    """Play the tournament through in a room, at once, for its replay."""
    async with AsyncExitStack() as stack:
        host, *guests = players = [await stack.enter_async_context(connect(url)) for _ in names]
        await host.create("dudes", names[0], password=password, pace=0, countdown=0)
        for guest, name in zip(guests, names[1:], strict=True):
            await guest.join(host.room, name)
        assert all(each.you == seat_of(place) for place, each in enumerate(players, 1))
        await host.send("start")
        return str((await host.expect("round_ended"))["replay"])
