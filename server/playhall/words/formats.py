"""Finding the entries in a text, whichever way it is laid out."""

import re
from collections.abc import Iterable, Iterator

import orjson

from playhall.words.entries import SAMPLE, Clues, Entry, fault, tidy
from playhall.words.letters import plain_typography
from playhall.words.reading import Notes, WordFileError, excerpt
from playhall.words.rows import find_delimiter
from playhall.words.tables import split_lines
from playhall.words.titles import is_clue_label, is_label, without_title

_JSON = re.compile(r"""\s*(?:\[\s*(?:["'\[\]{]|[\d.]+\s*,|null)|\{\s*["'}])""")
_MARKUP = re.compile(r"\s*<(?:\?xml|!doctype|html)", re.IGNORECASE)
# A line such as `;apple;3` is a row with an empty first cell, not a comment.
_COMMENT = re.compile(r"\s*(?:#|//|```|/\*.*\*/\s*$|;;+\s|;+[^;]*$)")
_REMARK = re.compile(r'\s(?:#|//)[^"\t]*$')
_LIST_MARK = re.compile(r"\s*(?:[-*•·]\s|\d+[.)](?=\s*[^\W\d]))\s*")
_HUNSPELL_FIELDS = re.compile(r"/|\t| \w\w:")
_TRAILING_COMMA = re.compile(r",(?=\s*[\]}])")
_EXCEL_HINT = re.compile(r'"?sep=([,;|\t])"?')


def find_entries(text: str, notes: Notes, clues: Clues) -> Iterable[Entry]:
    text = plain_typography(text).rstrip("\x1a")  # Ctrl+Z ends the files of some old editors.
    if _MARKUP.match(text):
        raise WordFileError(
            "document", "This is a web page or XML: save the words as plain text or CSV."
        )
    lines = _content_lines(text)
    if not lines:
        return []
    if _JSON.match("".join(text[:100] for _, text in lines[:2])):
        notes["json"] = ""
        return json_entries(_json_list(lines), clues)
    if lines[0][1].strip().isdecimal() and len(lines) > 1:
        notes["hunspell"] = ""
        return ((line, _HUNSPELL_FIELDS.split(text, maxsplit=1)[0]) for line, text in lines[1:])
    if hint := _EXCEL_HINT.fullmatch(lines[0][1]):
        return split_lines(lines[1:], hint[1], notes, clues)
    lines = _without_list_marks(lines, notes)
    if delimiter := find_delimiter(lines):
        return split_lines(lines, delimiter, notes, clues)
    entries = without_title([(line, text.strip()) for line, text in lines], notes)
    return _only_line(*entries[0], notes) if len(entries) == 1 else entries


def _content_lines(text: str) -> list[Entry]:
    """The numbered lines, without blank ones and comments."""
    lines = []
    for number, line in enumerate(text.splitlines(), 1):
        if line.isalpha():
            lines.append((number, line))
        elif line.strip() and not _COMMENT.match(line):
            remark = _REMARK.search(line, max(0, len(line) - 200))
            lines.append((number, line[: remark.start()] if remark else line))
    return lines


def _without_list_marks(lines: list[Entry], notes: Notes) -> list[Entry]:
    sample = lines[:SAMPLE]
    if sum(bool(_LIST_MARK.match(text)) for _, text in sample) < len(sample) / 2:
        return lines
    notes["list_marks"] = ""
    return [
        (line, text[mark.end() :] if (mark := _LIST_MARK.match(text)) else text)
        for line, text in lines
    ]


def _only_line(line: int, text: str, notes: Notes) -> list[Entry]:
    """A lone line with spaces is one phrase if it is short enough, and otherwise the list."""
    if " " not in text:
        return [(line, text)]
    if fault(tidy(text)) == "too_long":
        notes["separated"] = " "
        return [(line, word) for word in text.split()]
    notes["phrase"] = f"“{excerpt(text)}”"
    return [(line, text)]


def _json_list(lines: list[Entry]) -> list[object]:
    try:
        document = orjson.loads(_TRAILING_COMMA.sub(" ", "\n".join(text for _, text in lines)))
    except orjson.JSONDecodeError as error:
        line, _ = lines[min(error.lineno, len(lines)) - 1]
        raise WordFileError(
            "bad_json", f"The file begins as JSON but breaks at line {line}, column {error.colno}."
        ) from None
    if isinstance(document, list):
        return document
    lists = {key: value for key, value in document.items() if isinstance(value, list)}
    if len(lists) != 1:
        raise WordFileError(
            "ambiguous",
            f"The JSON object holds {len(lists)} lists: give one array of words instead.",
        )
    return lists.popitem()[1]


def json_entries(items: Iterable[object], clues: Clues) -> Iterator[Entry]:
    for number, item in enumerate(items, 1):
        if isinstance(item, dict | list) and (clue := _json_clue(item)):
            clues[number] = clue
        yield number, _json_word(item)


def _json_clue(item: dict[str, object] | list[object]) -> str | None:
    """A record's field that is named so, or the second text of a row."""
    if isinstance(item, dict):
        named = (value for key, value in item.items() if is_clue_label(key))
        return next((value for value in named if isinstance(value, str)), None)
    texts = [value for value in item if isinstance(value, str)]
    return texts[1] if len(texts) > 1 else None


def _json_word(item: object) -> str:
    """An item's word: itself, the first of a row, or a record's only text or named field."""
    if isinstance(item, dict):
        texts = {key: value for key, value in item.items() if isinstance(value, str)}
        named = [value for key, value in texts.items() if is_label(key) or len(texts) == 1]
        if texts and not named:
            raise WordFileError(
                "ambiguous", "The JSON records hold several texts: name the right one “word”."
            )
        item = next(iter(named), None)
    elif isinstance(item, list):
        item = next((value for value in item if isinstance(value, str)), None)
    return item if isinstance(item, str) else ""
