"""Lines that hold several things: the rows of a table, or words with commas between them."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, islice

from playhall.words.entries import SAMPLE, Clues, Entry, is_word
from playhall.words.reading import Notes, WordFileError, excerpt
from playhall.words.rows import Row, after_first_cell, read_rows
from playhall.words.titles import (
    MOST_TITLE_LINES,
    is_clue_label,
    is_heading,
    is_label,
    is_rule,
    is_total,
    note_title,
    without_title,
)

# A number, a date, or what programs write where a number is missing.
_NUMBER = re.compile(r"[-+]?\d[\d.,:/% -]*|(?i:nan|n/a|null|-?inf(?:inity)?)")
_WIDEST = 50


def split_lines(
    lines: Sequence[Entry], delimiter: str, notes: Notes, clues: Clues
) -> Iterable[Entry]:
    rows = read_rows(lines, delimiter)
    head = list(islice(rows, SAMPLE))
    if not head:
        return []
    header = _find_header(head)
    if header is not None or delimiter == " " or not _is_running_list(head, lines, delimiter):
        entries = _take_column(head, rows, header, notes, clues)
        if delimiter == " " and notes["column"] == "1":  # Gaps within a meaning do not part it.
            clues |= {line: after_first_cell(text) for line, text in lines if line in clues}
        return entries
    notes["separated"] = "tab" if delimiter == "\t" else delimiter
    while _begins_with_title(head):
        note_title(head.pop(0)[1][0], notes)
    if is_label(first := head[0][1][0]):
        notes["maybe_header"] = f"“{excerpt(first)}”"
    return ((line, cell) for line, cells in chain(head, rows) for cell in cells if cell)


def _find_header(head: Sequence[Row]) -> int | None:
    """The last row above the data that names columns, if there is one."""
    header = None
    for index, (_, cells) in enumerate(head[: min(MOST_TITLE_LINES, len(head) - 1)]):
        if not 2 <= sum(map(bool, cells)) <= _WIDEST:
            continue
        if any(map(_NUMBER.fullmatch, cells)):
            break
        below = [cells for _, cells in head[index + 1 :]]
        if any(map(is_label, cells)) and max(map(len, below)) <= len(cells):
            return index
        if header is not None or not _is_unlike(cells, below):
            break
        header = index  # Unless the next row turns out to hold the real names.
    return header


def _is_unlike(cells: Sequence[str], below: Sequence[list[str]]) -> bool:
    """Whether a row has text above a column of numbers, or capitals above a list without any."""
    for column, name in enumerate(cells):
        filled = list(filter(None, _column(below, column)))
        if name and sum(bool(_NUMBER.fullmatch(cell)) for cell in filled) > len(filled) / 2:
            return True
    capitalised = all(name[0].isupper() for name in cells if name)
    return capitalised and all(row[0].islower() for row in below)


def _is_running_list(head: Sequence[Row], lines: Sequence[Entry], delimiter: str) -> bool:
    """Whether every cell is a word of the list, and not only those of one column."""
    split = [row for row in head if len(row[1]) > 1]
    later = [cell for _, cells in split for cell in cells[1:SAMPLE] if cell]
    if len(split) == 1:
        return sum(map(is_word, later)) >= len(later) / 2
    # Further columns hold numbers, sentences, or a few labels over and over.
    different_words = {cell for cell in later if is_word(cell) and cell.count(" ") < 2}
    if delimiter == "\t" or len(different_words) <= 0.7 * len(later):
        return False
    widths = {len(cells) for _, cells in split}
    if len(widths) > 1 or all(not cells[-1] for _, cells in split):
        return True
    # A spreadsheet writes no space after a comma, so lines that have one were typed.
    if not all(delimiter + " " in text for _, text in lines[:SAMPLE] if delimiter in text):
        return False
    if widths == {2} and not any(" " in cell for cell in later):
        line, cells = split[0]
        raise WordFileError(
            "ambiguous",
            f"Line {line} ({excerpt(', '.join(cells))}) may be two words, or a word and a remark: "
            "put one word on each line, or add a header such as “word, hint”.",
        )
    return widths != {2}


def _begins_with_title(head: Sequence[Row]) -> bool:
    if len(head) < 2 or len(head[0][1]) > 1:
        return False
    text = head[0][1][0]
    words = [cell for _, cells in head[1:] for cell in cells[:SAMPLE] if cell]
    stands_out = not text.islower() and all(map(str.islower, words))
    return stands_out or is_heading(text) or not is_word(text)


def _take_column(
    head: list[Row], rest: Iterable[Row], header: int | None, notes: Notes, clues: Clues
) -> list[Entry]:
    start = 0 if header is None else header + 1
    for _, cells in head[:start]:
        note_title(", ".join(filter(None, cells)), notes)
    names = [] if header is None else head[header][1]
    sample = [cells for _, cells in head[start:]]
    column = _word_column(names, sample)
    clue_column = _clue_column(names, sample, column)
    notes["column"] = str(column + 1)
    entries = []
    for line, cells in chain(head[start:], rest):
        if not is_rule("".join(cells)):
            entries.append((line, cells[column] if column < len(cells) else ""))
            if clue_column is not None and clue_column < len(cells):
                clues[line] = cells[clue_column]
    if len(entries) > 2 and is_total(entries[-1][1], [text for _, text in entries[-SAMPLE:-1]]):
        note_title(entries.pop()[1], notes)
    # A title stands alone on its line.
    may_have_title = header is None and sum(map(bool, head[0][1])) == 1
    return without_title(entries, notes) if may_have_title else entries


def _word_column(names: Sequence[str], rows: Sequence[list[str]]) -> int:
    """The column whose header says so, else the first that is mostly words."""
    width = min(_WIDEST, max(len(names), *map(len, rows)))
    words = [sum(map(is_word, _column(rows, column))) for column in range(width)]

    def fitness(column: int) -> tuple[bool, ...]:
        name = names[column] if column < len(names) else ""
        mostly_words = words[column] > len(rows) / 2
        named = is_label(name) or (is_heading(name) and mostly_words)
        return named, mostly_words, named and is_heading(name), words[column] > 0

    return max(range(width), key=fitness)


def _clue_column(names: Sequence[str], rows: Sequence[list[str]], words: int) -> int | None:
    """The column whose header says so, else the one after the words, unless it holds numbers."""
    for column, name in enumerate(names):
        if column != words and is_clue_label(name):
            return column
    filled = list(filter(None, _column(rows, words + 1)))
    numbers = sum(bool(_NUMBER.fullmatch(cell)) for cell in filled)
    return words + 1 if numbers < len(filled) / 2 else None


def _column(rows: Iterable[list[str]], column: int) -> list[str]:
    return [cells[column] for cells in rows if column < len(cells)]
