"""Writing a room's journal: an entry for each commit, and now and then a checkpoint."""

from playhall.game import tag_of
from playhall.room.state import State
from playhall.runtime.codec import Entry, encode_checkpoint, encode_entry
from playhall.runtime.outbox import Outbox
from playhall.store.store import FORMAT, Journal, Write

ENTRIES_A_CHECKPOINT = 128
BYTES_A_CHECKPOINT = 256 * 1024  # So that a room's journal stays small and quick to read.
_CHECKPOINT_TO_ENTRIES = 8
"""A large checkpoint waits for entries of an eighth of its size, so small ones cost little."""


class JournalWriter:
    __slots__ = (
        "_bytes",
        "_checkpoint_bytes",
        "_code",
        "_entries",
        "_format",
        "_game",
        "_position",
        "_state",
    )

    def __init__(self, code: str, state: State, stored: Journal | None) -> None:
        """A room that has no stored journal is new, and its first write holds a checkpoint."""
        self._code = code
        self._state = state
        self._format = FORMAT
        self._game = state.game
        """As it was at the last write."""
        self._position = stored.position if stored else 0
        self._checkpoint_bytes = len(stored.checkpoint) if stored else 0
        # Since the last checkpoint:
        self._entries = len(stored.entries) if stored else ENTRIES_A_CHECKPOINT
        self._bytes = sum(map(len, stored.entries)) if stored else 0

    def next_write(self, outbox: Outbox, now: int) -> Write:
        """Take from the outbox all that is to be stored."""
        if not outbox.facts:
            return Write(self._code, self._position)
        state, game = self._state, tag_of(self._game)
        entry = encode_entry(
            Entry(now, state.seq, outbox.command_ids, outbox.facts, game, self._format)
        )
        self._game = state.game
        self._position += 1
        write = Write(self._code, self._position, entry, replays=outbox.replays)
        write.played = state.club.played_at if state.club else None
        outbox.facts, outbox.command_ids, outbox.replays = [], [], []
        self._entries += 1
        self._bytes += len(entry)
        worth_it = self._bytes * _CHECKPOINT_TO_ENTRIES >= self._checkpoint_bytes
        if (
            self._entries >= ENTRIES_A_CHECKPOINT and worth_it
        ) or self._bytes >= BYTES_A_CHECKPOINT:
            write.checkpoint = encode_checkpoint(state)
            self._checkpoint_bytes = len(write.checkpoint)
            self._entries = self._bytes = 0
        return write
