"""What earlier commits have stored. Each folder here was made by `write.py`, and never changes."""

import gzip
import json
from pathlib import Path

from tests.support.http import get

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/hall.sqlite3.gz"))


def has(release, name):
    return (release / f"{name}.gz").exists()


def read(release, name):
    data = gzip.decompress((release / f"{name}.gz").read_bytes())
    return json.loads(data) if name.endswith(".json") else data


def format_of(release):
    return read(release, "about.json").get("format", 1) if has(release, "about.json") else 1


IN_FORMAT_1 = [release for release in RELEASES if format_of(release) == 1]


async def history(server, players, *, club):
    """What a room tells of its past. The first player is its host."""

    async def ask(player, command):
        return {name: value for name, value in (await player.send(command)).items() if name != "id"}

    report = await ask(players[0], "report")
    names = [each["replay"] for each in report["rounds"] if "replay" in each]
    replays = {name: (await get(server.url, f"/api/replays/{name}")).json() for name in names}
    told = {"report": report, "replays": replays}
    if club:
        told["calendars"] = {player.you: await ask(player, "calendar") for player in players}
    return told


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
