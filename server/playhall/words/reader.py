"""The one reader of word lists: files, pasted text and the protocol's `words` setting."""

from collections.abc import Iterable, Sequence
from itertools import chain, islice
from pathlib import Path

from playhall.words import workbooks
from playhall.words.articles import without_article
from playhall.words.cells import SAMPLE, WIDEST, fault, tidy, without_brackets
from playhall.words.decoding import decode
from playhall.words.formats import text_table
from playhall.words.json_lists import array_table
from playhall.words.languages import rules_of, telltale_language
from playhall.words.layout import Found, Layout, arrange, entries
from playhall.words.letter_rules import LetterRules
from playhall.words.reading import (
    Choices,
    Notes,
    NoWordsError,
    Preview,
    Reading,
    Skipped,
    WordFileError,
    excerpt,
)
from playhall.words.rows import Table

__all__ = [
    "MOST_BYTES",
    "MOST_ENTRIES",
    "Reading",
    "Source",
    "WordFileError",
    "read_word_file",
    "read_words",
]

MOST_BYTES = 32 * 1024 * 1024
MOST_ENTRIES = 1_000_000
_ROWS_SHOWN = 5
_GUESS = Choices()

Source = bytes | str | Sequence[str | dict[str, str]]


def read_words(source: Source, language: str | None = None, choices: Choices = _GUESS) -> Reading:
    """Read a file's bytes, pasted text, or a list that holds one entry or record in each item.

    Raises `WordFileError` unless there is at least one word.
    """
    notes: Notes = {}
    table = _table(source, choices.sheet, notes)
    if not table.head:
        raise _empty()
    layout = arrange(table, choices, notes)
    found = entries(table, layout, notes)
    sample = list(islice(found, SAMPLE))
    told = telltale_language([text.partition(" - ")[0] for _, text, _ in sample])
    rules = rules_of(told or language)
    words, rejects = _collect(chain(sample, found), rules, notes, articles=choices.articles)
    clues = {word: clue for word, clue in words.items() if clue}
    reading = Reading(tuple(words), clues, tuple(rejects), notes, _preview(table, layout), told)
    if not words:
        raise NoWordsError(reading) if rejects else _empty()
    return reading


def read_word_file(path: Path, language: str | None = None, choices: Choices = _GUESS) -> Reading:
    """Read a file. Every failure is a `WordFileError` whose sentence begins with the path."""
    try:
        _check_size(path.stat().st_size)
        with path.open("rb") as file:
            # A pipe has no size to check beforehand.
            return read_words(file.read(MOST_BYTES + 1), language, choices)
    except FileNotFoundError:
        raise WordFileError("not_found", f"{path}: There is no such file.") from None
    except OSError as error:
        why = "it is a folder" if path.is_dir() else str(error.strerror).lower()
        raise WordFileError("unreadable", f"{path}: The file cannot be read: {why}.") from None
    except WordFileError as error:
        raise WordFileError(error.cause, f"{path}: {error}") from None


def _table(source: Source, sheet: int | None, notes: Notes) -> Table:
    if not isinstance(source, bytes | str):
        _check_count(len(source))
        return array_table(source)
    _check_size(len(source))
    if isinstance(source, bytes) and workbooks.is_workbook(source):
        return workbooks.table(source, sheet, notes)
    text = decode(source, notes) if isinstance(source, bytes) else source
    _check_count(max(map(text.count, "\n\r")))
    return text_table(text, notes)


def _collect(
    found: Iterable[Found], rules: LetterRules, notes: Notes, *, articles: bool
) -> tuple[dict[str, str], list[Skipped]]:
    """The words with their clues, and the entries that are none."""
    words: dict[str, str] = {}
    rejects: list[Skipped] = []
    count = 0
    for count, (line, text, clue) in enumerate(found, 1):
        _check_count(count)
        before, _, meaning = text.partition(" - ")
        bare = without_brackets(before).strip() or before
        word = tidy(bare, rules)
        if reason := fault(word):
            rejects.append(Skipped(line, excerpt(text), reason))
            continue
        if bare != before.strip():
            notes.setdefault("brackets", f"“{excerpt(before)}”")
        if not articles:
            word = without_article(word)
        words[word] = words.get(word) or (clue or meaning).strip()
    if repeats := count - len(rejects) - len(words):
        notes["duplicates"] = str(repeats)
    return words, rejects


def _preview(table: Table, layout: Layout) -> Preview:
    shown = list(enumerate(table.head))[max(0, layout.start - _ROWS_SHOWN) :]
    return {
        "rows": [
            {"line": line, "cells": list(map(excerpt, cells[:WIDEST])), "above": at < layout.start}
            for at, (line, cells) in shown
            if at < layout.start + _ROWS_SHOWN
        ],
        "column": layout.column,
        "clues": layout.clues,
        "header": layout.header,
        "sheets": list(table.sheets),
        "sheet": table.sheet,
    }


def _empty() -> WordFileError:
    return WordFileError("empty", "The list is empty: it holds no words.")


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise WordFileError(
            "too_large", f"The file is larger than the limit of {MOST_BYTES >> 20} MiB."
        )


def _check_count(count: int) -> None:
    if count > MOST_ENTRIES:
        raise WordFileError(
            "too_many", f"The list is longer than the limit of {MOST_ENTRIES:,} lines or words."
        )
