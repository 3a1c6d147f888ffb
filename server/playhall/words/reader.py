"""The one reader of word lists: files, pasted text and the protocol's `words` setting."""

from collections.abc import Iterable, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from playhall.words import workbooks
from playhall.words.cells import SAMPLE, fault, tidy
from playhall.words.decoding import decode
from playhall.words.entries import Entry, entries
from playhall.words.formats import text_table
from playhall.words.json_lists import array_table
from playhall.words.languages import rules_of, telltale_language
from playhall.words.layout import Layout, arrange
from playhall.words.letter_rules import LetterRules
from playhall.words.reading import Choices, Notes, Skipped, WordFileError, excerpt, quote
from playhall.words.rows import Table
from playhall.words.trimming import without_article

MOST_BYTES = 32 * 1024 * 1024
MOST_ENTRIES = 1_000_000
_LONGEST_JOINED = 400
_GUESS = Choices()

Source = bytes | str | Sequence[str | dict[str, str]]


class Reading(NamedTuple):
    words: tuple[str, ...]
    clues: dict[str, str]
    """By word, as they were written."""
    rejects: list[Skipped]
    notes: Notes
    table: Table
    layout: Layout
    language: str | None
    """The one that the list's own letters show it to be in."""

    @property
    def skipped(self) -> int:
        return len(self.rejects)


class NoWordsError(WordFileError):
    """No row gave a word. Other `Choices` may help, so the host is shown the reading."""

    def __init__(self, reading: Reading) -> None:
        cause, message = "only_header", "The list has a header or a title, but no words below it."
        for it in reading.rejects[:1]:
            why = f"on line {it.line} (“{it.text}”), {it.message[0].lower()}{it.message[1:]}"
            cause, message = "no_words", f"No word could be read; {why}"
        super().__init__(cause, message)
        self.reading = reading


def read_words(source: Source, language: str | None = None, choices: Choices = _GUESS) -> Reading:
    """Read a file's bytes, pasted text, or a list that holds one entry or record in each item.

    Raises `WordFileError` unless there is at least one word.
    """
    notes: Notes = {}
    table = _table(source, choices, notes)
    if not table.head:
        raise WordFileError("empty", "The list is empty.")
    layout = arrange(table, choices, notes)
    found = entries(table, layout, notes)
    sample = list(islice(found, SAMPLE))
    told = telltale_language([entry.word for entry in sample])
    words, rejects = _collect(chain(sample, found), rules_of(told or language), choices, notes)
    clues = {word: clue for word, clue in words.items() if clue}
    reading = Reading(tuple(words), clues, rejects, notes, table, layout, told)
    if not words:
        raise NoWordsError(reading)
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


def _table(source: Source, choices: Choices, notes: Notes) -> Table:
    if not isinstance(source, bytes | str):
        _check_count(len(source))
        return array_table(source)
    _check_size(len(source))
    if isinstance(source, bytes) and workbooks.is_workbook(source):
        return workbooks.table(source, choices.sheet, notes)
    text = decode(source, choices.encoding, notes) if isinstance(source, bytes) else source
    _check_count(max(map(text.count, "\n\r")))
    return text_table(text, notes)


def _collect(
    found: Iterable[Entry], rules: LetterRules, choices: Choices, notes: Notes
) -> tuple[dict[str, str], list[Skipped]]:
    """The words with their clues, and the entries that are none."""
    words: dict[str, str] = {}
    rejects: list[Skipped] = []
    count = 0
    for count, entry in enumerate(found, 1):
        _check_count(count)
        word, meaning = tidy(entry.word, rules), entry.meaning
        if reason := fault(word):
            rejects.append(Skipped(entry.row[0], excerpt(entry.text), reason))
            continue
        if entry.word != entry.text and word != tidy(entry.text, rules):
            code = "trimmed" if set(entry.text).isdisjoint("([") else "brackets"
            notes.setdefault(code, quote(entry.text))
        if not choices.articles and (noun := without_article(word)) != word:
            # The meaning is shown at the end of the round, and as a clue it has the noun masked.
            word, meaning = noun, ": ".join(filter(None, (entry.word, meaning)))
        if not (earlier := words.get(word)):
            words[word] = meaning
        elif meaning and len(earlier) < _LONGEST_JOINED and f"; {meaning};" not in f"; {earlier};":
            words[word] = f"{earlier}; {meaning}"
    if repeats := count - len(rejects) - len(words):
        notes["duplicates"] = str(repeats)
    return words, rejects


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        message = f"The file is larger than the limit of {MOST_BYTES >> 20} MiB."
        raise WordFileError("too_large", message)


def _check_count(count: int) -> None:
    if count > MOST_ENTRIES:
        message = f"The list is longer than the limit of {MOST_ENTRIES:,} lines or words."
        raise WordFileError("too_many", message)
