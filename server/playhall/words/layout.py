"""Where in a table the words, the clues and the header are: as the host chose, or else guessed."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from playhall.words.cells import WIDEST
from playhall.words.headings import role
from playhall.words.reading import EVERY_CELL, NO_CLUES, Choices, Notes, WordFileError, quote
from playhall.words.rows import Row, Table, cell_at, column_of
from playhall.words.titles import find_top, is_numbers, note_title
from playhall.words.trimming import headword

# Looser than a word, so that entries which must be skipped do not move the words' column.
_WORDLIKE = re.compile(r"(?=.{0,30}$)(?=.*[^\W\d_])[^\d ]+(?: [^\d ]+){0,4}")
_ASIDE = re.compile(r"[/\[].*|.*\.")  # A pronunciation, an abbreviation or an example.


class Layout(NamedTuple):
    """Columns count from 1. `start` rows are left out at the top: the header, and any titles."""

    column: int
    clues: int
    header: bool
    start: int


class _Column:
    """What a column's header says, and what its cells are like."""

    def __init__(self, number: int, name: str, rows: Sequence[Row]) -> None:
        cells = column_of(rows, number)
        headwords = list(map(headword, cells))
        words = sum(bool(_WORDLIKE.fullmatch(word)) for word in headwords)
        self.number, self.role, self.is_empty = number, role(name), not cells
        self.is_words = words >= len(cells) / 2 and len(cells) > len(rows) / 3
        self.is_text = not is_numbers(cells) and any(map(str.isalnum, "".join(cells)))
        is_heading = self.role == "heading" and not is_numbers(cells)
        self.is_named = is_heading or (self.role == "word" and self.is_words)
        self.is_labels = self.role == "other" or len(set(cells)) <= 2 / 3 * len(cells)
        self.is_long = sum(word.count(" ") > 2 for word in headwords) > len(cells) / 2
        self.is_aside = sum(bool(_ASIDE.fullmatch(cell)) for cell in cells) > len(cells) / 2

    def for_words(self) -> tuple[bool, ...]:
        """The column whose header says so, else the first with words that are not mere labels."""
        named = self.is_named, self.is_named and self.role == "heading"
        return *named, self.is_words, self.role != "meaning", not self.is_labels, self.is_text

    def for_clues(self) -> tuple[bool, ...]:
        return (
            self.role == "meaning",
            not self.is_labels,
            not self.is_aside,
            self.role == "language",
        )


def arrange(table: Table, choices: Choices, notes: Notes) -> Layout:
    head, given = table.head, table.above
    for number in {choices.column or 0, choices.clues or 0} - {*range(table.width + 1)}:
        message = f"There is no column {number}: the list has {table.width}."
        raise WordFileError("no_column", message)
    if choices.clues and choices.column in (choices.clues, EVERY_CELL):
        raise WordFileError("no_column", "The same column cannot hold both words and clues.")
    start, named, doubtful = find_top(table) if given is None else (given, given > 0, False)
    # In a table, a title is not the header that the host may mean.
    header = named or (start > 0 and (table.running or table.width == 1))
    if choices.header and not header:
        start, header, named = min(start + 1, len(head)), True, True
    elif choices.header is False and head[0][0]:  # Row 0 has the names of JSON's fields.
        start, header, named = start - 1 if named else 0, False, False
    elif doubtful:
        table.misfits.add(head[start][0])
        if not header:
            notes["maybe_header"] = quote(", ".join(filter(None, head[start][1])))
    names = head[start - 1][1] if named else []
    numbers = (n for n in range(1, min(WIDEST, table.width) + 1) if n not in table.ignored)
    columns = [_Column(n, cell_at(names, n), head[start:]) for n in numbers if n != choices.clues]
    column, clues = _choose(table, columns or [_Column(1, "", ())], choices, notes)
    for _, cells in (row for row in head[:start] if row[0]):
        note_title(cells, notes)
    if column != EVERY_CELL and table.width > 1 and (table.delimiter or table.sheets):
        notes["column"] = str(column)
    elif column == EVERY_CELL and table.delimiter:
        notes["separated"] = "tab" if table.delimiter == "\t" else table.delimiter
    return Layout(column, clues if choices.clues is None else choices.clues, header, start)


def _choose(table: Table, columns: list[_Column], given: Choices, notes: Notes) -> tuple[int, int]:
    """The columns of the words and of the clues."""
    guess = max(columns, key=_Column.for_words)
    runs = table.running and not given.clues and not any(it.role for it in columns[1:])
    column = (EVERY_CELL if runs else guess.number) if given.column is None else given.column
    texts = (it for it in columns if it.is_text and (it.number == column + 1 or not it.is_labels))
    # Numbers are counts, unless a header or a dash calls them meanings.
    numbers = (it for it in columns if not it.is_text and not it.is_empty)
    named = (it for it in numbers if it.role == "meaning" or table.delimiter == "-")
    others = [it for it in (*texts, *named) if column not in (EVERY_CELL, it.number)]
    others.sort(key=_Column.for_clues, reverse=True)
    passed_over = any(it.number < column and not it.is_empty for it in columns)
    is_reversed = guess.is_long and any(it.is_words and not it.is_long for it in others)
    is_odd = table.unsure or passed_over or is_reversed
    is_guess = is_odd and not guess.is_named and guess.role != "language"
    # A third column of words may hold the meanings, or begin a second list beside the first.
    rivals = (it for it in others[1:] if not (it.is_labels or it.is_long or it.is_aside))
    if given.column is None and (is_guess or any(it.role == guess.role for it in rivals)):
        notes["maybe_column"] = str(column)
    return column, others[0].number if others else NO_CLUES
