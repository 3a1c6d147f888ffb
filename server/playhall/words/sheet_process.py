"""The program that `workbooks` runs: a workbook on standard input, and one sheet out as JSON.

It prints the cause of a refusal, or `[sheets' names, this one's number, rows, any were hidden]`.
"""

import sys
from collections import defaultdict
from contextlib import suppress
from io import BytesIO
from itertools import accumulate, takewhile
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

import orjson
from python_calamine import CalamineWorkbook, SheetVisibleEnum

_MOST_MEMORY, _MOST_UNPACKED = 512 << 20, 16 << 20
_MOST_SHEETS, _MOST_ROWS, _MOST_CHARACTERS = 100, 100_000, 8_000_000
_WIDEST, _MOST_CELLS, _MOST_REPEATS = 50, 1_000_000, 20_000
_COVER_ROWS = 4
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"

Hidden = defaultdict[str, tuple[set[int], set[int]]]
"""By a sheet's name, its hidden rows and columns, from 1."""


def read(data: bytes, wanted: int) -> object:
    archive = ZipFile(BytesIO(data))
    # Only endless repetition packs a hundredfold, and a small file must not take long to read.
    unpacked = sum(part.file_size for part in archive.filelist)
    if unpacked > min(_MOST_UNPACKED, (1 << 20) + 100 * len(data)):
        return "large_workbook"
    hidden = _hidden_parts(archive)
    workbook = CalamineWorkbook.from_filelike(BytesIO(data))
    visible = (s for s in workbook.sheets_metadata if s.visible == SheetVisibleEnum.Visible)
    names = [sheet.name for sheet in visible][:_MOST_SHEETS]
    if not names or not 0 <= wanted <= len(names):
        return "no_sheet"
    # The first sheet that is longer than a cover note, or else the longest.
    heights = (workbook.get_sheet_by_name(name).height for name in names)
    short = list(takewhile(lambda height: height <= _COVER_ROWS, () if wanted else heights))
    number = wanted or 1 + (len(short) if len(short) < len(names) else short.index(max(short)))
    sheet = workbook.get_sheet_by_name(names[number - 1])
    (lines, columns), (height, width) = hidden[sheet.name], sheet.end or (0, 0)
    if height >= _MOST_ROWS or height * width > _MOST_CELLS:
        return "large_workbook"
    every = enumerate(sheet.to_python(skip_empty_area=False), 1)
    rows = [(n, list(map(_text, row[:_WIDEST]))) for n, row in every if row.count("") < len(row)]
    if sum(len(cell) + 1 for _, row in rows for cell in row) > _MOST_CHARACTERS:
        return "large_workbook"
    seen = ((n, enumerate(row, 1)) for n, row in rows if n not in lines)
    shown = [(n, ["" if at in columns else cell for at, cell in row]) for n, row in seen]
    return [names, number, shown, shown != rows]


def _text(value: object) -> str:
    """A spreadsheet turns a typed `true` into a truth value, and every number into a float."""
    text = f"{value:.15g}" if isinstance(value, float) else str(value)
    return text.lower() if isinstance(value, bool) else text


def _hidden_parts(archive: ZipFile) -> Hidden:
    """calamine does not tell what is hidden, or how much is only repeated.

    Raises `MemoryError` if a few bytes stand for cells that calamine would take long to make.
    """
    hidden: Hidden = defaultdict(lambda: (set(), set()))
    if "content.xml" in archive.namelist():
        return _ods(fromstring(archive.read("content.xml")), hidden)
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    paths = {link.get("Id"): link.get("Target", "").split("xl/")[-1] for link in links}
    for sheet in fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        link = next((value for key, value in sheet.items() if key.endswith("}id")), "")
        (rows, columns), line = hidden[sheet.get("name", "")], 0
        for part in fromstring(archive.read(f"xl/{paths.pop(link)}")).iterfind("*/*"):
            is_hidden = part.get("hidden") in ("1", "true")
            if part.tag.endswith("row"):
                line = int(part.get("r", line + 1))
                rows.update([line] * is_hidden)
            elif part.tag.endswith("col") and is_hidden:
                first, last = int(part.attrib["min"]), int(part.attrib["max"])
                columns.update(range(max(1, first), min(last, _WIDEST) + 1))
    return hidden


def _ods(content: Element, hidden: Hidden) -> Hidden:
    repeats = area = 0
    for sheet in content.iter(f"{_TABLE}table"):
        rows, columns = hidden[sheet.get(f"{_TABLE}name", "")]
        for kind, found in ("row", rows), ("column", columns):
            at, height, width = 1, 0, 0
            for part in sheet.iter(f"{_TABLE}table-{kind}"):
                count = _times(part, kind)
                ends = accumulate(_times(cell, "column") for cell in part)
                filled = {end: c for end, c in zip(ends, part, strict=True) if _is_filled(c)}
                repeats += sum(count * _times(cell, "column") - 1 for cell in filled.values())
                if filled:
                    height, width = at + count, max(width, *filled)
                if repeats > _MOST_REPEATS or area + height * width > _MOST_CELLS:
                    raise MemoryError
                if part.get(f"{_TABLE}visibility", "visible") != "visible":
                    found.update(range(at, at + (count if filled else min(count, _WIDEST))))
                at += count
            area += height * width
    return hidden


def _is_filled(cell: Element) -> bool:
    return len(cell) > 0 or any("value" in key for key in cell.attrib)


def _times(part: Element, kind: str) -> int:
    return max(1, int(part.get(f"{_TABLE}number-{kind}s-repeated", 1)))


if __name__ == "__main__":
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):  # macOS refuses, and so does a system with a lower limit.
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    try:
        answer = read(sys.stdin.buffer.read(), int(sys.argv[1]))
    except Exception as error:  # ZIP, XML and calamine each have many for a damaged file.
        is_large = isinstance(error, MemoryError) or "limit exceeded" in str(error)
        answer = "large_workbook" if is_large else "document"
    sys.stdout.buffer.write(orjson.dumps(answer))
