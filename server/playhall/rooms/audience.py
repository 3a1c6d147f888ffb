"""A room's viewers on this node, and showing each of them its own form of what happens."""

import asyncio
from collections.abc import Callable, Iterable
from itertools import islice
from typing import Protocol

from playhall.games.messages import Json, PlayerId
from playhall.rooms.letters import Say

WRITES_AT_ONCE = 128


class Viewer(Protocol):
    """A connection, as rooms see it."""

    id: int

    def queue(self, frames: bytes) -> None: ...

    def flush(self) -> None: ...

    def welcome(self, message: Json) -> None:
        """Queue the room's state. The viewer is in the room from here on."""

    def dismiss(self) -> None:
        """The viewer's seat is gone, so it is in no room."""

    def reconnect(self) -> None:
        """The viewer cannot be kept up to date, and must come again."""


class Audience:
    def __init__(self, frame: Callable[[Json], bytes]) -> None:
        self.members: dict[Viewer, PlayerId | None] = {}
        self._frame = frame
        self._shared: list[bytes] = []
        self._unflushed: dict[Viewer, None] = {}
        self._has_news = False

    def admit(self, viewer: Viewer, welcome: Json) -> None:
        self.share()
        self.members[viewer] = welcome["you"]
        viewer.welcome(welcome)

    def show(self, say: Say) -> None:
        """Each form is encoded once, however many get it."""
        self._has_news = True
        public = self._frame(say.message) if say.message else b""
        if not say.private:
            self._shared.append(public)
            return
        self.share()
        own = {player: self._frame(message) for player, message in say.private.items()}
        for viewer, player in self.members.items():
            viewer.queue(own.get(player or "", public))

    def share(self) -> None:
        """Queue what is the same for everyone, before anything that is not."""
        if self._shared:
            frames = b"".join(self._shared)
            self._shared.clear()
            for viewer in self.members:
                viewer.queue(frames)

    def seated_as(self, player: PlayerId) -> Iterable[Viewer]:
        return [viewer for viewer, seat in self.members.items() if seat == player]

    def flush(self) -> None:
        """Write to each viewer once. A crowd is served in parts, with other rooms in between."""
        if not self._has_news:
            return
        self._has_news = False
        if len(self.members) <= WRITES_AT_ONCE:
            for viewer in self.members:
                viewer.flush()
            return
        busy = bool(self._unflushed)
        self._unflushed.update(dict.fromkeys(self.members))
        if not busy:
            self._flush_some()

    def _flush_some(self) -> None:
        for viewer in list(islice(self._unflushed, WRITES_AT_ONCE)):
            del self._unflushed[viewer]
            viewer.flush()
        if self._unflushed:
            asyncio.get_running_loop().call_soon(self._flush_some)
