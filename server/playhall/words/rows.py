"""Cutting lines into cells."""

import csv
import re
from collections.abc import Iterator, Sequence

from playhall.words.entries import SAMPLE, Entry

Row = tuple[int, list[str]]
"""A line's number and its cells."""

_DELIMITERS = "\t;,|"
# Columns lined up with spaces, a meaning after the word, or a count on either side of it.
_GAP = re.compile(r" {2,}| [-=] |: | (?=\()| (?=[\d.,]+(?: |$))|(?<=\d) ")
_DASH_FIRST = re.compile(r"[^\t;,|]+? - ")
_QUOTED = re.compile(r'"[^"]*"')
_MOST_LINES_IN_A_ROW = 10


def find_delimiter(lines: Sequence[Entry]) -> str | None:
    """What parts the lines: the mark that most of them hold, or a space for lined-up columns."""
    sample = [_QUOTED.sub("quoted", text[:1000]) for _, text in lines[:SAMPLE]]
    if sum(bool(_DASH_FIRST.match(text)) for text in sample) > max(1, len(sample) / 2):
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


def read_rows(lines: Sequence[Entry], delimiter: str) -> Iterator[Row]:
    """The rows that hold anything, with each cell stripped."""
    at = 0
    while at < len(lines):
        line, text = lines[at]
        if delimiter == " ":
            cells, used = _GAP.split(text.strip()), 1
        elif '"' in text:
            cells, used = _quoted_row(lines[at : at + _MOST_LINES_IN_A_ROW], delimiter)
        else:
            cells, used = text.split(delimiter), 1
        at += used
        cells = [cell.strip() for cell in cells]
        if any(cells):
            yield line, cells


def after_first_cell(text: str) -> str:
    """The rest of a line whose columns are lined up with spaces, or parted by a dash."""
    return _GAP.split(text.strip(), maxsplit=1)[-1].removeprefix("- ")


def _quoted_row(lines: Sequence[Entry], delimiter: str) -> tuple[list[str], int]:
    """The first row's cells, and how many lines it takes: a quoted cell may run over several."""
    texts = (text + "\n" for _, text in lines)
    reader = csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        # A stray quote is only a character. It must not swallow the rows below it.
        return lines[0][1].split(delimiter), 1
