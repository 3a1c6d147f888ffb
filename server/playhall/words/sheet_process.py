"""The program that `workbooks` runs: a workbook on standard input, and one sheet out as JSON.

It prints `[names of the sheets, this one's number, [[row number, cells]]]`.
"""

import sys
from collections.abc import Iterable
from contextlib import suppress
from io import BytesIO

import orjson

DAMAGED, NO_SHEET, TOO_LARGE = 3, 4, 5
"""Exit statuses."""
MOST_ROWS = 100_000

_MOST_MEMORY = 512 * 1024 * 1024
_MOST_CHARACTERS = 8_000_000
_MOST_SHEETS = 100
_WIDEST = 50
_COVER_ROWS = 4


def main(wanted: int) -> int:
    # Imported here, so that the server, which needs only the constants, never loads it.
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    _limit_memory()
    try:
        workbook = CalamineWorkbook.from_filelike(BytesIO(sys.stdin.buffer.read()))
        visible = (s for s in workbook.sheets_metadata if s.visible == SheetVisibleEnum.Visible)
        names = [sheet.name for sheet in visible][:_MOST_SHEETS]
        if not names or not 0 <= wanted <= len(names):
            return NO_SHEET
        number = wanted or _likeliest(workbook.get_sheet_by_name(name).height for name in names)
        sheet = workbook.get_sheet_by_name(names[number - 1])
    except CalamineError as error:
        return TOO_LARGE if "limit exceeded" in str(error) else DAMAGED
    if sheet.end and sheet.end[0] >= MOST_ROWS:
        return TOO_LARGE
    cells = (list(map(_text, row[:_WIDEST])) for row in sheet.to_python(skip_empty_area=False))
    rows = [(line, row) for line, row in enumerate(cells, 1) if any(row)]
    if sum(len(cell) + 1 for _, row in rows for cell in row) > _MOST_CHARACTERS:
        return TOO_LARGE
    sys.stdout.buffer.write(orjson.dumps([names, number, rows]))
    return 0


def _likeliest(heights: Iterable[int]) -> int:
    """The first sheet that is longer than a cover note, or else the longest."""
    seen = []
    for height in heights:
        seen.append(height)
        if height > _COVER_ROWS:
            break
    return seen.index(max(seen)) + 1


def _text(value: object) -> str:
    """A spreadsheet turns a typed `true` into a truth value, and every number into a float."""
    if isinstance(value, bool):
        return str(value).lower()
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):  # macOS refuses, and so does a system with a lower limit.
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))
