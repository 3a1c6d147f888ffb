"""How the nodes of a hall know of each other, exchange messages and take turns."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Collection
from contextlib import AbstractAsyncContextManager


class Bus:
    """The bus of a hall that has one node. Redis has a real one."""

    node = "local"
    """This node's name in the present epoch."""

    async def join(self, receive: Callable[[bytes], None]) -> None:
        """Take a name for a new epoch. Messages for this node go to `receive`."""

    async def leave(self) -> None:
        """End the epoch, if there is one, which frees this node's rooms."""

    async def close(self, last_message: bytes) -> None:
        """Leave for good, with a message to every other node. This never raises."""

    async def heartbeat(self) -> Collection[str]:
        """Tell the others that this node is alive, and name all the nodes that are."""
        return (self.node,)

    def send(self, node: str, message: bytes) -> None:
        """Messages keep their order for as long as both nodes' epochs last."""
        raise NotImplementedError("This hall has no other nodes.")


class Locks:
    """The locks of a hall that has one node. No safety may rest on them: Redis's can expire."""

    def __init__(self) -> None:
        self._locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    def hold(self, name: str) -> AbstractAsyncContextManager[object]:
        return self._locks[name]
