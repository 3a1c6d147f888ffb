"""Keeping a public room's place in the list on the home page."""

from playhall.room.room import Room
from playhall.store.store import LISTED_MS, Listing, Write


class ListingWriter:
    __slots__ = ("_room", "_written_at", "listing")

    def __init__(self, room: Room) -> None:
        self.listing: Listing | None = None
        """What the store was last told."""
        self._room = room
        self._written_at = 0

    def is_expiring(self, now: int) -> bool:
        return self.listing is not None and now > self._written_at + LISTED_MS // 3

    def add_to(self, write: Write) -> None:
        """Put the listing in the write, if it has changed or must be renewed."""
        listing, now = self._describe(write.room), self._room.now
        first = not self._written_at  # An owner that died may have left one behind.
        if first or listing != self.listing or self.is_expiring(now):
            write.listing, write.unlist = listing, listing is None
            self.listing, self._written_at = listing, now

    def _describe(self, code: str) -> Listing | None:
        room, state = self._room, self._room.state
        if not state.settings.is_listed or not room.online_humans():
            return None
        return Listing(
            room=code,
            game=state.game_name,
            phase=state.phase,
            players=len(state.players),
            spectators=room.spectators.size,
            seats=state.capacity,
            locked=state.settings.locked,
            waiting=room.is_waiting(),
            quick=state.mode.is_gathering(state),
        )
