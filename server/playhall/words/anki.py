"""Cards that Anki has exported as text, under lines such as `#separator:tab` that describe them."""

import html
import re
from collections.abc import Sequence

from playhall.words.cells import Line
from playhall.words.rows import Table, read_rows

_SETTING = re.compile(r"^#(separator|html|(?:notetype|deck|tags|guid) column):(.*?)\r?$", re.M)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_BREAK = re.compile(r"<(?:br|/?div|/?li|/?p)\b[^<>]*>")
_MARKUP = re.compile(r"<[^<>]*>|\[sound:[^\[\]]*\]")
_LONGEST_TOP = 1000
_LONGEST_FIELD = 2000


def table(text: str, lines: Sequence[Line]) -> Table | None:
    """`lines` are those of the text that are not comments."""
    settings = dict(_SETTING.findall(text[:_LONGEST_TOP]))
    separator = settings.get("separator", "")
    separator = _SEPARATORS.get(separator.strip().lower(), separator)
    if separator not in _SEPARATORS.values():
        return None
    rows = read_rows(lines, separator)
    cards = Table(((line, list(map(_plain, cells))) for line, cells in rows), above=0)
    columns = (value.strip()[:3] for name, value in settings.items() if name.endswith("column"))
    cards.delimiter = separator
    cards.ignored = frozenset(int(value) for value in columns if value.isdecimal())
    return cards


def _plain(field: str) -> str:
    return html.unescape(_MARKUP.sub("", _BREAK.sub(" ", field[:_LONGEST_FIELD]))).strip()
