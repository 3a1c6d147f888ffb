"""A store with no server around it."""

from contextlib import asynccontextmanager

from playhall.server import DAY_MS
from playhall.store.backend import choose_backend


@asynccontextmanager
async def opened(place, keep_ms=DAY_MS, keep_club_ms=None):
    backend = choose_backend(str(place), keep_ms, keep_club_ms)
    await backend.store.open()
    try:
        await backend.store.begin_epoch()
        await backend.bus.join(print)
        yield backend.store
    finally:
        await backend.bus.close(b"")
        await backend.store.close()


async def contents(store):
    """Each room's checkpoint, later entries, position, history, records and documents."""
    found = {}
    for room in await store.rooms():
        journal, history = await store.claim(room.code), await store.history(room.code)
        records = await store.records(room.code, None, 10_000)
        documents = [each async for each in store.documents(room.code)]
        kept = history, records, documents
        found[room.code] = journal.checkpoint, journal.entries, journal.position, *kept
    return found
