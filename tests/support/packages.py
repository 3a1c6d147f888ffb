"""Games in packages of their own, installed as far as Python can tell."""

import re
import sys
import tomllib
from contextlib import contextmanager
from unittest.mock import patch

from playhall.cli import main
from tests.docs.pages import text


def new_game(name, folder):
    assert main(["new-game", name, str(folder)]) == 0
    project = tomllib.loads((folder / "pyproject.toml").read_text())["project"]
    points = project["entry-points"]["playhall.games"]
    (about := folder / f"playhall_{name}-0.dist-info").mkdir()
    (about / "METADATA").write_text(f"Name: {project['name']}\nVersion: 0\n")
    lines = ["[playhall.games]", *(f"{key} = {value}" for key, value in points.items())]
    (about / "entry_points.txt").write_text("\n".join(lines))
    return folder


def tutorial(folder):
    """The manual's game, made as the manual says."""
    new_game("twenty", folder)
    saved = r"Save\s+this\s+as\s+`([^`]+)`[^\n]*\n\n```\w+\n(.*?)```"
    files = re.findall(saved, text("new-game.md"), re.DOTALL)
    assert len(files) == 6
    for path, code in files:
        (folder / path).write_text(code, encoding="utf-8")
    return folder


@contextmanager
def installed(*folders):
    try:
        with patch.object(sys, "path", [*map(str, folders), *sys.path]):
            yield
    finally:
        for name in [name for name in sys.modules if name.startswith("playhall_")]:
            del sys.modules[name]
