"""Cards that Anki has exported as text, under lines such as `#separator:tab` that describe them."""

import html
import re
from collections.abc import Sequence

from playhall.words.cells import Line
from playhall.words.rows import Table, find_mark, read_rows

_SETTING = re.compile(r"^#(separator|html|(?:notetype|deck|tags|guid) column):(.*?)\r?$", re.M)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":"}
_TELLTALE = re.compile(r"\{\{c\d+::|\[sound:")
_HTML = re.compile(r"<br ?/?>|</(?:div|b|i|span)>|&nbsp;")
_BREAK = re.compile(r"<(?:br|/?div|/?li|/?p)\b[^<>]*>")
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_OWN_MARKUP = re.compile(r"\{\{c\d+::|(?:::[^{}:]*)?\}\}|\[sound:[^\[\]]*\]")
_LONGEST_FIELD = 2000


def table(text: str, lines: Sequence[Line]) -> Table | None:
    """`lines` are those of the text that are not comments. Older exports have no settings."""
    settings = {name: value.strip().lower() for name, value in _SETTING.findall(text[:1000])}
    if not (settings or _TELLTALE.search(text) or (_HTML.search(text) and "\t" in text)):
        return None
    named = settings.get("separator", "")
    mark = named if named in _SEPARATORS.values() else _SEPARATORS.get(named) or find_mark(lines)
    is_html = settings.get("html") != "false"
    rows = ((n, [_plain(c, is_html) for c in cells]) for n, cells in read_rows(lines, mark or "\t"))
    cards = Table(rows, above=0 if settings else None)
    columns = (value[:3] for name, value in settings.items() if name.endswith("column"))
    cards.delimiter, cards.ignored = mark, {int(value) for value in columns if value.isdecimal()}
    return cards


def _plain(field: str, is_html: bool) -> str:
    field = _OWN_MARKUP.sub("", field[:_LONGEST_FIELD])
    text = html.unescape(_TAG.sub("", _BREAK.sub(" ", field))) if is_html else field
    return " ".join(text.split())
