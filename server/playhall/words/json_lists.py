"""Making a table of JSON, or of the array in the `words` setting."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

import orjson

from playhall.words.cells import SAMPLE, WIDEST, Line, tidy
from playhall.words.reading import WordFileError
from playhall.words.rows import Table
from playhall.words.titles import is_clue_label, is_label

_TRAILING_COMMA = re.compile(r",(?=\s*[\]}])")
_MEMBERS = frozenset({"ITEMS", "ENTRIES", "CARDS"})
_MOST_LEVELS = 4


def json_table(lines: Sequence[Line]) -> Table:
    items = list(_ungrouped(_json_list(lines), _MOST_LEVELS))
    records = [item for item in items if isinstance(item, dict)]
    names = list(dict.fromkeys(chain.from_iterable(records[:SAMPLE])))[:WIDEST]
    labelled, uneven = any(map(is_label, names)), any(len(each) != len(names) for each in records)
    if not names or len(records) < len(items) or (labelled and uneven):
        return array_table(items)
    rows = ((at, [_text(each.get(name)) for name in names]) for at, each in enumerate(records, 1))
    table = Table(chain([(0, names)], rows), above=1)
    texts = {name for each in records[:SAMPLE] for name in names if _is_text(each.get(name))}
    table.shape = "unsure" if len(texts) > 1 else "columns"
    if labelled:  # The other fields are no clues unless they say so.
        others = (name for name in names if not (is_label(name) or is_clue_label(name)))
        table.ignored = frozenset(names.index(name) + 1 for name in others)
    return table


def array_table(items: Iterable[object]) -> Table:
    return Table(enumerate(map(_cells, items), 1), above=0)


def _json_list(lines: Sequence[Line]) -> list[object]:
    try:
        document = orjson.loads(_TRAILING_COMMA.sub(" ", "\n".join(text for _, text in lines)))
    except orjson.JSONDecodeError as error:
        line, _ = lines[min(error.lineno, len(lines)) - 1]
        raise WordFileError(
            "bad_json", f"The file begins as JSON but breaks at line {line}, column {error.colno}."
        ) from None
    if isinstance(document, list):
        return document
    lists = [value for value in document.values() if isinstance(value, list)]
    if len(lists) > 1:
        raise WordFileError(
            "ambiguous",
            f"The JSON object holds {len(lists)} lists: give one array of words instead.",
        )
    return lists[0] if lists else [list(pair) for pair in document.items()]


def _ungrouped(items: list[object], levels: int) -> Iterator[object]:
    """A record such as `{"label": "Food", "words": […]}` stands for its members."""
    for item in items:
        fields = item.items() if isinstance(item, dict) and levels else ()
        named = [value for name, value in fields if is_label(name) or tidy(name) in _MEMBERS]
        if named and isinstance(named[0], list):
            yield from _ungrouped(named[0], levels - 1)
        else:
            yield item


def _cells(item: object) -> list[str]:
    if isinstance(item, dict):
        texts = {name: value for name, value in item.items() if isinstance(value, str)}
        words = [text for name, text in texts.items() if is_label(name)] or texts.values()
        clues = [text for name, text in texts.items() if is_clue_label(name)]
        return [next(iter(words), ""), *clues[:1]]
    if isinstance(item, list):
        return [value for value in item if isinstance(value, str)]
    return [_text(item)]


def _text(value: object) -> str:
    return value.strip() if isinstance(value, str) else str(value) if type(value) is int else ""


def _is_text(value: object) -> bool:
    return isinstance(value, str | list)
