"""What a host can choose about a word file, and is told of what was skipped and assumed.

The codes are stable, because the browser translates them. docs/words.md lists them.
"""

from typing import NamedTuple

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
    "encoding": "The file was read as {}.",
    "maybe_encoding": "The file is not Unicode. It was read as {}, which may be wrong.",
    "header": "Left out as a title, header or total: {}.",
    "maybe_header": "The first line, {}, was kept. If it is a header, put # before it.",
    "maybe_column": "The words and their meanings may be in other columns than were taken.",
    "maybe_rows": "These lines are unlike the others, so check how they were read: {}.",
    "maybe_meanings": "Words and meanings may be mixed up. Write each line as “word - meaning”.",
    "column": "The file is a table. The words were taken from column {}.",
    "separated": "Lines were split into several words at each “{}”.",
    "phrase": "The only line, {}, was read as one phrase. Put commas between separate words.",
    "list_marks": "Numbers and bullets before the words were left out.",
    "hunspell": "The file was read as a Hunspell dictionary, without its count and its flags.",
    "brackets": "Remarks in brackets were left out, as in {}.",
    "trimmed": "Punctuation and notes around the words were left out, as in {}.",
    "anki": "The file was read as cards from Anki.",
    "sheet": "The workbook has several sheets. Only {} was read.",
    "hidden": "Hidden rows and columns were left out.",
    "numbers": "Numbers and dates are read without their format, as in {}: 50% becomes 0.5.",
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


class Choices(NamedTuple):
    """What the host says of a file. Numbers count from 1, and `None` leaves it to the reader."""

    column: int | None = None
    """That of the words, or `EVERY_CELL`."""
    clues: int | None = None
    """Their column, or `NO_CLUES`."""
    header: bool | None = None
    sheet: int | None = None
    articles: bool = True
    """Whether `der Hund` keeps its article."""
    encoding: str | None = None


class Skipped(NamedTuple):
    line: int
    text: str
    reason: str

    @property
    def message(self) -> str:
        return REASONS[self.reason]


def excerpt(text: str, limit: int = 40) -> str:
    """A piece of someone's file that is safe in a terminal and in JSON."""
    shown = "".join(filter(str.isprintable, " ".join(text[: 4 * limit].split())))
    return shown if len(shown) <= limit else shown[: limit - 1] + "…"


def quote(text: str) -> str:
    return f"“{excerpt(text)}”"
