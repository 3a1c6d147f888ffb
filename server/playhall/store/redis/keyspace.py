"""The names in Redis, which are part of the stored format.

Keys that one script touches share a hash tag.
"""

FORMAT = "playhall:format"
NODES = "playhall:{nodes}"
LISTED = "playhall:{listings}:order"
LISTINGS = "playhall:{listings}:rooms"
RESTORE_LOCK = "playhall:{nodes}:restore"
RESTORED = "playhall:restored"
"""Is there until a node has given a restored hall's keys their expiry."""
HALF_RESTORED = b"restoring"
"""What `FORMAT` holds from a restore's first change to its last."""

ROOMS = "playhall:{*}:room"
JOURNALS = "playhall:{*}:journal"
REPLAYS = "playhall:replay:*"


def scan(cursor: bytes, pattern: str) -> tuple[str | bytes | int, ...]:
    return ("SCAN", cursor, "MATCH", pattern, "COUNT", 500)


def room(code: str) -> tuple[str, str]:
    """A room's hash, with its lease and checkpoint, and its stream of entries."""
    return f"playhall:{{{code}}}:room", f"playhall:{{{code}}}:journal"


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
