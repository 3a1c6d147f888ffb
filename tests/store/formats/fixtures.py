"""What earlier commits have stored. Each folder here was made by `write.py`, and never changes."""

import gzip
import json
from pathlib import Path

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/hall.sqlite3.gz"))


def read(release, name):
    data = gzip.decompress((release / f"{name}.gz").read_bytes())
    return json.loads(data) if name.endswith(".json") else data


def lost(now, then, path=""):
    """Where something that was there is missing or changed. A later release may add fields."""
    if isinstance(then, dict) and isinstance(now, dict):
        for name, value in then.items():
            yield from (
                lost(now[name], value, f"{path}.{name}") if name in now else [f"{path}.{name}"]
            )
    elif isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        for index, pair in enumerate(zip(now, then, strict=True)):
            yield from lost(*pair, f"{path}[{index}]")
    elif now != then:
        yield path
