"""`playhall new-game`: a small game in a package of its own, to start from."""

import argparse
import shlex
from keyword import iskeyword
from pathlib import Path
from string import Template

from playhall import game
from playhall.cli.flags import UsageError
from playhall.packages import require_free_name

_TEMPLATE = Path(__file__).with_name("new_game_files")
_FILES = {
    "pyproject.toml": "pyproject.toml",
    "game.py": "$module/__init__.py",
    "game.js": "$module/client/game.js",
    "style.css": "$module/client/style.css",
    "en.json": "$module/client/text/en.json",
    "test.py": "test_$name.py",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="the game's name, such as lucky_number")
    parser.add_argument(
        "folder", metavar="FOLDER", nargs="?", type=Path, help="where to write it (default: NAME)"
    )


def run(arguments: argparse.Namespace) -> int:
    name = arguments.name.lower().replace("-", "_").replace(" ", "_")
    folder: Path = arguments.folder or Path(arguments.name)
    try:
        require_free_name(name)
    except ValueError as error:
        raise UsageError(f"Choose another name: {error}.") from None
    title = name.replace("_", " ").strip().capitalize()
    kind = title.title().replace(" ", "")
    is_free = not (
        iskeyword(kind) or kind in (*game.__all__, "Pick", "Picked", "Dealt", "Sequence")
    )
    blanks = {
        "name": name,
        "title": title,
        "kind": kind if is_free else f"{kind}Game",
        "module": f"playhall_{name}",
        "project": f"playhall-{name.strip('_').replace('_', '-')}",
    }
    files = {
        folder / Template(target).substitute(blanks): Template(
            (_TEMPLATE / f"{source}.in").read_text(encoding="utf-8")
        ).safe_substitute(blanks)
        for source, target in _FILES.items()
    }
    if there := next((path for path in files if path.exists()), None):
        raise UsageError(f"{there} is there already. Give another folder.")
    try:
        for path, text in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise UsageError(f"Cannot write {error.filename}: {error.strerror}.") from None
    place = shlex.quote(str(folder if folder.is_absolute() else f"./{folder}"))
    print(f"Wrote {title} in {folder}. To test it and play it:\n")
    print(f"    pip install pytest -e {place}\n    pytest {place}\n    playhall serve")
    return 0
