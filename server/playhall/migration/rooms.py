"""A room and a replay of format 1, as format 2 has them."""

from collections.abc import Callable, Sequence
from functools import cache

import orjson

from playhall.games.registry import GAMES
from playhall.room.games import Games
from playhall.runtime.codec import Codec, encode_checkpoint


def upgrade_room(
    checkpoint: bytes, entries: Sequence[bytes], replay: Callable[[str], bytes | None]
) -> tuple[bytes, list[tuple[int, bytes]]]:
    """One checkpoint that holds the entries too, and the records. `ValueError` if damaged."""
    state = _codec().restore(checkpoint, entries)
    names = enumerate(state.replays, start=1)
    records = [(number, orjson.dumps({"replay": name})) for number, name in names if replay(name)]
    return encode_checkpoint(state), records


def upgrade_replay(body: bytes) -> bytes:
    """The same bytes if nothing changes. `ValueError` if damaged."""
    orjson.loads(body)
    return body


@cache
def _codec() -> Codec:
    return Codec(Games(GAMES))
