"""A room's viewers on this node, and showing each of them its own form of what happens."""

import asyncio
from collections.abc import Callable, Collection
from itertools import islice
from typing import Protocol

from msgspec import Raw

from playhall.game import PlayerId
from playhall.room.tick import SPECTATORS
from playhall.runtime.messages import NOTHING, Broadcast, Welcome

WRITES_AT_ONCE = 128

Framer = Callable[[Raw], bytes]
"""Makes of a message's JSON the bytes that any viewer's connection can send as they are."""


class Viewer(Protocol):
    """A connection, as rooms see it."""

    id: int
    payer: str
    """Whom its costs are counted against."""

    def pay(self, size: int) -> None: ...

    helped: bool
    """Whether it came by a host's link."""

    def queue(self, frames: bytes) -> None:
        """Keep these for the next write."""

    def write(self, frames: bytes) -> None:
        """Send all that is queued, and then these."""

    def welcome(self, welcome: Welcome) -> None:
        """Queue the room's state. The viewer is in the room from here on."""

    def has_token(self, digests: Collection[str]) -> bool: ...

    def dismiss(self) -> None:
        """The viewer's seat is gone, so it is in no room."""

    def reconnect(self) -> None:
        """The viewer cannot be kept up to date, and must come again."""


class Audience:
    """Gathers the messages of one batch, each form framed once, and then writes them out."""

    __slots__ = ("_frame", "_own", "_public", "_unflushed", "members")

    def __init__(self, frame: Framer) -> None:
        self.members: dict[Viewer, PlayerId | None] = {}
        self._frame = frame
        self._public: list[bytes] = []
        self._own: dict[PlayerId | None, list[bytes]] = {}
        """The frames of those players for whom they are not the public ones."""
        self._unflushed: dict[Viewer, None] = {}

    def show(self, broadcast: Broadcast) -> None:
        if broadcast.public == NOTHING:
            for player, message in broadcast.private.items():
                seat = None if player == SPECTATORS else player
                self._own.setdefault(seat, self._public[:]).append(self._frame(message))
            return
        public = self._frame(broadcast.public)
        for frames in self._own.values():
            frames.append(public)
        self._public.append(public)
        for player, message in broadcast.private.items():
            self._own.setdefault(player, self._public[:])[-1] = self._frame(message)

    def admit(self, viewer: Viewer, welcome: Welcome) -> None:
        self._queue_all()
        self.members[viewer] = welcome.you
        viewer.welcome(welcome)

    def viewers_of(self, player: PlayerId) -> list[Viewer]:
        """This player's viewers, who have now been given all that they will get."""
        self._queue_all()
        return [viewer for viewer, seat in self.members.items() if seat == player]

    def flush(self, answered: Collection[Viewer]) -> None:
        """Write to each viewer once. Those who are about to get a reply get it all with that."""
        if len(self.members if self._public else self._own) > WRITES_AT_ONCE:
            self._queue_all()
        elif self._public and not (self._own or answered):
            public, self._public = b"".join(self._public), []
            for viewer in self.members:
                viewer.write(public)
        elif self._public or self._own:
            concerned = self._concerned()
            public, own = self._take()
            for viewer, player in concerned.items():
                if viewer in answered:
                    viewer.queue(own.get(player, public))
                else:
                    viewer.write(own.get(player, public))

    def _concerned(self) -> dict[Viewer, PlayerId | None]:
        if self._public:
            return self.members
        own = self._own
        return {viewer: player for viewer, player in self.members.items() if player in own}

    def _take(self) -> tuple[bytes, dict[PlayerId | None, bytes]]:
        public = b"".join(self._public)
        own = {player: b"".join(frames) for player, frames in self._own.items()}
        self._public, self._own = [], {}
        return public, own

    def _queue_all(self) -> None:
        """Leave the writing for later, and do it in parts, with other rooms served in between."""
        if self._public or self._own:
            concerned = self._concerned()
            public, own = self._take()
            for viewer, player in concerned.items():
                viewer.queue(own.get(player, public))
            if not self._unflushed:
                asyncio.get_running_loop().call_soon(self._flush_some)
            self._unflushed.update(dict.fromkeys(concerned))

    def _flush_some(self) -> None:
        for viewer in list(islice(self._unflushed, WRITES_AT_ONCE)):
            del self._unflushed[viewer]
            viewer.write(b"")
        if self._unflushed:
            asyncio.get_running_loop().call_soon(self._flush_some)
