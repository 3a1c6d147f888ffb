"""What came of reading a word file: the words, what was skipped and what was assumed.

The codes are stable, because the browser translates them. docs/words.md lists them.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypedDict

SHORTEST, LONGEST = 2, 24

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
    "maybe_header": "The first line, {}, was read as a word. If it is a title, put # before it.",
    "column": "The file is a table. The words were taken from column {}.",
    "separated": "Lines were split into several words at each “{}”.",
    "phrase": "The only line, {}, was read as one phrase. Put commas between separate words.",
    "list_marks": "Numbers and bullets before the words were left out.",
    "hunspell": "The file was read as a Hunspell dictionary, without its count and its flags.",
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


@dataclass(frozen=True, slots=True)
class Reading:
    words: tuple[str, ...]
    skipped: int
    examples: tuple[Skipped, ...]
    """The first few of the skipped entries."""
    notes: Mapping[str, str]
    clues: Mapping[str, str] = field(default_factory=dict)
    """By word, as they were written."""
    language: str | None = None
    """The one that the list's own letters show it to be in."""

    def report(self) -> Report:
        """What to tell whoever gave the file, ready to be sent as JSON."""
        return {
            "count": len(self.words),
            "skipped": self.skipped,
            "examples": [
                {"line": it.line, "text": it.text, "reason": it.reason, "message": it.message}
                for it in self.examples
            ],
            "notes": [
                {"code": code, "detail": detail, "message": NOTES[code].format(detail)}
                for code, detail in self.notes.items()
            ],
        }


def excerpt(text: str, limit: int = 40) -> str:
    """A piece of someone's file that is safe in a terminal and in JSON."""
    shown = "".join(filter(str.isprintable, " ".join(text[: 4 * limit].split())))
    return shown if len(shown) <= limit else shown[: limit - 1] + "…"
