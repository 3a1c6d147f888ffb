"""Files as students write them, and the command that ranks them."""

import json
import re
from pathlib import Path
from textwrap import dedent, indent

from playhall.cli import main

EXAMPLES = Path(__file__).parents[2] / "examples"

_DUDE = """import sys, os, random, time
from playhall.dudes import Dude, Effect, TimedEffect
{top}

class Hit(TimedEffect):
    cost = 2

    def on_hit(self, target):
        target.health -= 4
{effect}

class Hero(Dude):
    max_health = 30
    accuracy = 6
    armor = 12
    max_action_points = 8
    regeneration = 3
    repertoire = (Hit,)

    def choose_effect(self, target):
{choose}
        return Hit()
{body}
"""


def dude(top="", effect="", choose="", body="", hit=""):
    """A plain Dude's file, with more lines in these places."""
    if hit:
        effect = f"def on_hit(self, target):\n{indent(dedent(hit), '    ')}\n{effect}"
    parts = {"top": (top, 0), "effect": (effect, 4), "choose": (choose, 8), "body": (body, 4)}
    return _DUDE.format(**{at: indent(dedent(it), " " * n) for at, (it, n) in parts.items()})


def write(folder, files):
    folder.mkdir(exist_ok=True)
    for name, text in files.items():
        (folder / f"{name}.py").write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def league(capsys, folder, *flags):
    assert main(["league", str(folder), "--json", "--seed=1", *map(str, flags)]) == 0
    return json.loads(capsys.readouterr().out)


def reasons(result):
    return {each["file"].removesuffix(".py"): each["reason"] for each in result["left_out"]}


def assert_told(reason, text, words):
    """The reason has these words, and the line that the file marks with `# here`."""
    assert words in reason
    lines = text.split("\n") if isinstance(text, str) else []
    for number in (at for at, line in enumerate(lines, 1) if "# here" in line):
        assert re.match(rf"Line {number}: ", reason), reason
