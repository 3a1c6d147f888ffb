"""Lines that hold several things: the rows of a table, or words with commas between them."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from playhall.words.entries import Entry, is_word
from playhall.words.reading import Notes, WordFileError, excerpt
from playhall.words.titles import (
    MOST_TITLE_LINES,
    is_heading,
    is_label,
    is_rule,
    note_title,
    without_title,
)

Row = tuple[int, list[str]]

_DELIMITERS = "\t;,|"
# Columns lined up with spaces, or a count before or after the word.
_GAP = re.compile(r" {2,}| (?=[\d.,]+(?: |$))|(?<=\d) ")
_QUOTED = re.compile(r'"[^"]*"')
_NUMBER = re.compile(r"[-+]?\d[\d.,:/% -]*")
_SAMPLE = 200
_WIDEST = 50


def find_delimiter(lines: Sequence[Entry]) -> str | None:
    """What parts the lines: the mark that most of them hold, or a space for lined-up columns."""
    sample = [_QUOTED.sub("", text[:1000]) for _, text in lines[:_SAMPLE]]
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


def split_lines(lines: Sequence[Entry], delimiter: str, notes: Notes) -> Iterable[Entry]:
    rows = (row for row in _rows(lines, delimiter) if any(row[1]))
    head = list(islice(rows, _SAMPLE))
    if not head:
        return []
    header = _find_header(head)
    if header is None and delimiter != " " and _is_running_list(head, lines, delimiter):
        notes["separated"] = "tab" if delimiter == "\t" else delimiter
        while len(head) > 1 and len(head[0][1]) == 1 and _is_caption(head):
            note_title(head.pop(0)[1][0], notes)
        return ((line, cell) for line, cells in chain(head, rows) for cell in cells if cell)
    return _take_column(head, rows, header, notes)


def _rows(lines: Sequence[Entry], delimiter: str) -> Iterator[Row]:
    if delimiter == " ":
        yield from ((line, _GAP.split(text.strip())) for line, text in lines)
        return
    texts = (text + "\n" for _, text in lines)
    reader = csv.reader(texts, delimiter=delimiter, skipinitialspace=True)
    first = 0
    try:
        for cells in reader:
            # A quoted cell may run over a few lines; a quote left open swallows all the rest.
            if any(cell.endswith("\n") for cell in cells) and reader.line_num == len(lines):
                raise csv.Error
            yield lines[first][0], [cell.strip() for cell in cells]
            first = reader.line_num
    except csv.Error:
        line, text = lines[first]
        raise WordFileError(
            "bad_table", f"Line {line} ({excerpt(text)}) opens a quote that is never closed."
        ) from None


def _find_header(head: Sequence[Row]) -> int | None:
    """The row that names the columns, if there is one."""
    for index, (_, cells) in enumerate(head[: min(MOST_TITLE_LINES, len(head) - 1)]):
        below = [cells for _, cells in head[index + 1 :]]
        if not 2 <= sum(map(bool, cells)) <= _WIDEST:
            continue
        if any(map(_NUMBER.fullmatch, cells)):
            return None
        for column, name in enumerate(cells):
            filled = list(filter(None, _column(below, column)))
            if name and filled and sum(map(bool, map(_NUMBER.fullmatch, filled))) > len(filled) / 2:
                return index
        if any(map(is_label, cells)) and max(map(len, below)) <= len(cells):
            return index
        capitalised = all(name[:1].isupper() for name in cells if name)
        return index if capitalised and all(row[0].islower() for row in below) else None
    return None


def _is_running_list(head: Sequence[Row], lines: Sequence[Entry], delimiter: str) -> bool:
    """Whether every cell is a word of the list, and not only those of one column."""
    split = [cells for _, cells in head if len(cells) > 1]
    later = [cell for cells in split for cell in cells[1:_SAMPLE] if cell]
    if len(split) == 1 and len(head) - 1 <= 2:
        return sum(map(is_word, later)) >= len(later) / 2
    # Further columns hold numbers, sentences, or a few labels over and over.
    if len({cell for cell in later if is_word(cell) and cell.count(" ") < 2}) <= 0.7 * len(later):
        return False
    if delimiter == "\t":
        return False
    widths = {len(cells) for cells in split}
    if len(widths) > 1 or len(split) == 1 or not split[0][-1]:
        return max(widths) > 2 or len(split) == 1
    # A spreadsheet writes no space after a comma, so these lines were typed.
    if not all(delimiter + " " in text for _, text in lines[:_SAMPLE] if delimiter in text):
        return False
    if widths == {2} and not any(" " in cell for cell in later):
        line, cells = next(row for row in head if len(row[1]) == 2)
        raise WordFileError(
            "ambiguous",
            f"Line {line} ({excerpt(', '.join(cells))}) may be two words, or a word and a remark: "
            "put one word on each line, or add a header such as “word, hint”.",
        )
    return max(widths) > 2


def _is_caption(head: Sequence[Row]) -> bool:
    text = head[0][1][0]
    words = [cell for _, cells in head[1:] for cell in cells[:_SAMPLE] if cell]
    unlike = not text.islower() and all(map(str.islower, words))
    return text.endswith(":") or is_heading(text) or unlike or not is_word(text)


def _take_column(
    head: list[Row], rest: Iterable[Row], header: int | None, notes: Notes
) -> Iterable[Entry]:
    start = 0 if header is None else header + 1
    for _, cells in head[:start]:
        note_title(", ".join(filter(None, cells)), notes)
    names = [] if header is None else head[header][1]
    column = _word_column(names, [cells for _, cells in head[start:]])
    notes["column"] = str(column + 1)
    entries = [
        (line, cells[column] if column < len(cells) else "")
        for line, cells in chain(head[start:], rest)
        if not is_rule("".join(cells))
    ]
    return without_title(entries, notes) if header is None else entries


def _word_column(names: Sequence[str], rows: Sequence[list[str]]) -> int:
    """The column whose header says so, else the first that is mostly different words."""
    width = min(_WIDEST, max(map(len, rows), default=1))
    scores = Counter({c: len(set(filter(is_word, _column(rows, c)))) for c in range(width)})
    for says_so in is_label, is_heading:
        named = [c for c, name in enumerate(names) if says_so(name) and scores[c]]
        if named:
            return min(named, key=lambda column: not is_heading(names[column]))
    mostly_words = (c for c in range(width) if sum(map(is_word, _column(rows, c))) > len(rows) / 2)
    return next(mostly_words, scores.most_common(1)[0][0])


def _column(rows: Iterable[list[str]], column: int) -> list[str]:
    return [cells[column] for cells in rows if column < len(cells)]
