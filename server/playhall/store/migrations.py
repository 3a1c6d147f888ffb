"""The version of all that is stored, and the steps from each version to the next.

The format is the SQLite tables, the Redis keys, and the tag and field names of every fact, game
and room state. A new field with a default, or a new fact, keeps the version. For any other
change, append a `Migration` to `MIGRATIONS`, which raises the version by one.

Tables are migrated when the file is opened. Checkpoints and entries each carry their own version
and are migrated when they are read, so an upgrade takes no longer for a large hall.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import msgspec
from msgspec import Raw

Change = Callable[[dict[str, Any]], None]
"""Changes a stored JSON object in place."""


@dataclass(frozen=True, kw_only=True)
class Migration:
    sql: str = ""
    checkpoint: Change | None = None
    """A checkpoint holds facts too, such as its chat and the events of the round in play."""
    fact: Change | None = None


MIGRATIONS: list[Migration] = []
"""The first leads from format 1 to format 2."""


def present_format() -> int:
    return 1 + len(MIGRATIONS)


def since(version: int) -> list[Migration]:
    if not 1 <= version <= present_format():
        raise ValueError(f"format {version} is from a newer version of Playhall")
    return MIGRATIONS[version - 1 :]


def upgrade_checkpoint(data: bytes, version: int) -> bytes | Raw:
    return _changed(data, [step.checkpoint for step in since(version) if step.checkpoint])


def upgrade_fact(data: Raw, version: int) -> bytes | Raw:
    return _changed(data, [step.fact for step in since(version) if step.fact])


def _changed(data: bytes | Raw, changes: list[Change]) -> bytes | Raw:
    if not changes:
        return data
    stored = msgspec.json.decode(data)
    for change in changes:
        change(stored)
    return msgspec.json.encode(stored)
