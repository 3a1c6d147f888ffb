"""Telling titles and a header from the list below them, by their words and by their shape.

A row with two signs of being one is left out. A row with one sign is kept, and is in doubt.
"""

import re
from collections.abc import Sequence

from playhall.words.cells import WIDEST, tidy
from playhall.words.headings import role, speaks_of_words
from playhall.words.letters import script_of
from playhall.words.reading import Notes, quote
from playhall.words.rows import Row, Table, column_of
from playhall.words.trimming import headword, is_article, is_word, word_and_meaning

# A number, a date, or what programs write where a number is missing.
_NUMBER = re.compile(r"[-+]?\d[\d.,:/% -]*|(?i:nan|n/a|null|-?inf(?:inity)?)")
RULE = re.compile(r"[-=_*~+|: ]{3,}")
"""A line drawn under a title, or across a table."""
_MOST_TITLES, _LONGEST_NOTE = 8, 400
_SURE = 2


def find_top(table: Table) -> tuple[int, bool, bool]:
    """How many rows to leave out, whether the last is a header, and if the next is in doubt."""
    head, start = table.head, 0
    while start < min(_MOST_TITLES, len(head) - 1) and _title_signs(table, start) >= _SURE:
        start += 1
    for at, (_, cells) in enumerate(head[: _MOST_TITLES + 1]):
        is_first = all(sum(map(bool, row)) < 2 for _, row in head[start:at])
        if at + 1 >= start and _names_columns(cells, head[at + 1 :], is_first):
            return at + 1, True, False
    if start == len(head) - 1:
        return start, False, False
    signs = _header_signs(table, start)
    return start + (signs >= _SURE), signs >= _SURE, 1 in (signs, _title_signs(table, start))


def note_title(cells: list[str], notes: Notes) -> None:
    text, earlier = ", ".join(filter(None, cells)), notes.get("header", "")
    if not RULE.fullmatch("".join(cells)) and not earlier.endswith("…"):
        shown = quote(text) if len(earlier) < _LONGEST_NOTE else "…"
        notes["header"] = f"{earlier}, {shown}".removeprefix(", ")


def stands_out(text: str, rest: Sequence[str]) -> bool:
    """Whether this begins with a capital and the others do not, or only one side is in capitals."""
    lower = sum(other[0].islower() for other in rest) >= 0.9 * len(rest)
    upper = sum(map(str.isupper, rest)) / max(1, len(rest))
    unlike = upper <= 0.1 if text.isupper() else upper >= 0.9
    return bool(rest) and ((text[0].isupper() and lower) or unlike)


def is_numbers(cells: Sequence[str]) -> bool:
    return sum(bool(_NUMBER.fullmatch(cell)) for cell in cells) > len(cells) / 2


def _names_columns(cells: list[str], below: Sequence[Row], is_first: bool) -> bool:
    """Two names of one role, as in `answer, Antwort`, may be a word and its translation."""
    roles = [role(cell) for cell in cells[:WIDEST] if cell]
    known = ["word" if each == "heading" else each for each in roles if each]
    if len(known) < max(2, len(roles) / 2 if below else len(roles)):
        return False
    if set(known) == {"language"}:
        return is_first and not any("language" in map(role, row[:WIDEST]) for _, row in below[:1])
    return len(set(known)) > 1 and (is_first or len(known) == len(roles))


def _header_signs(table: Table, at: int) -> int:
    (_, cells), *below = table.head[at:]
    names = {number: name for number, name in enumerate(cells[:WIDEST], 1) if name}
    if len(names) < 2 or any(_NUMBER.fullmatch(it) or it.count(" ") > 3 for it in names.values()):
        return 0
    roles = {role(name) for name in names.values() if len(name) > 2 or not name.isascii()}
    if table.running:
        return _SURE if "heading" in roles and len(below[0][1]) <= len(cells) else 0
    columns = [(name, column) for n, name in names.items() if (column := column_of(below, n))]
    shouts = all(map(str.isupper, names.values()))
    capitals = all(name[0].isupper() for name in names.values())
    unlike = [it for it, column in columns if capitals and stands_out(it, column)]
    return (
        _SURE * ("heading" in roles)
        + _SURE * any(is_numbers(column) for _, column in columns)
        + _SURE * any(script_of(it) not in map(script_of, column) for it, column in columns)
        + bool(unlike)
        + any(shouts or it.istitle() for it in unlike)
        + any(roles)
        + (capitals and any(" " not in it and _are_long(column) for it, column in columns))
    )


def _are_long(cells: Sequence[str]) -> bool:
    return len(cells) > 1 and all(cell.count(" ") > 2 for cell in cells)


def _title_signs(table: Table, at: int) -> int:
    (line, cells), *below = table.head[at:]
    text, *others = filter(None, cells)
    # The lower half is the list itself, even if more titles follow this one.
    lower = [list(filter(None, row)) for _, row in below[(len(below) - 1) // 2 :]]
    word, rest = headword(text) or text, [headword(row[0]) or row[0] for row in lower]
    is_label = " " in word and (any(map(str.isdigit, word)) if others else not is_word(word))
    if is_label and sum(map(is_word, rest)) > len(rest) / 2:
        return _SURE
    if others:
        return _SURE * (" " in word and speaks_of_words(word) and not all(map(role, others)))
    is_underlined = RULE.fullmatch(text) or RULE.fullmatch("".join(below[0][1]))
    if line in table.titles or text.endswith((":", "__")) or is_underlined:
        return _SURE
    if speaks_of_words(word):
        # WORDS may well be the first of a list of five-letter answers.
        return 1 + (len(below) < 2 or {*map(len, rest)} != {len(word)} or stands_out(word, rest))
    is_apart = len(below) > 1 and line + 1 < below[0][0] == below[1][0] - 1
    is_phrase = " " in word and not is_article(tidy(word.split()[0]))
    in_table = sum(len(row) > 1 for row in lower) >= len(lower) / 2
    is_alone = in_table and not word_and_meaning(text)[1]
    section = [next(filter(None, row)) for k, (n, row) in enumerate(below, 1) if n == line + k]
    is_unlike = len(below) > 1 and (stands_out(word, rest) or stands_out(word, section))
    if word[0].islower() or (word != text and not is_apart):
        return int(is_alone or bool(role(word) and len(word) > 2))
    is_lone_phrase = is_phrase and (is_alone or not any(" " in other for other in rest))
    return is_apart + is_lone_phrase + (is_alone or is_unlike) + bool(role(word))
