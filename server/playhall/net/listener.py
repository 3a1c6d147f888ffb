"""The server's one socket: binding it, accepting from it, and how many connections fit."""

import asyncio
import errno
import logging
import os
import socket
import sys
from asyncio.proactor_events import BaseProactorEventLoop
from collections.abc import Callable
from contextlib import suppress

log = logging.getLogger("playhall.net")

BACKLOG = 4096
_FAILURES_BEFORE_A_PAUSE = 100
_PAUSE_S = 0.5

_KEPT_BACK = 48  # For the store, the word packs and the event loop.
_ENOUGH = 1 << 20


class CannotListen(Exception):
    """One line that tells the host why."""


def listen(host: str, port: int) -> socket.socket:
    """Bind one address only: with several, port 0 would give each another port."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE)
    except (OSError, UnicodeError):
        raise CannotListen(f"There is no address named {host!r}.") from None
    family, *_, address = min(found, key=lambda candidate: candidate[0] != socket.AF_INET)
    try:
        listener = socket.create_server(
            address, family=family, backlog=BACKLOG, dualstack_ipv6=host == "::"
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotListen(f"Port {port} is in use. Choose another with --port.") from None
        reason = os.strerror(error.errno or 0)
        raise CannotListen(f"Cannot listen on {host} port {port}: {reason}.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def url_of(listener: socket.socket) -> str:
    """Where a browser on this machine finds the server."""
    host, port, *_ = listener.getsockname()
    if host in ("0.0.0.0", "::"):
        host = "127.0.0.1"
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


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


def raise_descriptor_limit() -> None:
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS names no hard limit, yet refuses more than it has been set up for.
    for wanted in (_ENOUGH if hard == resource.RLIM_INFINITY else hard, 65_536, 10_240):
        if wanted > soft:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return


def most_sockets() -> int:
    """How many the system lets this process open."""
    if sys.platform == "win32":
        return _ENOUGH
    import resource

    soft, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return _ENOUGH if soft == resource.RLIM_INFINITY else max(soft - _KEPT_BACK, soft // 2)
