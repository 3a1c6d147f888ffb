"""How long `playhall league` takes over a class's files: `python -m bench.league`.

The entries are the starter Dude and the twelve ready-made builds, each with numbers of its own. It
exits with 1 if one is left out, or if the full size takes more than five minutes.
"""

import argparse
import json
import subprocess
import sys
import time
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from playhall.games.dudes.classes.roster import BUILT_IN

STARTER = Path(__file__).parents[1] / "examples/dudes/starter.py"
ENTRIES, RUNS, MOST_SECONDS = 30, 1000, 300

_BUILD = """from {module} import {kind}
from playhall.dudes import follow

BUILD = {kind}.builds[{build}]


class Entry({kind}):
    title = BUILD.title
    max_health = {kind}.max_health + {more_health}
    repertoire = tuple(effect for effect in {kind}.pool if effect.name in BUILD.loadout)
    default_tactics = None

    def choose_effect(self, target):
        return follow(BUILD.tactics, self, target)
"""


def write_entries(folder: Path, count: int) -> None:
    builds = [(kind, number) for number in range(3) for kind in BUILT_IN]
    (folder / STARTER.name).write_bytes(STARTER.read_bytes())
    for number, (kind, build) in zip(range(1, count), cycle(builds)):
        more = (number - 1) // len(builds)
        text = _BUILD.format(
            module=kind.__module__, kind=kind.__name__, build=build, more_health=more
        )
        (folder / f"entry_{number:02}.py").write_text(text, encoding="utf-8")


def main(entries: int, runs: int, workers: int) -> bool:
    with TemporaryDirectory() as folder:
        write_entries(Path(folder), entries)
        command = [sys.executable, "-m", "playhall", "league", folder, "--seed=1", "--json"]
        began = time.monotonic()
        output = subprocess.check_output([*command, f"--runs={runs}", f"--workers={workers}"])
        seconds = time.monotonic() - began
    league = json.loads(output)
    duels = sum(sum(row["counts"].values()) for row in league["table"]) // 2
    print(f"{len(league['table'])} entries, {duels:,} duels, {workers} workers: {seconds:.0f} s")
    for each in league["left_out"]:
        print(f"Left out: {each['file']}: {each['reason']}")
    return not league["left_out"] and ((entries, runs) != (ENTRIES, RUNS) or seconds < MOST_SECONDS)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entries", type=int, default=ENTRIES)
    parser.add_argument("--runs", type=int, default=RUNS)
    parser.add_argument("--workers", type=int, default=2)
    sys.exit(not main(**vars(parser.parse_args())))
