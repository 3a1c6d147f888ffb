"""This node's proxies: one for each room in which it has a viewer, or someone on the way in."""

from collections.abc import Callable, Iterator

from playhall.cluster.audience import Audience, Framer
from playhall.cluster.proxy import RoomProxy
from playhall.cluster.router import Router
from playhall.runtime.messages import Batch, Moved
from playhall.runtime.registry import RoomRegistry

_AFTER_MOVED_S = 0.05  # The node that the store names may still be waking the room.


class RoomProxies:
    def __init__(
        self, router: Router, registry: RoomRegistry, is_stalled: Callable[[], bool], frame: Framer
    ) -> None:
        self._router = router
        self._registry = registry
        self._is_stalled = is_stalled
        self._frame = frame
        self._by_code: dict[str, RoomProxy] = {}

    def __iter__(self) -> Iterator[RoomProxy]:
        return iter(list(self._by_code.values()))

    def of(self, code: str) -> RoomProxy:
        if code not in self._by_code:
            self._by_code[code] = RoomProxy(
                code,
                Audience(self._frame),
                self._router,
                self._registry,
                is_stalled=self._is_stalled,
                on_close=self._by_code.pop,
            )
        return self._by_code[code]

    def deliver(self, message: Batch | Moved) -> None:
        proxy = self._by_code.get(message.room)
        if proxy is None or proxy.owner != message.node:
            return  # An earlier owner's messages may still be arriving.
        if isinstance(message, Batch):
            proxy.receive(message.items)
        else:
            proxy.attach(after=_AFTER_MOVED_S)
