"""What a room has produced since the last commit, and writing that to its journal."""

from collections.abc import Iterable
from zlib import crc32

from msgspec import Raw

from playhall.game import Event, Fact, Json, PlayerId
from playhall.room.documents import Documents
from playhall.room.mode import Forms
from playhall.room.records import Erasure, RoundRecord
from playhall.room.state import State
from playhall.runtime.codec import JournalEntry, encode, encode_checkpoint, encode_compactly
from playhall.runtime.messages import NOTHING, Broadcast, Item, for_clients
from playhall.store.store import Journal, Write

ENTRIES_A_CHECKPOINT = 128
BYTES_A_CHECKPOINT = 256 * 1024  # So that a room's journal stays small and quick to read.
_CHECKPOINT_TO_ENTRIES = 8
"""A large checkpoint waits for entries of an eighth of its size, so small ones cost little."""


class Outbox:
    """A room's `Output`.

    Everything is encoded as it comes in. So what cannot be encoded raises within its own room's
    step, before any of that step is stored or shown.
    """

    __slots__ = (
        "command_ids",
        "deletes_room",
        "documents",
        "erased_replays",
        "facts",
        "is_filtered",
        "items",
        "records",
        "replays",
    )

    def __init__(self) -> None:
        # To store:
        self.facts: list[Raw] = []
        self.command_ids: list[int] = []
        """Of the commands that caused these facts."""
        self.is_filtered = False
        self.records: list[tuple[int, bytes]] = []
        self.replays: list[tuple[str, bytes]] = []
        self.documents = Documents()
        self.erased_replays: list[str] | None = None
        """A list, even an empty one, if the room's earlier entries are to be erased."""
        self.deletes_room = False
        # To show, once those are stored:
        self.items: list[Item] = []

    def emit(self, fact: Fact, seq: int, forms: Forms | None = None) -> None:
        self.facts.append(Raw(encode(fact)))
        if isinstance(fact, Event):
            self.items.append(Broadcast.of(fact, seq, forms))
            self.is_filtered |= forms is not None

    def tell(self, news: Json, only: Iterable[PlayerId] | None = None) -> None:
        message = for_clients(news)
        if only is None:
            self.items.append(Broadcast(message))
        else:
            self.items.append(Broadcast(NOTHING, dict.fromkeys(only, message)))

    def tell_each(self, forms: Forms) -> None:
        self.items.append(Broadcast.of_forms(forms))

    def keep(self, record: RoundRecord, replay: Json) -> None:
        self.records.append((record.round, encode_compactly(record)))
        self.replays.append((record.replay, bytes(for_clients(replay))))

    def erase(self, erasure: Erasure) -> None:
        self.records += erasure.records
        self.erased_replays = [*(self.erased_replays or ()), *erasure.replays]

    def delete_room(self) -> None:
        self.deletes_room = True


class JournalWriter:
    __slots__ = (
        "_bytes",
        "_code",
        "_entries",
        "_game",
        "_lasts",
        "_position",
        "_state",
        "checkpoint_bytes",
    )

    def __init__(self, code: str, state: State, stored: Journal | None) -> None:
        """A room that has no stored journal is new, and its first write holds a checkpoint."""
        self._code = code
        self._state = state
        self._game = state.game_name
        self._lasts = state.mode.last_played() is not None
        """These two are as they were at the last write."""
        self._position = stored.position if stored else 0
        self.checkpoint_bytes = len(stored.checkpoint) if stored else 0
        # Since the last checkpoint:
        self._entries = len(stored.entries) if stored else ENTRIES_A_CHECKPOINT
        self._bytes = sum(map(len, stored.entries)) if stored else 0

    def next_write(self, outbox: Outbox, now: int) -> Write:
        """Take from the outbox all that is to be stored."""
        if not outbox.facts:
            return Write(self._code, self._position)
        state = self._state
        entry = encode_compactly(
            JournalEntry(
                now, state.seq, outbox.command_ids, outbox.facts, self._game, outbox.is_filtered
            )
        )
        self._game = state.game_name
        self._position += 1
        write = Write(self._code, self._position, entry, played=state.mode.last_played())
        outbox.facts, outbox.command_ids, outbox.is_filtered = [], [], False
        if outbox.records:
            write.records, write.replays = outbox.records, outbox.replays
            outbox.records, outbox.replays = [], []
        write.documents = outbox.documents.take_unstored()
        if outbox.erased_replays is not None:
            write.erases, write.erased_replays = True, outbox.erased_replays
            outbox.erased_replays = None
        stops_lasting, self._lasts = self._lasts and not write.played, bool(write.played)
        self._entries += 1
        self._bytes += len(entry)
        worth_it = self._bytes * _CHECKPOINT_TO_ENTRIES >= self.checkpoint_bytes
        is_due = self._entries >= ENTRIES_A_CHECKPOINT and worth_it
        if is_due or write.erases or stops_lasting or self._bytes >= BYTES_A_CHECKPOINT:
            write.checkpoint = encode_checkpoint(state)
            self.checkpoint_bytes = len(write.checkpoint)
            self._entries = _head_start(self._code) if self._position == 1 else 0
            self._bytes = 0
        return write


def _head_start(code: str) -> int:
    """Without one, rooms that begin together write their checkpoints together, and all wait."""
    return crc32(code.encode()) % (ENTRIES_A_CHECKPOINT // 2)
