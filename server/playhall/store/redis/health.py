"""Whether a Redis takes writes, and whether it will keep them."""

import secrets
from contextlib import suppress

from playhall.store.redis import keyspace
from playhall.store.redis.connection import RedisConnection
from playhall.store.store import StoreError

_PROBE_BYTES = 512 * 1024


async def probe(redis: RedisConnection) -> None:
    """Raise a `StoreError` unless Redis has room for a busy commit.

    Closing a failed epoch's connections frees enough memory for a small write, and a node that
    trusted one would recover and fail for ever.
    """
    key = keyspace.probe(secrets.token_hex(6))
    await redis.run(
        ("SETRANGE", key, _PROBE_BYTES, "x"),
        ("PEXPIRE", key, 1000),
        ("SETRANGE", key, 0, "x"),  # Redis compares its memory with the limit before each command.
        ("DEL", key),
    )


async def risks(redis: RedisConnection) -> list[str]:
    """The ways in which this Redis may lose what it has acknowledged, as warnings."""
    config, info = await _config(redis), await _info(redis)
    found = []
    logs_writes = config.get("appendonly") or {"0": "no"}.get(info.get("aof_enabled", ""))
    if logs_writes == "no" or config.get("appendfsync", "always") != "always":
        found.append("Redis can lose moves unless appendonly is yes and appendfsync always")
    policy = config.get("maxmemory-policy") or info.get("maxmemory_policy")
    if policy not in (None, "noeviction"):
        found.append(
            f"Redis can evict rooms when it is full: maxmemory-policy is {policy}, not noeviction"
        )
    if "appendfsync" not in config:
        found.append(
            "Redis denies CONFIG, so its settings cannot be checked. It can lose moves unless "
            "appendonly is yes, appendfsync is always and maxmemory-policy is noeviction"
        )
    return found


async def _config(redis: RedisConnection) -> dict[str, str]:
    with suppress(StoreError):
        answers = await redis.run(("CONFIG", "GET", "append*"), ("CONFIG", "GET", "maxmemory-p*"))
        words = [word.decode(errors="replace") for answer in answers for word in answer]
        return dict(zip(words[::2], words[1::2], strict=True))
    return {}


async def _info(redis: RedisConnection) -> dict[str, str]:
    """A managed Redis that denies `CONFIG` mostly answers this."""
    with suppress(StoreError):
        lines = (await redis.one(("INFO",))).decode(errors="replace").splitlines()
        return dict(line.split(":", 1) for line in lines if ":" in line)
    return {}
