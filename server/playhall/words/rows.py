"""Cutting lines into cells. Every kind of file becomes a `Table`: a plain list has one column."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Literal

from playhall.words.cells import SAMPLE, Line

Row = tuple[int, list[str]]
"""A line's number and its cells."""

Shape = Literal["columns", "running", "unsure"]
"""Whether one column has the words, or every cell is one. `unsure` is read as `columns`."""

_DELIMITERS = "\t;,|"
# A meaning after the word, columns lined up with spaces, or a count on either side of the word.
_MARKED_GAP = re.compile(r"(?<! ) +[-=] |: | {2,}")
_GAP = re.compile(rf"{_MARKED_GAP.pattern}| (?=[\d.,]+(?: |$))|(?<=\d) ")
_DASH_FIRST = re.compile(r"[^\t;,|]+? - ")
_QUOTED = re.compile(r'"[^"]*"')
_MOST_LINES_IN_A_ROW = 10


class Table:
    """Rows, and what their format tells of them. Guesses are made from the `head` alone."""

    def __init__(self, rows: Iterable[Row], *, above: int | None = None) -> None:
        self._rest = (row for row in rows if any(row[1]))
        self.head = list(islice(self._rest, SAMPLE))
        self.above = above
        """How many rows stand above the list, if the format tells."""
        self.shape: Shape = "columns"
        self.delimiter: str | None = None
        self.ignored: frozenset[int] = frozenset()
        """Columns that hold neither words nor clues, from 1."""
        self.sheets: Sequence[str] = ()
        self.sheet = 0

    @property
    def width(self) -> int:
        return max((len(cells) for _, cells in self.head), default=0)

    def rows_from(self, start: int) -> Iterator[Row]:
        """The rows below the head can be gone through only once."""
        return chain(self.head[start:], self._rest)


def find_delimiter(lines: Sequence[Line]) -> str | None:
    """What parts the lines: the mark that most of them hold, or a space for lined-up columns."""
    sample = [_QUOTED.sub("quoted", text[:1000]) for _, text in lines[:SAMPLE]]
    if sum(bool(_DASH_FIRST.match(text)) for text in sample) > len(sample) / 2:
        return " "  # Any commas are within the meanings.
    # A tab at either end of a line is a stray space, as likely as not.
    counts = {mark: sum(mark in text.strip() for text in sample) for mark in _DELIMITERS}
    counts[" "] = sum(bool(_GAP.search(text.strip())) for text in sample)
    for mark in _DELIMITERS:
        if counts[mark] > len(sample) / 2 and counts[mark] >= 0.9 * max(counts.values()):
            return mark
    if counts[" "] > max(1, len(sample) / 2):
        return " "
    # A title may be most of a short file, and the words all on its last line.
    for mark in ",;\t":
        if counts[mark] and (mark in sample[-1].strip() or counts[mark] > len(sample) / 4):
            return mark
    return None


def read_rows(lines: Sequence[Line], delimiter: str) -> Iterator[Row]:
    """Each cell is stripped."""
    return _spaced_rows(lines) if delimiter == " " else _delimited_rows(lines, delimiter)


def _delimited_rows(lines: Sequence[Line], delimiter: str) -> Iterator[Row]:
    at = 0
    while at < len(lines):
        line, text = lines[at]
        if '"' in text:
            cells, used = _quoted_row(lines[at : at + _MOST_LINES_IN_A_ROW], delimiter)
        else:
            cells, used = text.split(delimiter), 1
        at += used
        yield line, [cell.strip() for cell in cells]


def _spaced_rows(lines: Sequence[Line]) -> Iterator[Row]:
    """Numbers part the cells only if nothing else does, so `Week 3` and meanings stay whole."""
    sample = [text.strip() for _, text in lines[:SAMPLE]]
    is_marked = sum(bool(_MARKED_GAP.search(text)) for text in sample) > len(sample) / 2
    gap = _MARKED_GAP if is_marked else _GAP
    for line, text in lines:
        first = gap.search(text.strip())
        has_meaning = first is not None and not first[0].isspace()
        yield line, [cell.strip() for cell in gap.split(text.strip(), 1 if has_meaning else 0)]


def _quoted_row(lines: Sequence[Line], delimiter: str) -> tuple[list[str], int]:
    """The first row's cells, and how many lines it takes: a quoted cell may run over several."""
    texts = (text + "\n" for _, text in lines)
    reader = csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        # A stray quote is only a character. It must not swallow the rows below it.
        return lines[0][1].split(delimiter), 1
