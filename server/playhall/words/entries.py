"""Going through a table's rows for their entries, and finding those that are unlike the others."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice, pairwise
from typing import NamedTuple

from playhall.words.cells import SAMPLE, tidy
from playhall.words.headings import role
from playhall.words.layout import Layout
from playhall.words.letters import script_of
from playhall.words.reading import EVERY_CELL, MOST_EXAMPLES, Notes, quote
from playhall.words.rows import MARKS, Row, Table, cell_at, column_of
from playhall.words.titles import RULE, note_title, stands_out
from playhall.words.trimming import split, trim, without_article, word_and_meaning

_STORED_NUMBER = re.compile(r"-?\d[-+\d.:e ]*")
_SEVERAL_WORDS = re.compile(r"\w+(?:, ?\w+){2,}\.?")


class Entry(NamedTuple):
    row: Row
    text: str
    word: str
    """The text without what stands around the word."""
    meaning: str


def entries(table: Table, layout: Layout, notes: Notes) -> Iterator[Entry]:
    found = _entries(table, layout, notes)
    sample = list(islice(found, SAMPLE))
    scripts = Counter(script_of(entry.word) for entry in sample)
    usual = next((name for name, count in scripts.items() if count > len(sample) / 2), "")
    have_meanings = sum(bool(entry.meaning) for entry in sample) > len(sample) / 2
    # A subtitle follows a blank line, and begins with a capital in a list that has few.
    few_capitals, last = sum(it.word[:1].isupper() for it in sample) <= len(sample) / 3, 0
    for entry in chain(sample, found):
        line = entry.row[0]
        is_subtitle = 0 < last < line - 1 and few_capitals and entry.word[:1].isupper()
        is_foreign = usual and script_of(entry.word) not in (usual, "")
        if is_foreign or (not entry.meaning and (have_meanings or is_subtitle)):
            table.misfits.add(line)
        if line in table.misfits and len(table.first_misfits) < MOST_EXAMPLES:
            table.first_misfits[line] = entry.row
        if table.sheets and _STORED_NUMBER.fullmatch(entry.meaning):
            notes.setdefault("numbers", quote(entry.meaning))
        last = line
        yield entry
    if lines := list(map(str, table.first_misfits))["maybe_header" in notes :]:
        notes["maybe_rows"] = ", ".join(lines + ["…"] * (len(table.misfits) > MOST_EXAMPLES))
    if table.above is None and not table.running and sample and _are_mixed(sample):
        notes["maybe_meanings"] = ""


def _entries(table: Table, layout: Layout, notes: Notes) -> Iterator[Entry]:
    for row in table.rows_from(layout.start):
        line, cells = row
        if table.above is None and row is not table.head[0] and _is_left_out(table, row, layout):
            note_title(cells, notes)
            continue
        texts, clue = [cell_at(cells, layout.column)], cell_at(cells, layout.clues)
        if layout.column == EVERY_CELL:
            texts = [text for cell in cells for text in split(cell, MARKS[","]) if text]
        for text, meaning in map(word_and_meaning, texts):
            word, is_cut_short = trim(text)
            if is_cut_short or (meaning and clue):
                table.misfits.add(line)
            yield Entry(row, text, word, clue or meaning)


def _is_left_out(table: Table, row: Row, layout: Layout) -> bool:
    """Whether this is a subtitle, a rule, the header again, or a spreadsheet's row of sums."""
    (line, cells), text = row, "".join(row[1])
    if row is table.head[-1] and table.width > 1 and role(cells[0]) == "total":
        lacks_clue = bool(layout.clues) and not cell_at(cells, layout.clues)
        return lacks_clue or stands_out(cells[0], column_of(table.head[layout.start : -1], 1))
    is_subtitle = text in cells and (line in table.titles or text.endswith(":"))
    is_header = layout.header and len(cells) > 1 and cells == table.head[layout.start - 1][1]
    return is_subtitle or is_header or bool(RULE.fullmatch(text))


def _are_mixed(sample: Sequence[Entry]) -> bool:
    """As in `Pets: cat, dog, fish`, in `perro dog`, and where meanings have every other line."""
    if len(sample) < 4 or sum(bool(entry.meaning) for entry in sample) > len(sample) / 2:
        return all(_SEVERAL_WORDS.fullmatch(entry.meaning) for entry in sample)
    parts = [re.split("[ -]", without_article(tidy(it.word))) for it in sample]
    if all(len({it[end] for it in parts if it[1:]}) > 0.9 * len(sample) for end in (0, -1)):
        return not all(entry.word.istitle() for entry in sample)
    steps = [max(1, b.row[0] - a.row[0]) for a, b in pairwise(sample)]
    kinds = [(script_of(entry.word), entry.text.count(" ") > 1) for entry in sample]
    return any(len(it) > 3 and set(it[::2]).isdisjoint(it[1::2]) for it in (steps, kinds))
