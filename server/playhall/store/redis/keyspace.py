"""The names in Redis, which are part of the stored format.

Keys that one script touches share a hash tag.
"""

from typing import NamedTuple

FORMAT = "playhall:format"
NODES = "playhall:{nodes}"
BUILD = "playhall:{nodes}:build"
LISTED = "playhall:{listings}:order"
LISTINGS = "playhall:{listings}:rooms"
HALL_LOCK = "playhall:{nodes}:restore"
"""Keeps nodes out during a restore or an upgrade."""
RESTORED = "playhall:restored"
"""Is there until a node has given a restored hall's keys their expiry."""
HALF_RESTORED = b"restoring"
"""What `FORMAT` holds from a restore's first change to its last. No node starts on it."""

ROOMS = "playhall:{*}:room"
JOURNALS = "playhall:{*}:journal"
RECORDS = "playhall:{*}:records"
DOCUMENTS = "playhall:{*}:documents"
REPLAYS = "playhall:replay:*"
DRAFTS = "playhall:draft:*"
CONTENTS = (ROOMS, JOURNALS, RECORDS, DOCUMENTS, REPLAYS, DRAFTS)


class RoomKeys(NamedTuple):
    room: str
    """A hash, with the lease and the checkpoint."""
    journal: str
    """A stream of entries."""
    records: str
    """A sorted set, with the rounds as its scores."""
    documents: str
    """A sorted set of each one's key, a zero byte and its body, so that they are in order."""


def scan(cursor: bytes, pattern: str) -> tuple[str | bytes | int, ...]:
    return ("SCAN", cursor, "MATCH", pattern, "COUNT", 500)


def room(code: str) -> RoomKeys:
    start = f"playhall:{{{code}}}"
    return RoomKeys(f"{start}:room", f"{start}:journal", f"{start}:records", f"{start}:documents")


def draft(key: str) -> str:
    """Where a key's next value is put together."""
    return key.replace(":", ":draft:", 1)


def record_member(round_number: int, body: bytes) -> bytes:
    """With its round, because a set would keep only one of two equal bodies."""
    return b"%d %b" % (round_number, body)


def read_records(code: str, before: int | None, most: int) -> tuple[str | int, ...]:
    below = "+inf" if before is None else f"({before}"
    return ("ZREVRANGEBYSCORE", room(code).records, below, "-inf", "LIMIT", 0, most)


def records_in(members: list[bytes]) -> list[tuple[int, bytes]]:
    return [(int(number), body) for number, body in (each.split(b" ", 1) for each in members)]


def document_member(key: str, body: bytes) -> bytes:
    return b"%b\0%b" % (key.encode(), body)


def read_documents(code: str, prefix: str, after: str, most: int) -> tuple[str | bytes | int, ...]:
    first, beyond = max(prefix, after + "\x01").encode(), prefix.encode() + b"\xff"
    return ("ZRANGEBYLEX", room(code).documents, b"[" + first, b"(" + beyond, "LIMIT", 0, most)


def documents_in(members: list[bytes]) -> list[tuple[str, bytes]]:
    return [(key.decode(), body) for key, body in (each.split(b"\0", 1) for each in members)]


def code_in(key: bytes) -> str:
    return key.decode().removeprefix("playhall:{").removesuffix("}:room")


def last_beat(node: str) -> str:
    return f"playhall:{{nodes}}:{node}"


def channel(node: str) -> str:
    return f"playhall:letters:{node}"


def replay(name: str) -> str:
    return f"playhall:replay:{name}"


def replay_name_in(key: bytes) -> str:
    return key.decode().removeprefix(replay(""))


def probe(name: str) -> str:
    return f"playhall:probe:{name}"


def lock(name: str) -> str:
    return f"playhall:turn:{name}"
