"""Where in a table the words, the clues and the header are: as the host chose, or else guessed."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from playhall.words.cells import SAMPLE, WIDEST, is_word
from playhall.words.reading import EVERY_CELL, NO_CLUES, Choices, Notes, WordFileError, excerpt
from playhall.words.rows import Row, Table
from playhall.words.titles import (
    MOST_TITLE_LINES,
    is_clue_label,
    is_heading,
    is_label,
    is_language,
    is_rule,
    is_total,
    may_be_title,
    note_title,
    stands_out,
    title_lines,
)

# A number, a date, or what programs write where a number is missing.
_NUMBER = re.compile(r"[-+]?\d[\d.,:/% -]*|(?i:nan|n/a|null|-?inf(?:inity)?)")

Found = tuple[int, str, str]
"""An entry's line, text and clue."""


@dataclass(frozen=True, slots=True)
class Layout:
    """Columns count from 1."""

    column: int
    clues: int
    header: bool
    start: int
    """How many rows are left out at the top: the header, and any titles."""


def arrange(table: Table, choices: Choices, notes: Notes) -> Layout:
    head = table.head
    _require_columns(choices, table.width)
    named = _header_end(head) if table.above is None else min(table.above, len(head))
    names = head[named - 1][1] if named else []
    body = [cells for _, cells in head[named:]]
    ignored = table.ignored | {choices.clues or NO_CLUES}
    runs = table.shape == "running" and len(names) < 2 and not choices.clues
    guessed = EVERY_CELL if runs else _word_column(names, body, ignored)
    column = guessed if choices.column is None else choices.column
    clues = choices.clues
    if clues is None and column != EVERY_CELL:
        clues = _clue_column(names, body, column, guessed, ignored)

    start = named if named or table.above is not None else _titles_end(head, column)
    # In a table, a title is not the header that the host may mean.
    header = bool(named or (start and (column == EVERY_CELL or table.width == 1)))
    if choices.header and not header:
        start, header = min(start + 1, len(head)), True
    elif choices.header is False and head[0][0]:  # Row 0 has the names of JSON's fields.
        start, header = named - 1 if len(names) > 1 else 0, False
    layout = Layout(column, clues or NO_CLUES, header, start)
    _note(table, layout, notes)
    if choices.header is None and table.above is None and not header:
        _doubt_first_row(table, layout, notes)
    if choices.column is None and column != EVERY_CELL and _is_doubtful(table, names, body, column):
        notes["maybe_column"] = str(column)
    return layout


def entries(table: Table, layout: Layout, notes: Notes) -> Iterator[Found]:
    rows = table.rows_from(layout.start)
    if layout.column == EVERY_CELL:
        return ((line, cell, "") for line, cells in rows for cell in cells if cell)
    if table.width > 1:
        rows = (row for row in rows if not is_rule("".join(row[1])))
    found = ((line, _cell(c, layout.column), _cell(c, layout.clues)) for line, c in rows)
    return _without_total(list(found), notes) if table.width > 1 and table.above is None else found


def _without_total(found: list[Found], notes: Notes) -> Iterator[Found]:
    """A spreadsheet's row of sums is unlike the rows above it, as the word TOTAL is not."""
    if len(found) > 2 and is_total(found[-1][1]):
        *above, (_, text, clue) = found[-SAMPLE:]
        lacks_clue = not clue and all(other for _, _, other in above)
        if lacks_clue or stands_out(text, [other for _, other, _ in above]):
            note_title(found.pop()[1], notes)
    return iter(found)


def _require_columns(choices: Choices, width: int) -> None:
    for number in (choices.column, choices.clues):
        if number is not None and not 0 <= number <= width:
            raise WordFileError("no_column", f"There is no column {number}: the list has {width}.")
    if choices.clues and choices.column in (choices.clues, EVERY_CELL):
        raise WordFileError("no_column", "The same column cannot hold both words and clues.")


def _note(table: Table, layout: Layout, notes: Notes) -> None:
    subtitles = notes.pop("header", None)
    for line, cells in table.head[: layout.start]:
        if line and not is_rule(text := ", ".join(filter(None, cells))):
            note_title(text, notes)
    if subtitles:
        notes["header"] = ", ".join(filter(None, (notes.get("header"), subtitles)))
    if layout.column != EVERY_CELL:
        if table.width > 1 and (table.delimiter or table.sheets):
            notes["column"] = str(layout.column)
    elif table.delimiter:
        notes["separated"] = "tab" if table.delimiter == "\t" else table.delimiter


def _doubt_first_row(table: Table, layout: Layout, notes: Notes) -> None:
    first, *rest = [cells for _, cells in table.head[layout.start :]]
    filled = list(filter(None, first))
    if layout.column == EVERY_CELL:
        doubtful, filled = is_label(first[0]) or is_language(first[0]), first[:1]
    elif len(filled) > 1 and table.delimiter != " ":
        doubtful = bool(rest) and all(map(_looks_like_a_name, filled))
    else:
        filled = [_cell(first, layout.column)]
        stands_alone = not any(first[1:]) and len(rest) > 1 and all(any(row[1:]) for row in rest)
        is_unlike = may_be_title(filled[0], _column(rest, layout.column))
        doubtful = not layout.start and (is_unlike or (stands_alone and is_word(filled[0])))
    if doubtful:
        notes["maybe_header"] = f"“{excerpt(', '.join(filled))}”"


def _is_doubtful(table: Table, names: list[str], body: list[list[str]], column: int) -> bool:
    """Whether the words may well be elsewhere: nothing names their column, or they repeat."""
    if is_heading(name := _cell(names, column)) or is_label(name):
        return False
    repeats = table.width > 1 and len(set(_column(body, column))) <= len(body) / 2
    return repeats or (table.shape == "unsure" and (not names or not table.delimiter))


def _header_end(head: Sequence[Row]) -> int:
    """How many rows there are down to the one that names the columns, or 0 if none does."""
    end = 0
    for index, (_, cells) in enumerate(head[: min(MOST_TITLE_LINES, len(head) - 1)]):
        if not 2 <= sum(map(bool, cells)) <= WIDEST:
            continue
        if any(map(_NUMBER.fullmatch, cells)):
            break
        below = [cells for _, cells in head[index + 1 :]]
        if _names_columns(cells, below[0]) and max(map(len, below)) <= len(cells):
            return index + 1
        if end or not _is_unlike(cells, below):
            break
        end = index + 1  # Unless the next row turns out to hold the real names.
    return end


def _names_columns(cells: Sequence[str], following: Sequence[str]) -> bool:
    if sum(map(is_language, cells)) > 1:
        return not any(map(is_language, following))  # Or else it is a list of languages.
    return any(map(is_label, cells)) or any(is_clue_label(c) and c[0].isupper() for c in cells[1:])


def _is_unlike(cells: Sequence[str], below: Sequence[list[str]]) -> bool:
    """Whether a row has text above a column of numbers, or capitals above a column without any."""
    columns = [_column(below, number) for number, name in enumerate(cells, 1) if name]
    capitalised = all(map(_looks_like_a_name, filter(None, cells)))
    return any(
        _is_numbers(column) or (capitalised and column and all(map(str.islower, column)))
        for column in columns
    )


def _looks_like_a_name(cell: str) -> bool:
    return cell[0].isupper() and cell.count(" ") < 3


def _titles_end(head: Sequence[Row], column: int) -> int:
    """A title stands alone on its line."""
    if sum(map(bool, head[0][1])) > 1:
        return 0
    if column != EVERY_CELL:
        return title_lines([(line, _cell(cells, column)) for line, cells in head])
    for index, (_, (text, *others)) in enumerate(head[:-1]):
        words = (cell for _, cells in head[index + 1 :] for cell in cells[:WIDEST] if cell)
        is_unlike = not text.islower() and all(map(str.islower, words))
        if any(others) or not (is_unlike or is_heading(text) or not is_word(text)):
            return index
    return len(head) - 1


def _word_column(names: list[str], rows: Sequence[list[str]], ignored: frozenset[int]) -> int:
    """The column whose header says so, else the first that is mostly words."""

    def fitness(column: int) -> tuple[bool, ...]:
        name, words = _cell(names, column), sum(map(is_word, _column(rows, column)))
        mostly_words = words > len(rows) / 2
        named = is_label(name) or (is_heading(name) and mostly_words)
        return column not in ignored, named, mostly_words, named and is_heading(name), words > 0

    width = min(WIDEST, max(map(len, [names, *rows])))
    return max(range(1, width + 1), key=fitness)


def _clue_column(
    names: list[str], rows: Sequence[list[str]], words: int, guessed: int, ignored: frozenset[int]
) -> int:
    """The column whose header says so, else the one that the host turned down, else the next."""
    named = (number for number, name in enumerate(names, 1) if is_clue_label(name))
    beside = (
        number
        for number in (guessed, words + 1)
        if number not in ignored and (cells := _column(rows, number)) and not _is_numbers(cells)
    )
    return next((number for number in (*named, *beside) if number != words), NO_CLUES)


def _is_numbers(cells: Sequence[str]) -> bool:
    return sum(bool(_NUMBER.fullmatch(cell)) for cell in cells) > len(cells) / 2


def _column(rows: Iterable[list[str]], number: int) -> list[str]:
    """Its cells that are not empty."""
    return [cell for cells in rows if (cell := _cell(cells, number))]


def _cell(cells: list[str], number: int) -> str:
    return cells[number - 1] if 0 < number <= len(cells) else ""
