"""Making a table of a text, whichever way it is laid out."""

import re
from itertools import product

from playhall.words import anki, json_lists
from playhall.words.cells import SAMPLE, Line, fault, tidy
from playhall.words.letters import plain_typography
from playhall.words.reading import Notes, WordFileError, quote
from playhall.words.rows import Table, find_mark, mark_of, split_table
from playhall.words.trimming import LIST_MARK, is_word, without_article

_JSON = re.compile(r"""\s*(?:\[\s*(?:["'\[\]{]|[\d.]+\s*,|null)|\{\s*["'}])""")
_MARKUP = re.compile(r"\s*<(?:\?xml|!doctype|html)", re.IGNORECASE)
# Lines such as `;apple;3` and `#,word` are rows, not comments.
_COMMENT = re.compile(r"\s*(?:#(?![,;\t]\S)|//|```|/\*.*\*/\s*$|;;+\s|;+[^;]*$)")
_REMARK = re.compile(r" (?:#|//)")
_LIST_MARK = re.compile(rf"\s*(?:{LIST_MARK}|\d+(?: ?[-:])? +(?=[^\W\d]))\s*")
_TIGHT_DASH = re.compile(r"(?<=\S)—(?=\S)")
_NEXT_NUMBER = re.compile(r"(?<=\w)[,;]?\s+(?=\d+[.)]\s)")
_TITLE_AND_LIST = re.compile(r"([^:,\t]+:) (\w+(?:, ?\w+){4,})\.?\s*")
_HUNSPELL_FIELDS = re.compile(r"/|\t| \w\w:")
_EXCEL_HINT = re.compile(r'"?sep=([,;|\t])"?')


def text_table(text: str, notes: Notes) -> Table:
    text = plain_typography(_TIGHT_DASH.sub(" - ", text)).rstrip("\x1a")
    if _MARKUP.match(text):
        raise WordFileError("document", "This is a web page or XML: save it as text or CSV.")
    numbered = enumerate(text.splitlines(), 1)
    lines = [(n, line) for n, line in numbered if line.strip() and not _COMMENT.match(line)]
    if not lines and text.strip(" \t\r\n;"):
        raise WordFileError("only_comments", "The list holds only comments, such as # lines.")
    if _JSON.match("".join(text[:100] for _, text in lines[:2])):
        notes["json"] = ""
        return json_lists.json_table(lines)
    if cards := anki.table(text, lines):
        notes["anki"] = ""
        return cards
    if len(lines) > 1 and lines[0][1].strip().isdecimal() and mark_of(lines[1][1]) in (None, "/"):
        notes["hunspell"] = ""
        stems = ((line, _HUNSPELL_FIELDS.split(text, maxsplit=1)[:1]) for line, text in lines[1:])
        return Table(stems, above=0)
    if lines and (hint := _EXCEL_HINT.fullmatch(lines[0][1])):
        return split_table(lines[1:], hint[1])
    if _REMARK.search(text):
        lines = [(line, _without_remark(text)) for line, text in lines]
    lines, titles = _without_list_marks(_cards(lines), notes)
    mark = find_mark(lines)
    table = split_table(lines, mark) if mark else _plain(lines, notes)
    table.titles = titles
    return table


def _without_remark(text: str) -> str:
    """A comment follows a bare word. After a separator, `#` is a part of the meaning."""
    remark = _REMARK.search(text)
    return text[: remark.start()] if remark and not mark_of(f"{text[: remark.start()]} x") else text


def _cards(lines: list[Line]) -> list[Line]:
    """A line may hold several: numbered in columns, or with a mark between, as Quizlet writes."""
    if len(lines) == 1 and (titled := _TITLE_AND_LIST.fullmatch(lines[0][1])):
        return list(enumerate(titled.groups(), 1))
    if any(_NEXT_NUMBER.search(text) and _LIST_MARK.match(text) for _, text in lines[:SAMPLE]):
        pieces = [(line, piece) for line, text in lines for piece in _NEXT_NUMBER.split(text)]
        return lines if find_mark(pieces) in ("-", ":", "\t", ",") else pieces
    for between, within in product(";,", ("\t", " - ", ",", ": ", "=")) if len(lines) <= 3 else ():
        # A space after it makes it a meaning's punctuation, unless the line was typed.
        start = re.compile(f"{between}{'(?! )' * (len(within) == 1)}(?=[^{between}]*?{within})")
        cards = [card.strip(f"{between} ") for _, text in lines for card in start.split(text)]
        is_even = sum(card.count(within) == 1 for card in cards) > len(cards) / 2
        if between != within and is_even and len(cards) >= 3 * len(lines) - 1:
            return list(enumerate(cards, 1))
    return lines


def _without_list_marks(lines: list[Line], notes: Notes) -> tuple[list[Line], set[int]]:
    """Also gives the titles: the lines without a mark, down to the last that has one."""
    marked = [text for _, text in lines[:SAMPLE] if _LIST_MARK.match(text)]
    if len(marked) < max(1, len(lines[:SAMPLE]) / 2):
        return lines, set()
    if lines[0][1] != marked[0] and lines[0][1].count("\t") == marked[0].count("\t") > 1:
        return lines, set()  # The numbers are a column, with a cell of the header above them.
    notes["list_marks"] = ""
    marks = [(line, text, _LIST_MARK.match(text)) for line, text in lines]
    last = max(line for line, _, mark in marks if mark)
    titles = {line for line, _, mark in marks if not mark and line < last}
    return [(line, text[mark.end() :] if mark else text) for line, text, mark in marks], titles


def _plain(lines: list[Line], notes: Notes) -> Table:
    """A lone line with spaces is one phrase if it is short enough, and otherwise the list."""
    if len(lines) == 1 and " " in (text := lines[0][1].strip()):
        if fault(tidy(text)) == "too_long":
            table = Table([(lines[0][0], text.split())])
            table.running, table.delimiter = True, " "
            return table
        if is_word(text) and without_article(tidy(text)) == tidy(text):
            notes["phrase"] = quote(text)
    return Table((line, [text.strip()]) for line, text in lines)
