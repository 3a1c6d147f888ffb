"""Upgrading rooms and replays one at a time, whichever store they are read from."""

import logging
import time
from collections.abc import Callable, Iterator

from msgspec.structs import replace

from playhall.migration.replays import upgrade_replay
from playhall.migration.rooms import upgrade_room
from playhall.store.contents import Copy, ReplayCopy, RoomCopy, Source

log = logging.getLogger("playhall.migration")

ReadReplay = Callable[[str], bytes | None]

_UP_TO_DATE = b'{"format":2,'
_REPORT_EVERY_S = 2


def upgrade_copy(copy: Copy, replay: ReadReplay) -> Copy:
    """Gives the same object if it is up to date, or damaged."""
    try:
        if isinstance(copy, ReplayCopy):
            body = upgrade_replay(copy.body)
            return copy if body == copy.body else ReplayCopy(copy.name, body)
        if copy.journal.checkpoint.startswith(_UP_TO_DATE):
            return copy
        checkpoint, records = upgrade_room(copy.journal.checkpoint, copy.journal.entries, replay)
    except ValueError as error:
        what = f"Room {copy.code}" if isinstance(copy, RoomCopy) else f"Replay {copy.name}"
        log.error("%s is damaged, and is left as it was: %r", what, error)
        return copy
    journal = replace(copy.journal, checkpoint=checkpoint, entries=[])
    # Of two records for one round the later counts, as it does in a store.
    return replace(copy, journal=journal, older=[], records=sorted(dict(records).items()))


def changes(source: Source, replay: ReadReplay) -> Iterator[Copy]:
    """All that the upgrade changes in a hall, with its progress in the log."""
    total, reported = source.count(), time.monotonic()
    for done, copy in enumerate(source.copies()):
        if time.monotonic() > reported + _REPORT_EVERY_S:
            log.info("Upgrading: %d of %d rooms and replays", done, total)
            reported = time.monotonic()
        if (new := upgrade_copy(copy, replay)) is not copy:
            yield new
