"""The interface's texts in other languages, served beside the English ones that they translate.

`languages/de/text/wordle.js` becomes `/wordle/text/de.js`. The page's own are `common.js`.
"""

import re
from pathlib import Path

import orjson

from playhall.words.languages import FOLDER, KNOWN, LANGUAGES

_NAME_OF_A_TEXT = re.compile(rb'^\s*"?([\w.]+)"?:', re.MULTILINE)
_LANGUAGE_LIST = re.compile(rb'(?<=id="languages">)[^<]+')
# Only a translation with gaps has this line, so a whole one costs no second download.
_FALL_BACK = b'\nexport { default as english } from "./en.js";\n'


def with_language_names(page: bytes) -> bytes:
    """The page with the list of its languages, which as a file would cost a request."""
    names = orjson.dumps({code: KNOWN[code].name for code in ("en", *_translated())})
    return _LANGUAGE_LIST.sub(lambda _: names, page)


def text_modules(client: Path) -> dict[str, bytes]:
    """By URL: every folder's texts in every language but English."""
    codes = _translated()
    modules = {}
    for english in sorted(client.rglob("text/en.js")):
        folder = english.parent.parent.relative_to(client)
        wanted = _names(english.read_bytes())
        for code in codes:
            path = translation_file(code, folder)
            source = path.read_bytes() if path.exists() else b"export default {};"
            url = f"/{(folder / 'text' / code).as_posix()}.js"
            modules[url] = source if wanted <= _names(source) else source + _FALL_BACK
    return modules


def translation_file(code: str, folder: Path) -> Path:
    return FOLDER / code / "text" / f"{folder if folder.name else 'common'}.js"


def _translated() -> list[str]:
    return [code for code in LANGUAGES if code != "en" and (FOLDER / code / "text").is_dir()]


def _names(source: bytes) -> set[bytes]:
    return set(_NAME_OF_A_TEXT.findall(source))
