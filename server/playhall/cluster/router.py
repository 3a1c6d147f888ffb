"""Getting a node message to its handler: by a call on this node, and over the bus to another."""

import secrets
from collections.abc import Callable
from itertools import count
from typing import Any

from playhall.runtime.messages import NodeMessage, decode, encode
from playhall.store.coordination import Bus


class Router:
    def __init__(self, bus: Bus) -> None:
        self.node = bus.node
        """This node's name in the present epoch."""
        self.new_id = count(secrets.randbits(52)).__next__
        """Gives a number that no other command or viewer in the hall has."""
        self.handlers: dict[type, Callable[[Any], None]] = {}
        """For each type of node message."""
        self._bus = bus

    async def join(self) -> None:
        await self._bus.join(self._receive)
        self.node = self._bus.node

    def send(self, node: str, message: NodeMessage) -> None:
        if node == self.node:
            self.handlers[type(message)](message)
        else:
            self._bus.send(node, encode(message))

    def _receive(self, data: bytes) -> None:
        message = decode(data)
        self.handlers[type(message)](message)
