"""Making a table of an .xlsx or .ods workbook.

calamine fills in the whole rectangle around a sheet's cells, and aborts if that does not fit in
memory. One stray cell far from the rest would end the server, so it runs in a process of its own.
"""

import subprocess
import sys
from io import BytesIO
from zipfile import BadZipFile, ZipFile

import orjson

from playhall.words.cells import is_word
from playhall.words.letters import plain_typography
from playhall.words.reading import Notes, WordFileError, excerpt
from playhall.words.rows import Table
from playhall.words.sheet_process import DAMAGED, MOST_ROWS, NO_SHEET

MOST_UNPACKED_BYTES = 16 * 1024 * 1024
_MOST_SECONDS = 10
_MAIN_PARTS = {"xl/workbook.xml", "content.xml"}


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK") and not _MAIN_PARTS.isdisjoint(_sizes(data))


def table(data: bytes, sheet: int | None, notes: Notes) -> Table:
    """`sheet` counts the visible ones from 1."""
    if sum(_sizes(data).values()) > MOST_UNPACKED_BYTES:
        raise _too_large()
    names, number, rows = orjson.loads(_run(data, sheet))
    found = Table((line, [plain_typography(c).strip() for c in cells]) for line, cells in rows)
    found.sheets, found.sheet = list(map(excerpt, names)), number
    if len(found.head) == 1 and all(map(is_word, filter(None, found.head[0][1]))):
        found.shape = "running"
    if len(names) > 1:
        notes["sheet"] = f"“{found.sheets[number - 1]}”"
    return found


def _sizes(data: bytes) -> dict[str, int]:
    try:
        with ZipFile(BytesIO(data)) as archive:
            return {part.filename: part.file_size for part in archive.infolist()}
    except (BadZipFile, ValueError, NotImplementedError):
        return {}


def _run(data: bytes, sheet: int | None) -> bytes:
    command = [sys.executable, "-P", "-m", "playhall.words.sheet_process", str(sheet or 0)]
    try:
        done = subprocess.run(
            command, input=data, capture_output=True, timeout=_MOST_SECONDS, check=False
        )
    except subprocess.TimeoutExpired:
        raise _too_large() from None
    except OSError:
        raise WordFileError("unreadable", "The workbook cannot be opened now.") from None
    if done.returncode == DAMAGED:
        message = "This is a damaged workbook, or another kind of document: save it as CSV."
        raise WordFileError("document", message)
    if done.returncode == NO_SHEET:
        raise WordFileError("no_sheet", f"The workbook has no sheet {sheet or 1}.")
    if done.returncode:
        raise _too_large()
    return done.stdout


def _too_large() -> WordFileError:
    return WordFileError(
        "large_workbook",
        f"The workbook is too large: the limits are {MOST_UNPACKED_BYTES >> 20} MiB unpacked and "
        f"{MOST_ROWS:,} rows. Copy the words to a new workbook, or save them as CSV.",
    )
