"""Making a table of an .xlsx or .ods workbook.

calamine fills in the whole rectangle around a sheet's cells, and aborts if that does not fit in
memory. One stray cell far from the rest would end the server, so it runs in a process of its own.
"""

import subprocess
import sys
from subprocess import DEVNULL

import orjson

from playhall.words.letters import plain_typography
from playhall.words.reading import Notes, WordFileError, excerpt, quote
from playhall.words.rows import Table
from playhall.words.trimming import is_word

_MOST_SECONDS = 10
_REFUSALS = {
    "document": "This is a damaged workbook, or another kind of document: save it as CSV.",
    "no_sheet": "The workbook has no such sheet.",
    "unreadable": "The workbook cannot be opened now.",
    "large_workbook": "The workbook is too large: the limits are 16 MiB unpacked, 100,000 rows, "
    "1,000,000 cells and 20,000 repeated ones. Copy the words to a new workbook, or to a CSV file.",
}


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04") and (b"xl/workbook.xml" in data or b"content.xml" in data)


def table(data: bytes, sheet: int | None, notes: Notes) -> Table:
    """`sheet` counts the visible ones from 1."""
    command = [sys.executable, "-P", "-m", "playhall.words.sheet_process", str(sheet or 0)]
    try:
        output = subprocess.check_output(command, input=data, stderr=DEVNULL, timeout=_MOST_SECONDS)
        answer = orjson.loads(output)
    except (subprocess.SubprocessError, OSError) as error:
        answer = "unreadable" if isinstance(error, OSError) else "large_workbook"
    if isinstance(answer, str):
        raise WordFileError(answer, _REFUSALS[answer])
    names, number, rows, has_hidden = answer
    found = Table((line, [plain_typography(c).strip() for c in cells]) for line, cells in rows)
    found.sheets, found.sheet = list(map(excerpt, names)), number
    found.running = len(found.head) == 1 and all(map(is_word, filter(None, found.head[0][1])))
    if has_hidden:
        notes["hidden"] = ""
    if len(names) > 1:
        notes["sheet"] = quote(names[number - 1])
    return found
