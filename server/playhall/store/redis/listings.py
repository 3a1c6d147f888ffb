"""The public rooms: a sorted set for their order, and a hash for what is shown."""

import msgspec

from playhall import clock
from playhall.store.redis import keyspace
from playhall.store.redis.connection import RedisCommand, RedisConnection
from playhall.store.store import LISTED_MS, Listing

_WAITING = 10**14  # Added to the time of a waiting room's listing, which puts it first.


def add(listing: Listing) -> list[RedisCommand]:
    return [
        ("HSET", keyspace.LISTINGS, listing.room, msgspec.json.encode(listing)),
        ("ZADD", keyspace.LISTED, clock.now() + listing.waiting * _WAITING, listing.room),
    ]


def remove(*rooms: str | bytes) -> list[RedisCommand]:
    return [("ZREM", keyspace.LISTED, *rooms), ("HDEL", keyspace.LISTINGS, *rooms)]


async def read(redis: RedisConnection, most: int) -> list[Listing]:
    since = clock.now() - LISTED_MS
    waiting, others = await redis.run(
        ("ZREVRANGEBYSCORE", keyspace.LISTED, "+inf", _WAITING + since, "LIMIT", 0, most),
        ("ZREVRANGEBYSCORE", keyspace.LISTED, _WAITING, since, "LIMIT", 0, most),
    )
    rooms = (waiting + others)[:most]
    bodies = await redis.one(("HMGET", keyspace.LISTINGS, *rooms)) if rooms else []
    return [msgspec.json.decode(body, type=Listing) for body in bodies if body]


async def sweep(redis: RedisConnection) -> None:
    since = clock.now() - LISTED_MS
    waiting, others = await redis.run(
        ("ZRANGEBYSCORE", keyspace.LISTED, _WAITING, _WAITING + since),
        ("ZRANGEBYSCORE", keyspace.LISTED, 0, since),
    )
    if waiting or others:
        await redis.run(*remove(*waiting, *others))
