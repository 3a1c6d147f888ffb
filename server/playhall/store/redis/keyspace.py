"""The names in Redis, which are part of the stored format.

Keys that one script touches share a hash tag.
"""

FORMAT = "playhall:format"
NODES = "playhall:{nodes}"
LISTED = "playhall:{listings}:order"
LISTINGS = "playhall:{listings}:rooms"


def room(code: str) -> tuple[str, str]:
    """A room's hash, with its lease and checkpoint, and its stream of entries."""
    return f"playhall:{{{code}}}:room", f"playhall:{{{code}}}:journal"


def last_beat(node: str) -> str:
    return f"playhall:{{nodes}}:{node}"


def channel(node: str) -> str:
    return f"playhall:letters:{node}"


def replay(name: str) -> str:
    return f"playhall:replay:{name}"


def lock(name: str) -> str:
    return f"playhall:turn:{name}"
