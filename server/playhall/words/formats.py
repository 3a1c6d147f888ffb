"""Making a table of a text, whichever way it is laid out."""

import re

from playhall.words import anki, json_lists
from playhall.words.cells import SAMPLE, Line, fault, is_word, tidy
from playhall.words.letters import plain_typography
from playhall.words.reading import Notes, WordFileError, excerpt
from playhall.words.rows import Shape, Table, find_delimiter, read_rows
from playhall.words.titles import note_title

_JSON = re.compile(r"""\s*(?:\[\s*(?:["'\[\]{]|[\d.]+\s*,|null)|\{\s*["'}])""")
_MARKUP = re.compile(r"\s*<(?:\?xml|!doctype|html)", re.IGNORECASE)
# A line such as `;apple;3` is a row with an empty first cell, not a comment.
_COMMENT = re.compile(r"\s*(?:#|//|```|/\*.*\*/\s*$|;;+\s|;+[^;]*$)")
_REMARK = re.compile(r'\s(?:#|//)[^"\t]*$')
_LIST_MARK = re.compile(r"\s*(?:[-*•·]\s|\d+[.)](?=\s*[^\W\d]))\s*")
_HUNSPELL_FIELDS = re.compile(r"/|\t| \w\w:")
_EXCEL_HINT = re.compile(r'"?sep=([,;|\t])"?')


def text_table(text: str, notes: Notes) -> Table:
    text = plain_typography(text).rstrip("\x1a")  # Ctrl+Z ends the files of some old editors.
    if _MARKUP.match(text):
        raise WordFileError(
            "document", "This is a web page or XML: save the words as plain text or CSV."
        )
    lines = _content_lines(text)
    if not lines:
        return Table([])
    if cards := anki.table(text, lines):
        notes["anki"] = ""
        return cards
    if _JSON.match("".join(text[:100] for _, text in lines[:2])):
        notes["json"] = ""
        return json_lists.json_table(lines)
    if lines[0][1].strip().isdecimal() and len(lines) > 1:
        notes["hunspell"] = ""
        stems = ((line, _HUNSPELL_FIELDS.split(text, maxsplit=1)[:1]) for line, text in lines[1:])
        return Table(stems, above=0)
    if hint := _EXCEL_HINT.fullmatch(lines[0][1]):
        return _split(lines[1:], hint[1])
    lines, above = _without_list_marks(lines, notes)
    if delimiter := find_delimiter(lines):
        return _split(lines, delimiter, above)
    if len(lines) == 1:
        return _only_line(*lines[0], notes)
    return Table(((line, [text.strip()]) for line, text in lines), above=above)


def _content_lines(text: str) -> list[Line]:
    """The numbered lines, without blank ones and comments."""
    lines = []
    for number, line in enumerate(text.splitlines(), 1):
        if line.isalpha():
            lines.append((number, line))
        elif line.strip() and not _COMMENT.match(line):
            remark = _REMARK.search(line, max(0, len(line) - 200))
            lines.append((number, line[: remark.start()] if remark else line))
    return lines


def _without_list_marks(lines: list[Line], notes: Notes) -> tuple[list[Line], int | None]:
    """Also gives how many lines stand above the first mark. One between marks is a subtitle."""
    sample = lines[:SAMPLE]
    if sum(bool(_LIST_MARK.match(text)) for _, text in sample) < len(sample) / 2:
        return lines, None
    notes["list_marks"] = ""
    marked = [at for at, (_, text) in enumerate(lines) if _LIST_MARK.match(text)]
    kept = []
    for at, (line, text) in enumerate(lines):
        if mark := _LIST_MARK.match(text):
            kept.append((line, text[mark.end() :]))
        elif marked[0] < at < marked[-1]:
            note_title(text, notes)
        else:
            kept.append((line, text))
    return kept, marked[0]


def _only_line(line: int, text: str, notes: Notes) -> Table:
    """A lone line with spaces is one phrase if it is short enough, and otherwise the list."""
    table = Table([(line, [text.strip()])])
    if fault(tidy(text)) == "too_long" and " " in text.strip():
        table = Table([(line, text.split())])
        table.shape, table.delimiter = "running", " "
    elif " " in tidy(text) and is_word(text):
        notes["phrase"] = f"“{excerpt(text)}”"
    return table


def _split(lines: list[Line], delimiter: str, above: int | None = None) -> Table:
    table = Table(read_rows(lines, delimiter), above=above)
    table.delimiter = delimiter
    if delimiter != " ":
        # A spreadsheet writes no space after a comma, so lines that have one were typed.
        typed = all(delimiter + " " in text for _, text in lines[:SAMPLE] if delimiter in text)
        table.shape = _shape(table, typed=typed)
    return table


def _shape(table: Table, *, typed: bool) -> Shape:
    split = [cells for _, cells in table.head if len(cells) > 1]
    later = [cell for cells in split for cell in cells[1:SAMPLE] if cell]
    if len(split) == 1:
        return "running" if sum(map(is_word, later)) >= len(later) / 2 else "columns"
    # Further columns hold numbers, sentences, or a few labels over and over.
    different_words = {cell for cell in later if is_word(cell) and cell.count(" ") < 2}
    if table.delimiter == "\t" or len(different_words) <= 0.7 * len(later):
        return "columns"
    widths = set(map(len, split))
    if len(widths) > 1 or all(not cells[-1] for cells in split) or (typed and widths != {2}):
        return "running"
    is_plain_pairs = widths == {2} and (not typed or any(" " in cell for cell in later))
    return "columns" if is_plain_pairs else "unsure"
