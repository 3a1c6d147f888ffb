"""A real server in the caller's event loop, on a free port, and playing a game at random."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from playhall import server
from playhall.client import Client, connect
from playhall.net.access import Access
from playhall.net.limits import Limits
from playhall.net.listener import listen, url_of
from playhall.random_play import Played, play_at_random
from playhall.store.backend import choose_backend, require_fit
from playhall.words.library import Library, open_library

__all__ = ["Played", "Server", "play_at_random", "serve"]

_BUNDLED = Library()
"""Packs never change, so a suite's servers read each one once between them."""


class Server:
    """A running server. `serve` makes it."""

    def __init__(self, url: str, cleanup: AsyncExitStack) -> None:
        self.url = url
        self._cleanup = cleanup

    async def connect(self, *, reconnect: bool = False) -> Client:
        """A new client, which is closed with the server."""
        return await self._cleanup.enter_async_context(connect(self.url, reconnect=reconnect))


@asynccontextmanager
async def serve(
    *,
    store: str | Path = "memory",
    words: str | Path | None = None,
    port: int = 0,
    max_rate: int = 0,
    max_per_address: int = 0,
    password: str | None = None,
    no_public: bool = False,
    admin_token: str | None = None,
    allow_lossy_redis: bool = False,
) -> AsyncIterator[Server]:
    """Run a server on 127.0.0.1. The arguments are the flags of `playhall serve`."""
    await require_fit(str(store), allow_lossy_redis)
    library = _BUNDLED if words is None else open_library(Path(words))[0]
    keep_ms = server.KEEP_DAYS * server.DAY_MS, server.KEEP_CLUB_DAYS * server.DAY_MS
    backend = choose_backend(str(store), *keep_ms)
    limits = Limits(rate=max_rate, per_address=max_per_address)
    access = Access(password=password, public=not no_public, admin_token=admin_token)
    async with AsyncExitStack() as cleanup:
        listener = cleanup.enter_context(listen("127.0.0.1", port))
        async with server.running(listener, backend, library, limits, access=access):
            yield Server(url_of(listener), cleanup)
