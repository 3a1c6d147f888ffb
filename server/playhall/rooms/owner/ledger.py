"""Turning what a room has done since the last commit into the next write."""

from playhall.rooms import codec
from playhall.rooms.rules import quick, views
from playhall.rooms.rules.room import Room
from playhall.store.store import LISTED_MS, Journal, Listing, Write

ENTRIES_A_CHECKPOINT = 128
BYTES_A_CHECKPOINT = 256 * 1024  # So that a room's journal stays small and quick to read.


class Ledger:
    def __init__(self, code: str, room: Room, journal: Journal | None) -> None:
        self._code = code
        self._room = room
        self._position = journal.position if journal else 0
        # Since the last checkpoint:
        self._entries = len(journal.entries) if journal else ENTRIES_A_CHECKPOINT
        self._bytes = sum(map(len, journal.entries)) if journal else 0
        self._listing: Listing | None = None
        self._listed_at = 0
        self.tickets: list[int] = []
        """Of the commands that caused the facts of the next entry."""
        self.unbilled = 0
        """Bytes stored that have not been counted against any host's address."""

    def next_write(self) -> Write:
        room = self._room
        write = Write(self._code, self._position)
        if room.journal:
            write.position = self._position = self._position + 1
            write.entry = codec.entry(room.now, room.state.seq, self.tickets, room.journal)
            write.replays = room.replays
            room.journal, room.replays, self.tickets = [], [], []
            self._entries += 1
            self._bytes += len(write.entry)
            self.unbilled += len(write.entry)
            if self._entries >= ENTRIES_A_CHECKPOINT or self._bytes >= BYTES_A_CHECKPOINT:
                write.checkpoint = codec.encode(room.state)
                self._entries = self._bytes = 0
        if room.state.settings.public or self._listing:
            self._list(write)
        return write

    def listing_is_fading(self, now: int) -> bool:
        return self._listing is not None and now > self._listed_at + LISTED_MS // 3

    def _list(self, write: Write) -> None:
        listing = self._present_listing()
        first = not self._listed_at  # An owner that died may have left one behind.
        if first or listing != self._listing or self.listing_is_fading(self._room.now):
            write.listing, write.unlist = listing, listing is None
            self._listing, self._listed_at = listing, self._room.now

    def _present_listing(self) -> Listing | None:
        room, state = self._room, self._room.state
        if not state.settings.public or not room.online_humans():
            return None
        return Listing(
            room=self._code,
            game=views.name_of(state.game),
            phase=state.phase,
            players=len(state.seats),
            spectators=room.crowd.size,
            seats=state.capacity,
            locked=state.settings.locked,
            waiting=quick.is_waiting(room),
        )
