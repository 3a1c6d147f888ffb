"""Reading the list that a host gives in the settings, and telling the host what was read."""

import base64
from collections import Counter
from contextvars import ContextVar
from typing import Annotated, cast

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict

from playhall.game import Json, Refusal
from playhall.game.settings import impossible
from playhall.game.text import sanitise
from playhall.room.words import HostList
from playhall.words.cells import WIDEST
from playhall.words.letters import is_plain, tiles
from playhall.words.likely_languages import likely_languages
from playhall.words.reader import NoWordsError, Reading, Source, read_words
from playhall.words.reading import NOTES, Choices, WordFileError, excerpt
from playhall.words.trimming import without_article

SETTINGS = ("words", "words_file", "words_layout")
MOST_WORDS = 20_000
MOST_FIRST_WORDS = 100
# A reply must stay within what the server holds for one connection.
MOST_ACCEPTED_SHOWN = MOST_SKIPPED_SHOWN = 1_000
LONGEST_MEANING = 200
_ROWS_SHOWN = 5
ENCODINGS = {
    "Windows-1252": "en de es fr fi sv it pt",
    "Windows-1250": "pl cs hu ro",
    "Windows-1251": "ru uk bg",
    "Windows-1253": "el",
    "Windows-1254": "tr",
    "Windows-1255": "he",
    "Windows-1256": "ar fa",
    "Windows-1257": "et lv lt",
    "Windows-1258": "vi",
    "CP874": "th",
    "CP932": "ja",
    "CP949": "ko",
    "GB18030": "zh-Hans",
    "Big5": "zh-Hant",
    "KOI8-R": "ru",
    "ISO-8859-15": "et fi fr",
    "MacRoman": "en de es fr fi sv it pt",
    "UTF-8": "",
}
"""Those that a host can choose, and the languages by which to choose them."""

_Number = Annotated[int, Meta(ge=0, le=1_000)] | None


class _Layout(Struct, forbid_unknown_fields=True):
    column: _Number = None
    clues: _Number = None
    header: bool | None = None
    sheet: _Number = None
    articles: bool = True
    encoding: str | None = None


class TurnOver(Exception):
    """The plan has come to an archive that must wait for another turn."""


class Archives(Struct):
    """Those of one plan. A small one can be slow to read, so a turn in the queue opens only one."""

    read: dict[bytes, tuple[HostList | None, Json]] = {}
    may_open: bool = False


ARCHIVES: ContextVar[Archives] = ContextVar("archives")
"""Set where plans take turns. After `TurnOver` a plan begins again, and finds what it has read."""


def read_list(changes: Json) -> tuple[HostList | None, Json]:
    """The list in `words` or `words_file`, if the changes have one, and the report on it."""
    archives, file = ARCHIVES.get(None), changes.get("words_file")
    if not (archives and file and _decoded(file).startswith(b"PK")):
        return _read_list(changes)
    if (key := msgspec.json.encode(changes)) not in archives.read:
        if not archives.may_open:
            raise TurnOver
        archives.may_open, archives.read[key] = False, _read_list(changes)
    return archives.read[key]


def _read_list(changes: Json) -> tuple[HostList | None, Json]:
    if (reading := _reading_of(changes)) is None:
        return None, {}
    clues = {word: line for word, text in reading.clues.items() if (line := _fit_to_show(text))}
    return HostList(reading.words, clues, reading.language), _report(reading, changes)


def read_first_words(given: object) -> HostList | None:
    if not (_is_list_of_entries(given) and 1 <= len(cast(list[object], given)) <= MOST_FIRST_WORDS):
        raise impossible("first_words", f"must be 1 to {MOST_FIRST_WORDS} words or {{word, clue}}")
    return read_list({"words": given})[0]


def _fit_to_show(meaning: str) -> str:
    line = sanitise(meaning[: 2 * LONGEST_MEANING])
    return line if len(line) <= LONGEST_MEANING else f"{line[: LONGEST_MEANING - 1]}…"


def _reading_of(changes: Json) -> Reading | None:
    words, file = changes.get("words"), changes.get("words_file")
    if words is not None and file is not None:
        raise impossible("words_file", "cannot be given beside words")
    if file is not None:
        return _read("words_file", _decoded(file), changes)
    if words is None:
        return None
    if isinstance(words, str) or _is_list_of_entries(words):
        return _read("words", words, changes)
    raise impossible(
        "words", "must be a list of words or of {word, clue}, the text of a word file, or null"
    )


def _report(reading: Reading, changes: Json) -> Json:
    kinds = [(len(tiles(word)), is_plain(word)) for word in reading.words]
    shown = zip(reading.words[:MOST_ACCEPTED_SHOWN], kinds, strict=False)
    choices = _choices(changes.get("words_layout"))
    encoding = reading.notes.get("maybe_encoding") or choices.encoding
    report = {
        "count": len(reading.words),
        "skipped": reading.skipped,
        "examples": [
            {**it._asdict(), "message": it.message} for it in reading.rejects[:MOST_SKIPPED_SHOWN]
        ],
        "notes": [
            {"code": code, "detail": detail, "message": NOTES[code].format(detail)}
            for code, detail in reading.notes.items()
        ],
        "table": _preview(reading),
        "accepted": [
            {"word": word, "clue": excerpt(reading.clues.get(word, "")), **_kind(*kind)}
            for word, kind in shown
        ],
        "kinds": [{**_kind(*kind), "count": count} for kind, count in Counter(kinds).items()],
        "languages": likely_languages(reading),
        "articles": _articles(reading, choices),
    }
    if encoding and changes.get("words_file") is not None:
        offered = [{"name": name, "languages": codes.split()} for name, codes in ENCODINGS.items()]
        report["encoding"] = {"used": encoding, "choices": offered}
    return {"words": report}


def _preview(reading: Reading) -> Json:
    """The last rows that were left out, the first that were read, and the first misfits."""
    table, (column, clues, header, start) = reading.table, reading.layout
    above, first = table.head[:start][-_ROWS_SHOWN:], table.head[start:][:_ROWS_SHOWN]
    misfits = (row for row in table.first_misfits.values() if row not in first)
    all_unsure = "maybe_column" in reading.notes or "maybe_meanings" in reading.notes
    rows = [
        {
            "line": line,
            "cells": list(map(excerpt, cells[:WIDEST])),
            "above": at < len(above),
            "unsure": at >= len(above) and (all_unsure or line in table.misfits),
        }
        for at, (line, cells) in enumerate([*above, *first, *misfits])
    ]
    sheets = {"sheets": list(table.sheets), "sheet": table.sheet}
    return {"rows": rows, "column": column, "clues": clues, "header": header, **sheets}


def _articles(reading: Reading, choices: Choices) -> str:
    if not choices.articles:
        return "left_out"
    return "kept" if any(without_article(word) != word for word in reading.words) else "none"


def _kind(length: int, plain: bool) -> Json:
    return {"length": length, "plain": plain}


def _is_list_of_entries(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(it, str) or _is_record(it) for it in value)


def _is_record(item: object) -> bool:
    return (
        isinstance(item, dict)
        and isinstance(item.get("word"), str)
        and isinstance(item.get("clue"), str | None)
    )


def _decoded(file: object) -> bytes:
    try:
        if isinstance(file, str):
            return base64.b64decode("".join(file.split()), validate=True)
    except ValueError:
        pass
    raise impossible("words_file", "must be a file's bytes in base64")


def _choices(layout: object) -> Choices:
    try:
        given = msgspec.convert(layout, _Layout | None) or _Layout()
    except msgspec.ValidationError:
        shape = "{column?, clues?, header?, sheet?, articles?, encoding?}"
        raise impossible("words_layout", f"must be {shape}") from None
    if given.encoding is not None and given.encoding.lower() not in map(str.lower, ENCODINGS):
        raise impossible("words_layout", f"must have one of the encodings {', '.join(ENCODINGS)}")
    return Choices(**asdict(given))


def _read(setting: str, source: Source, changes: Json) -> Reading:
    try:
        reading = read_words(source, choices=_choices(changes.get("words_layout")))
    except WordFileError as error:
        details: Json = {"setting": setting, "cause": error.cause}
        if isinstance(error, NoWordsError):
            details |= _report(error.reading, changes)
        raise Refusal("bad_settings", str(error), **details) from None
    if (count := len(reading.words)) > MOST_WORDS:
        message = f"A list holds at most {MOST_WORDS:,} words, and this one has {count:,}."
        raise Refusal("bad_settings", message, setting=setting, cause="too_many", most=MOST_WORDS)
    return reading
