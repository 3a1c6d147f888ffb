"""Which viewers a room has on which node, and from that who is online."""

from collections.abc import Container

from playhall.game import PlayerId, Refusal
from playhall.room.room import Room

Viewers = dict[int, PlayerId | None]


class Presence:
    def __init__(self, room: Room) -> None:
        self._room = room
        self.nodes: dict[str, Viewers] = {}
        self._connections: dict[PlayerId, int] = {}

    def seat_of(self, node: str, viewer: int) -> PlayerId | None:
        """`None` for a spectator, and a refusal for someone who has gone."""
        try:
            return self.nodes[node][viewer]
        except KeyError:
            raise Refusal("not_in_room", "You are no longer in this room.") from None

    def attach(self, node: str, viewers: Viewers) -> None:
        # Counting the new before the old keeps those who stay from flickering offline.
        for player in viewers.values():
            self._count(player, +1)
        self.detach(node, staying=viewers)
        self.nodes[node] = viewers

    def detach(self, node: str, staying: Container[int] = ()) -> None:
        for viewer, player in self.nodes.pop(node, {}).items():
            self._count(player, -1)
            if viewer not in staying:
                self._room.spectators.withdraw((node, viewer))

    def arrive(self, node: str, viewer: int, player: PlayerId | None) -> None:
        self._count(player, +1)
        self.depart(node, viewer)
        self.nodes[node][viewer] = player
        self._room.spectators.repeat_poll(self._room.state.round, self._room.now)

    def depart(self, node: str, viewer: int) -> None:
        if viewer in self.nodes.get(node, ()):
            self._count(self.nodes[node].pop(viewer), -1)
            self._room.spectators.withdraw((node, viewer))

    def _count(self, player: PlayerId | None, change: int) -> None:
        if player is None:
            self._room.spectators.grow(change)
            return
        if count := self._connections.pop(player, 0) + change:
            self._connections[player] = count
        self._room.set_online(player, count > 0)
