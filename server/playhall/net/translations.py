"""The interface's texts, as one script for each language.

The English ones come with the built client, by folder. A translation is read from `languages/`
when the server starts, so that adding one needs no build.
"""

import re
from collections.abc import Sequence

import orjson

from playhall.game import Json
from playhall.net.game_pages import GamePage
from playhall.words.languages import FOLDER, KNOWN, LANGUAGES

_NAME_OF_A_TEXT = re.compile(r"""^\s*(?:"([^"]+)"|(\w+)):""", re.MULTILINE)
_EXPORT = re.compile(r"^\s*export default\b", re.MULTILINE)


def language_names() -> bytes:
    return orjson.dumps({code: KNOWN[code].name for code in _offered()})


def text_modules(english: bytes, pages: Sequence[GamePage] = ()) -> dict[str, bytes]:
    """By URL. Each exports pairs of a folder and its texts, with English before a translation."""
    folders: dict[str, Json] = orjson.loads(english)
    return {f"/text/{code}.js": _module(code, folders, pages).encode() for code in _offered()}


def _module(code: str, english: dict[str, Json], pages: Sequence[GamePage]) -> str:
    # Other packages' come first, so that none can replace a text of ours.
    parts = [
        orjson.dumps([page.name, page.texts["en"] | page.texts.get(code, {})]).decode()
        for page in pages
    ]
    for folder, texts in english.items():
        path = FOLDER / code / "text" / f"{folder}.js"
        source = path.read_text(encoding="utf-8-sig") if path.exists() else ""
        names = {quoted or bare for quoted, bare in _NAME_OF_A_TEXT.findall(source)}
        if gaps := {name: text for name, text in texts.items() if name not in names}:
            parts.append(orjson.dumps([folder, gaps]).decode())
        if source:
            parts.append(f'["{folder}",(()=>{{{_EXPORT.sub("return", source, count=1)}\n}})()]')
    return f"export default [{','.join(parts)}];\n"


def _offered() -> list[str]:
    translated = (code for code in LANGUAGES if (FOLDER / code / "text").is_dir())
    return ["en", *(code for code in translated if code != "en")]
