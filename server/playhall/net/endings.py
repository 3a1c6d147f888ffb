"""Ending a connection so that the last words arrive, and a protocol so that its memory is freed."""

import asyncio

from websockets.server import ServerProtocol


def half_close(transport: asyncio.Transport) -> None:
    """Closing outright with unread data would reset the connection, and lose what was just sent."""
    try:
        if not transport.is_closing():
            transport.write_eof()
    except OSError:  # The peer has reset it already.
        transport.abort()


def discard(protocol: ServerProtocol) -> None:
    """A protocol is in cycles with its parser and its exceptions, which only a full collection of
    garbage would find. Emptying it frees them all now."""
    vars(protocol).clear()
