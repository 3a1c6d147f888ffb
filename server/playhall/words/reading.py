"""What came of reading a word file: the words, what was skipped and what was assumed.

The codes are stable, because the browser translates them. docs/words.md lists them.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypedDict

SHORTEST, LONGEST = 2, 24
EVERY_CELL = NO_CLUES = 0
MOST_EXAMPLES = 5

REASONS = {
    "too_short": f"It has fewer than {SHORTEST} letters.",
    "too_long": f"It has more than {LONGEST} letters.",
    "has_digit": "It holds a digit.",
    "not_letters": "Only letters, with hyphens, spaces or apostrophes between them, make a word.",
    "garbled": "Its letters were damaged when the file was saved in another encoding.",
    "no_word": "There is no word where the other entries have theirs.",
}

NOTES = {
    "encoding": "The file is not UTF-8, so it was read as {}.",
    "header": "Left out as a title, header or total: {}.",
    "maybe_header": "The first line, {}, was kept. If it is a header, put # before it.",
    "maybe_column": "Column {} may not be the one with the words, or not the only one.",
    "column": "The file is a table. The words were taken from column {}.",
    "separated": "Lines were split into several words at each “{}”.",
    "phrase": "The only line, {}, was read as one phrase. Put commas between separate words.",
    "list_marks": "Numbers and bullets before the words were left out.",
    "hunspell": "The file was read as a Hunspell dictionary, without its count and its flags.",
    "brackets": "Remarks in brackets were left out, as in {}.",
    "anki": "The file was read as cards from Anki.",
    "sheet": "The workbook has several sheets. Only {} was read.",
    "json": "The file was read as JSON.",
    "duplicates": "Repeated words were left out: {}.",
}

Notes = dict[str, str]
"""Each note's code, with the detail that its sentence names."""


class WordFileError(ValueError):
    """The file gives no list of words. The message says why, and `cause` is its code."""

    def __init__(self, cause: str, message: str) -> None:
        super().__init__(message)
        self.cause = cause


@dataclass(frozen=True, slots=True)
class Choices:
    """What the host says of a file. Numbers count from 1, and `None` leaves it to the reader."""

    column: int | None = None
    """That of the words, or `EVERY_CELL`."""
    clues: int | None = None
    """Their column, or `NO_CLUES`."""
    header: bool | None = None
    sheet: int | None = None
    articles: bool = True
    """Whether `der Hund` keeps its article."""


@dataclass(frozen=True, slots=True)
class Skipped:
    line: int
    text: str
    reason: str

    @property
    def message(self) -> str:
        return REASONS[self.reason]


class SkippedReport(TypedDict):
    line: int
    text: str
    reason: str
    message: str


class NoteReport(TypedDict):
    code: str
    detail: str
    message: str


class Report(TypedDict):
    count: int
    skipped: int
    examples: list[SkippedReport]
    notes: list[NoteReport]


class PreviewRow(TypedDict):
    line: int
    cells: list[str]
    above: bool


class Preview(TypedDict):
    """The top of the table, and how it was read."""

    rows: list[PreviewRow]
    column: int
    clues: int
    header: bool
    sheets: list[str]
    sheet: int


@dataclass(frozen=True, slots=True)
class Reading:
    words: tuple[str, ...]
    clues: Mapping[str, str]
    """By word, as they were written."""
    rejects: tuple[Skipped, ...]
    notes: Mapping[str, str]
    preview: Preview
    language: str | None
    """The one that the list's own letters show it to be in."""

    @property
    def skipped(self) -> int:
        return len(self.rejects)

    def report(self, most_examples: int = MOST_EXAMPLES) -> Report:
        """What to tell whoever gave the file, ready to be sent as JSON."""
        return {
            "count": len(self.words),
            "skipped": self.skipped,
            "examples": [
                {"line": it.line, "text": it.text, "reason": it.reason, "message": it.message}
                for it in self.rejects[:most_examples]
            ],
            "notes": [
                {"code": code, "detail": detail, "message": NOTES[code].format(detail)}
                for code, detail in self.notes.items()
            ],
        }


class NoWordsError(WordFileError):
    """Every entry was skipped. Other `Choices` may help, so the host is shown the reading."""

    def __init__(self, reading: Reading) -> None:
        first = reading.rejects[0]
        why = first.message[0].lower() + first.message[1:]
        where = f"on line {first.line} (“{first.text}”)"
        super().__init__("no_words", f"No word could be read; {where}, {why}")
        self.reading = reading


def excerpt(text: str, limit: int = 40) -> str:
    """A piece of someone's file that is safe in a terminal and in JSON."""
    shown = "".join(filter(str.isprintable, " ".join(text[: 4 * limit].split())))
    return shown if len(shown) <= limit else shown[: limit - 1] + "…"
