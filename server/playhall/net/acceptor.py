"""Taking new connections from the listening socket."""

import asyncio
import logging
import socket
from asyncio.proactor_events import BaseProactorEventLoop
from collections.abc import Callable

from playhall.net.listener import BACKLOG

log = logging.getLogger("playhall.net")

_FAILURES_BEFORE_A_PAUSE = 100
_PAUSE_S = 0.5


async def start_accepting(
    listener: socket.socket, new_protocol: Callable[[], asyncio.Protocol]
) -> Callable[[], None]:
    """Gives the function that stops it and closes the listener."""
    loop = asyncio.get_running_loop()
    if not isinstance(loop, BaseProactorEventLoop):
        return (await loop.create_server(new_protocol, sock=listener, backlog=BACKLOG)).close

    # On Windows' loop, `create_server` closes the listener at any error in `accept`, such as a
    # client that resets early (CPython issue 93821). `sock_accept` only raises.
    listener.setblocking(False)
    accepting = asyncio.create_task(_accept_forever(listener, new_protocol))

    def stop() -> None:
        accepting.cancel()
        listener.close()

    return stop


async def _accept_forever(
    listener: socket.socket, new_protocol: Callable[[], asyncio.Protocol]
) -> None:
    failures = 0
    while True:
        try:
            await _accept(listener, new_protocol)
            failures = 0
        except OSError as error:
            failures += 1
            if failures % _FAILURES_BEFORE_A_PAUSE == 0:  # The system's trouble, not a client's.
                if failures == _FAILURES_BEFORE_A_PAUSE:
                    log.warning("Cannot accept connections, and will keep trying: %s", error)
                await asyncio.sleep(_PAUSE_S)


async def _accept(listener: socket.socket, new_protocol: Callable[[], asyncio.Protocol]) -> None:
    loop = asyncio.get_running_loop()
    connection, _ = await loop.sock_accept(listener)
    try:
        await loop.connect_accepted_socket(new_protocol, connection)
    except OSError:
        connection.close()
        raise
