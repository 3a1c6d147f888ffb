"""The public rooms: a sorted set for their order, and a hash for what is shown."""

import msgspec

from playhall import clock
from playhall.store.redis import keys
from playhall.store.redis.line import Line, Order
from playhall.store.store import LISTED_MS, Listing

_WAITING = 10**14  # Added to the time of a waiting room's listing, which puts it first.


def add(listing: Listing) -> list[Order]:
    return [
        ("HSET", keys.LISTINGS, listing.room, msgspec.json.encode(listing)),
        ("ZADD", keys.LISTED, clock.now() + listing.waiting * _WAITING, listing.room),
    ]


def remove(*rooms: str | bytes) -> list[Order]:
    return [("ZREM", keys.LISTED, *rooms), ("HDEL", keys.LISTINGS, *rooms)]


async def read(line: Line, most: int) -> list[Listing]:
    since = clock.now() - LISTED_MS
    waiting, others = await line.run(
        ("ZREVRANGEBYSCORE", keys.LISTED, "+inf", _WAITING + since, "LIMIT", 0, most),
        ("ZREVRANGEBYSCORE", keys.LISTED, _WAITING, since, "LIMIT", 0, most),
    )
    rooms = (waiting + others)[:most]
    bodies = await line.one(("HMGET", keys.LISTINGS, *rooms)) if rooms else []
    return [msgspec.json.decode(body, type=Listing) for body in bodies if body]


async def sweep(line: Line) -> None:
    since = clock.now() - LISTED_MS
    waiting, others = await line.run(
        ("ZRANGEBYSCORE", keys.LISTED, _WAITING, _WAITING + since),
        ("ZRANGEBYSCORE", keys.LISTED, 0, since),
    )
    if waiting or others:
        await line.run(*remove(*waiting, *others))
