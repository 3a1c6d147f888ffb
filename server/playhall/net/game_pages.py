"""The page of another package's game: its `client/` folder, which is served as it is written."""

from functools import cache
from pathlib import Path
from urllib.parse import quote

import msgspec
from msgspec import Struct

from playhall.assets import bundled

Texts = dict[str, str | tuple[str, str] | dict[str, str]]

KINDS = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".mp3": "audio/mpeg",
}
_ENTRY = """import {{ completed }} from "./api.js";
import game from "./{0}/game.js";
export default completed("{0}", game);
"""


class GamePage(Struct, frozen=True, eq=False):
    name: str
    files: dict[str, bytes]
    """By URL, with those that the build would have made for a built-in game."""
    texts: dict[str, Texts]
    """By language."""

    @staticmethod
    def is_taken(name: str) -> bool:
        """Whether the client has files or texts of its own under this name."""
        return name in _clients_names()


@cache
def _clients_names() -> set[str]:
    web = bundled("web")
    folders = msgspec.json.decode((web / "text/en.json").read_bytes(), type=dict[str, Texts])
    files = {path.name.partition(".")[0] for path in (web / "games").iterdir()}
    return {*files, *folders, "error", "award"}


def read_page(name: str, folder: Path) -> GamePage:
    """Raises `ValueError` with what the folder lacks."""
    if not (folder / "game.js").is_file():
        raise ValueError("its client folder has no game.js")
    texts = {path.stem: _read_texts(name, path) for path in sorted(folder.glob("text/*.json"))}
    for key in (f"{name}.title", f"{name}.pitch"):
        if key not in texts.get("en", {}):
            raise ValueError(f"client/text/en.json lacks the text {key}")
    home = f"/games/{name}"
    style = f'@import "{name}/style.css";' if (folder / "style.css").is_file() else ""
    files = {
        f"{home}.js": _ENTRY.format(name).encode(),
        f"{home}.css": style.encode(),
        f"{home}.old.css": style.encode(),
        f"{home}/poster.svg": (bundled("web") / "games/api/poster.svg").read_bytes(),
    }
    for path in folder.rglob("*"):
        if path.suffix in KINDS and path.is_file():
            files[f"{home}/{quote(path.relative_to(folder).as_posix())}"] = path.read_bytes()
    return GamePage(name, files, texts)


def _read_texts(name: str, path: Path) -> Texts:
    try:
        texts = msgspec.json.decode(path.read_text(encoding="utf-8-sig"), type=Texts)
    except ValueError as error:
        raise ValueError(f"client/text/{path.name} cannot be read: {error}") from None
    # All games' texts are in one table, so this keeps one from changing another's.
    prefixes = (f"{name}.", "error.", f"award.{name}_")
    if stray := next((key for key in texts if not key.startswith(prefixes)), None):
        allowed = " or ".join(prefixes)
        raise ValueError(f"in client/text/{path.name}, {stray} must begin with {allowed}")
    return texts
