"""Making a table of JSON, or of the array in the `words` setting."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

import orjson

from playhall.words.cells import SAMPLE, WIDEST, Line
from playhall.words.headings import names_words, role
from playhall.words.reading import WordFileError
from playhall.words.rows import Table

_COMMENT = re.compile(r'\s(?:#|//)[^"\n]{0,200}$', re.MULTILINE)
_TRAILING_COMMA = re.compile(r",(?=\s*[\]}])")
_MEMBERS = ("items", "entries", "cards")


def json_table(lines: Sequence[Line]) -> Table:
    source = _TRAILING_COMMA.sub(" ", _COMMENT.sub("", "\n".join(text for _, text in lines)))
    try:
        document = orjson.loads(source)
    except orjson.JSONDecodeError as error:
        where = f"line {lines[min(error.lineno, len(lines)) - 1][0]}, column {error.colno}"
        raise WordFileError("bad_json", f"The file begins as JSON but breaks at {where}.") from None
    if isinstance(document, dict):
        lists = [value for value in document.values() if isinstance(value, list)]
        if len(lists) > 1:
            message = f"The JSON object holds {len(lists)} lists: give one array of words instead."
            raise WordFileError("ambiguous", message)
        document = lists[0] if lists else [list(pair) for pair in document.items()]
    items = list(_ungrouped(document))
    records = [item for item in items if isinstance(item, dict)]
    names = list(dict.fromkeys(chain.from_iterable(records[:SAMPLE])))[:WIDEST]
    labelled, uneven = any(map(names_words, names)), any(len(it) != len(names) for it in records)
    if not names or len(records) < len(items) or (labelled and uneven):
        return array_table(items)
    rows = ((at, [_text(each.get(name)) for name in names]) for at, each in enumerate(records, 1))
    table = Table(chain([(0, names)], rows), above=1)
    table.unsure = len(names) > 1
    if labelled:  # The other fields are no clues unless they say so.
        table.ignored = {n for n, name in enumerate(names, 1) if role(name) in (None, "other")}
    return table


def array_table(items: Iterable[object]) -> Table:
    return Table(enumerate(map(_cells, items), 1), above=0)


def _ungrouped(items: list[object], levels: int = 4) -> Iterator[object]:
    """A record such as `{"label": "Food", "words": […]}` stands for its members."""
    for item in items:
        fields = item.items() if isinstance(item, dict) and levels else ()
        lists = [(name, value) for name, value in fields if isinstance(value, list)]
        named = [value for name, value in lists if names_words(name) or name.lower() in _MEMBERS]
        yield from _ungrouped(named[0], levels - 1) if named else [item]


def _cells(item: object) -> list[str]:
    if isinstance(item, dict):
        texts = {name: value for name, value in item.items() if isinstance(value, str)}
        words = [text for name, text in texts.items() if names_words(name)] or texts.values()
        clues = [text for name, text in texts.items() if role(name) == "meaning"]
        return [next(iter(words), ""), *clues[:1]]
    return [it for it in item if isinstance(it, str)] if isinstance(item, list) else [_text(item)]


def _text(value: object) -> str:
    return value.strip() if isinstance(value, str) else str(value) if type(value) is int else ""
