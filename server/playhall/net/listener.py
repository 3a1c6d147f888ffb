"""Binding the server's one socket."""

import errno
import os
import socket

BACKLOG = 4096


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
