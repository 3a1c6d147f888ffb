"""Working out what deleting a player does to a room's stored records."""

import asyncio

import msgspec

from playhall.game import PlayerId
from playhall.room.records import Erasure, RoundRecord
from playhall.runtime.codec import encode_compactly
from playhall.store.store import Store

_AT_ONCE = 200


async def erasure_of(store: Store, room: str, player: PlayerId | None) -> Erasure:
    erasure, before = Erasure([], []), None
    while some := await store.records(room, before, _AT_ONCE):
        await asyncio.to_thread(extend, erasure, some, player)
        before = some[-1][0]
    return erasure


def extend(erasure: Erasure, stored: list[tuple[int, bytes]], player: PlayerId | None) -> None:
    for number, body in stored:
        record = msgspec.json.decode(body, type=RoundRecord)
        if record.replay:
            erasure.replays.append(record.replay)
        if (changed := record.without(player)) != record:
            erasure.records.append((number, encode_compactly(changed)))
