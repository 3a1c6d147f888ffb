"""Whether a Redis takes writes, and whether it will keep them."""

import logging
import secrets
from contextlib import suppress

from playhall.store.redis import keyspace
from playhall.store.redis.connection import RedisConnection
from playhall.store.store import StoreError

log = logging.getLogger("playhall.store")

_PROBE_BYTES = 512 * 1024
_DURABLE = {
    "appendonly": "yes",
    "appendfsync": "always",
    "no-appendfsync-on-rewrite": "no",
    "maxmemory-policy": "noeviction",
}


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


async def require_fit(url: str, allow_lossy: bool) -> None:
    """Refuse a Redis that is too old, or may lose what it has acknowledged. This stores nothing."""
    redis = RedisConnection(url)
    try:
        await _require_new_enough(redis)
        advice = await _advice(redis)
    finally:
        await redis.close()
    if advice:
        risk = f"Redis at {redis.place} may lose moves that players have seen. {advice}"
        if not allow_lossy:
            raise StoreError(f"{risk}, or accept the risk with --allow-lossy-redis.")
        log.warning("%s.", risk)


async def _require_new_enough(redis: RedisConnection) -> None:
    """Trying the command works where `INFO` is denied, and whatever a fork calls its version."""
    await redis.one(("PING",))
    try:
        await redis.one(("PEXPIRE", keyspace.probe("version"), 1, "GT"))
    except StoreError as error:  # A node still starts on a Redis that takes no writes just now.
        if "wrong number of arguments" in str(error):
            message = f"Redis at {redis.place} is too old. Use Redis 7 or later, or Valkey."
            raise StoreError(message) from None


async def _advice(redis: RedisConnection) -> str:
    """What would make sure that it loses nothing."""
    found: dict[str, str] = {}
    with suppress(StoreError):  # A managed Redis often denies `CONFIG`, or hides some settings.
        words = [word.decode() for word in await redis.one(("CONFIG", "GET", *_DURABLE))]
        found = dict(zip(words[::2], words[1::2], strict=True))
    wrong = [f"{name} {right}" for name, right in _DURABLE.items() if found.get(name) != right]
    check = "" if len(found) == len(_DURABLE) else " and allow CONFIG GET to show that"
    return f"Set {', '.join(wrong)}{check}" if wrong else ""
