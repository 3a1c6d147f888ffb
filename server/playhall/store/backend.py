"""From the text of `--store` to the parts that work there."""

from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path

from playhall.store.coordination import Bus, Locks
from playhall.store.memory import MemoryStore
from playhall.store.sqlite.store import SqliteStore
from playhall.store.store import Store, StoreError


@dataclass(frozen=True)
class Backend:
    store: Store
    bus: Bus = field(default_factory=Bus)
    locks: Locks = field(default_factory=Locks)
    place: str = field(default="memory", repr=False)  # It may hold a password.


def choose_backend(place: str, keep_ms: int, keep_club_ms: int | None = None) -> Backend:
    if place == "memory":
        return Backend(MemoryStore(keep_ms, keep_club_ms))
    if "://" not in place:
        return Backend(SqliteStore(Path(place).expanduser(), keep_ms, keep_club_ms), place=place)
    require_redis()
    from playhall.store.redis import connection, coordination, store

    shared = connection.RedisConnection(place)
    redis_bus = coordination.RedisBus(place, shared, keep_ms)
    redis_store = store.RedisStore(shared, redis_bus.live_epoch, keep_ms, keep_club_ms)
    return Backend(redis_store, redis_bus, coordination.RedisLocks(shared), place)


async def require_fit(place: str, allow_lossy_redis: bool) -> None:
    """Call this before upgrading a hall, so that a node which refuses it leaves it as it was."""
    if "://" in place:
        require_redis()
        from playhall.store.redis import health

        await health.require_fit(place, allow_lossy_redis)


def require_redis() -> None:
    """Call this before importing from `store.redis`, whose library is an optional extra."""
    if find_spec("redis") is None:
        raise StoreError("A Redis store needs Playhall's extra: pip install '.[redis]'")
