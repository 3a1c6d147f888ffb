"""Cutting lines into cells. Every kind of file becomes a `Table`: a plain list has one column."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from playhall.words.cells import SAMPLE, Line
from playhall.words.headings import role
from playhall.words.trimming import COLON, COMMAS, DASH, is_word, split

Row = tuple[int, list[str]]
"""A line's number and its cells."""

_OTHER = "[\u0370-\u1dff\u2e80-\ud7ff]"  # Scripts other than Latin.
MARKS = {
    "\t": re.compile("\t"),
    "|": re.compile(r"\|"),
    ";": re.compile("[;；]"),
    ",": re.compile(rf"[{COMMAS}](?! -\w| ?¨)"),  # But not that of `der Hund, -e`.
    "-": re.compile(DASH),
    ":": re.compile(COLON),
    "  ": re.compile(r"(?<![ ,;]) {2,}"),
    # In most lines these part a word from its meaning, though in one they are grammar.
    "/": re.compile(r"(?<=\w)/(?=\w{3})| / |(?<=[)\]]) (?=\w)"),
    # Before a count, or where the script changes.
    " ": re.compile(rf" (?=[\d.,]+(?: |$))|(?<={_OTHER}) (?=[a-zA-Z])|(?<=[a-zA-Z]) (?={_OTHER})"),
}
# A comma or semicolon with a space after it may be punctuation, so it yields to these.
_SURE = {mark: MARKS[mark] for mark in "|-:"} | {
    ";": re.compile(r";(?! )"),
    ",": re.compile(r",(?![ ¨-])(?![^;]*;\S)"),
}
_TIGHT = {mark: re.compile(f"{mark}(?! )") for mark in ",;"}
_DELIMITERS = ("\t", "|", ";", ",")
_QUOTED = re.compile(r'"[^"]*(?:"|$)')
_MOST_LINES_IN_A_ROW = 10


class Table:
    """Rows, and what their format tells of them. Guesses are made from the `head` alone."""

    def __init__(self, rows: Iterable[Row], *, above: int | None = None) -> None:
        self._rest = (row for row in rows if any(row[1]))
        self.head = list(islice(self._rest, SAMPLE))
        self.width = max((len(cells) for _, cells in self.head), default=0)
        self.above = above
        """How many rows stand above the list, if the format tells."""
        self.running = self.unsure = False
        """Whether every cell is a word, and whether the cells may well be meant otherwise."""
        self.delimiter: str | None = None
        self.ignored: set[int] = set()
        """Columns that hold neither words nor clues, from 1."""
        self.titles: set[int] = set()
        """Lines that the format shows to be titles."""
        self.misfits: set[int] = set()
        """Lines that are unlike the others. More are found as the rows are gone through."""
        self.first_misfits: dict[int, Row] = {}
        self.sheets: Sequence[str] = ()
        self.sheet = 0

    def rows_from(self, start: int) -> Iterator[Row]:
        """The rows below the head can be gone through only once."""
        return chain(self.head[start:], self._rest)


def cell_at(cells: Sequence[str], number: int) -> str:
    return cells[number - 1] if 0 < number <= len(cells) else ""


def column_of(rows: Iterable[Row], number: int) -> list[str]:
    """Its cells that are not empty."""
    return [cell for _, cells in rows if (cell := cell_at(cells, number))]


def mark_of(text: str) -> str | None:
    """What parts this line, if anything does."""
    text = _QUOTED.sub("quoted", text.strip()[:500])
    sure = {mark: split(text, pattern, 1) for mark, pattern in _SURE.items()}
    if "\t" not in text and (found := [mark for mark in sure if len(sure[mark]) > 1]):
        return min(found, key=lambda mark: len(sure[mark][0]))
    others = ("\t", "  ", ";", ",", "/", " ")
    return next((mark for mark in others if len(split(text, MARKS[mark], 1)) > 1), None)


def find_mark(lines: Sequence[Line]) -> str | None:
    """What parts most of the lines. A title may be most of a short file, above a line of words."""
    marks = [mark_of(text) for _, text in lines[:SAMPLE]]
    votes = Counter(filter(None, reversed(marks)))
    for mark, count in votes.most_common(1):
        if mark in _DELIMITERS and (mark == marks[-1] or count > len(marks) / 4):
            return mark
        if votes.total() > len(marks) / 2 and (count > 1 or mark in "-:"):
            return mark
    return None


def split_table(lines: Sequence[Line], mark: str) -> Table:
    table = Table(read_rows(lines, mark))
    rows = [cells for _, cells in table.head if len(cells) > 1]
    texts = [text for _, text in lines[:SAMPLE] if mark in text]
    # A spreadsheet writes no space after a comma, so lines that have one were typed.
    typed = sum(text.partition(mark)[2].startswith(" ") for text in texts) > len(texts) / 2
    if mark in _DELIMITERS and _runs_on(rows, typed=typed, wraps=mark in _TIGHT):
        table.running, table.unsure = True, len(table.head) + len(rows) > 3 and table.width <= 4
    elif mark in _TIGHT and rows:
        loose = (0 if typed else _QUOTED.sub("", text).count(f"{mark} ") for text in texts)
        counts = sorted(max(2, len(row) - next(loose, 0)) for row in rows)
        header = next((row for row in rows[:3] if sum(map(bool, map(role, row[:9]))) > 1), [])
        misfits: set[int] = set()
        table = Table(read_rows(lines, mark, len(header) or counts[len(counts) // 4], misfits))
        table.misfits = misfits
    elif len(set(map(len, rows))) > 1 and all(sum(map(bool, row)) <= 2 for row in rows):
        # Two columns that were lined up with as many tabs as it took.
        table = Table((line, list(filter(None, cells))) for line, cells in table.rows_from(0))
    table.delimiter, table.unsure = mark, table.unsure or mark == "/"
    return table


def _runs_on(rows: list[list[str]], *, typed: bool, wraps: bool) -> bool:
    """Whether the further cells are more words, and not numbers, sentences, labels or meanings."""
    later = [cell for cells in rows for cell in cells[1:SAMPLE] if cell]
    words = {cell for cell in later if cell.count(" ") < 2 and is_word(cell) and ";" not in cell}
    if len(rows) == 1:
        return len(words) >= len(set(later)) / 2
    is_loose = typed or len(set(map(len, rows))) > 1 or not any(cells[-1] for cells in rows)
    pairs = sum(sum(map(bool, cells)) == 2 for cells in rows)
    longer = sum(" " in cell for cell in later) > len(later) / 2 and " " not in rows[-1][0]
    is_alike = len(words) > 0.7 * len(later) and not longer
    return wraps and is_loose and is_alike and pairs <= len(rows) / 2


def read_rows(
    lines: Sequence[Line], mark: str, width: int = 0, misfits: set[int] | None = None
) -> Iterator[Row]:
    """With a `width`, the marks that a row has too many are taken for its punctuation."""
    at = 0
    while at < len(lines):
        line, text = lines[at]
        most = None if mark in (*_DELIMITERS, "  ") else 1
        cells, used = split(text.strip() if most else text, MARKS[mark], most), 1
        if '"' in text and mark in _DELIMITERS:
            cells, used = _quoted_row(lines[at : at + _MOST_LINES_IN_A_ROW], mark) or (cells, 1)
        if misfits is not None and any(cells[width:]):
            misfits.add(line)
            tight = [] if '"' in text else split(text, _TIGHT[mark])
            joint = f"{mark} " if f"{mark} " in text else mark
            rest = joint.join(filter(None, cells[width - 1 :]))
            cells = tight if len(tight) == width else [*cells[: width - 1], rest]
        at += used
        yield line, cells


def _quoted_row(lines: Sequence[Line], delimiter: str) -> tuple[list[str], int] | None:
    """The first row's cells, and how many lines it takes: a quoted cell may run over several."""
    texts = (text.rstrip(" ") + "\n" for _, text in lines)
    reader = csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return [cell.strip() for cell in next(reader)], reader.line_num
    except csv.Error:
        return None  # A stray quote is only a character. It must not swallow the rows below it.
