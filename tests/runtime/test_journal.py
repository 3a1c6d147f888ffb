"""When a room writes a checkpoint."""

from collections import Counter
from itertools import pairwise

from playhall.room.facts import Readied
from playhall.runtime.journal import JournalWriter, Outbox
from tests.room.driver import RoomDriver


def checkpoints_of(code, state):
    """Their positions, in a new room's first 400 entries."""
    writer, outbox, writes = JournalWriter(code, state, None), Outbox(), []
    for _ in range(400):
        outbox.emit(Readied("p1", True), 1)
        writes.append(writer.next_write(outbox, 0))
    return [write.position for write in writes if write.checkpoint]


def test_rooms_that_begin_together_do_not_write_their_checkpoints_together():
    state = RoomDriver("wordle", "Aino").state
    rooms = [checkpoints_of(f"ROOM{number:02}", state) for number in range(100)]
    assert max(Counter(position for room in rooms for position in room[1:]).values()) < 10
    for first, second, *later in rooms:
        assert first == 1
        assert 64 < second - first <= 128
        assert {b - a for a, b in pairwise([second, *later])} == {128}
