"""From the text of `--store` to a store."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from playhall.store.memory import MemoryStore
from playhall.store.sqlite.store import SqliteStore
from playhall.store.store import Store, StoreError

if TYPE_CHECKING:
    from playhall.store.redis.store import RedisStore


def choose_store(place: str, keep_ms: int) -> Store:
    if place == "memory":
        return MemoryStore(keep_ms)
    if "://" in place:
        return redis_store(place, keep_ms)
    return SqliteStore(Path(place).expanduser(), keep_ms)


def redis_store(url: str, keep_ms: int) -> RedisStore:
    try:
        from playhall.store.redis.store import RedisStore
    except ModuleNotFoundError as error:
        raise StoreError("A Redis store needs Playhall's extra: pip install '.[redis]'") from error
    return RedisStore(url, keep_ms)
