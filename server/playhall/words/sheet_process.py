"""The program that `workbooks` runs: a workbook on standard input, and one sheet out as JSON.

It prints the cause of a refusal, or `[sheets' names, this one's number, rows, any were hidden]`.
"""

import sys
from contextlib import suppress
from io import BytesIO
from itertools import takewhile
from zipfile import ZipFile

import orjson
from python_calamine import CalamineWorkbook, SheetVisibleEnum

from playhall.words.sheet_outline import MOST_CELLS, WIDEST, hidden_parts

_MOST_MEMORY, _MOST_UNPACKED = 512 << 20, 16 << 20
_MOST_SHEETS, _MOST_ROWS, _MOST_CHARACTERS = 100, 100_000, 8_000_000
_COVER_ROWS = 4


def read(data: bytes, wanted: int) -> object:
    archive = ZipFile(BytesIO(data))
    # Only endless repetition packs a hundredfold, and a small file must not take long to read.
    unpacked = sum(part.file_size for part in archive.filelist)
    if unpacked > min(_MOST_UNPACKED, (1 << 20) + 100 * len(data)):
        return "large_workbook"
    hidden = hidden_parts(archive)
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
    if height >= _MOST_ROWS or height * width > MOST_CELLS:
        return "large_workbook"
    every = enumerate(sheet.to_python(skip_empty_area=False), 1)
    rows = [(n, list(map(_text, row[:WIDEST]))) for n, row in every if row.count("") < len(row)]
    if sum(len(cell) + 1 for _, row in rows for cell in row) > _MOST_CHARACTERS:
        return "large_workbook"
    seen = ((n, enumerate(row, 1)) for n, row in rows if n not in lines)
    shown = [(n, ["" if at in columns else cell for at, cell in row]) for n, row in seen]
    return [names, number, shown, shown != rows]


def _text(value: object) -> str:
    """A spreadsheet turns a typed `true` into a truth value, and every number into a float."""
    text = f"{value:.15g}" if isinstance(value, float) else str(value)
    return text.lower() if isinstance(value, bool) else text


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
