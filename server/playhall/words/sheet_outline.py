"""What calamine does not tell of a workbook: what is hidden, and how much is only repeated."""

from collections import defaultdict
from itertools import accumulate
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

WIDEST, MOST_CELLS = 50, 1_000_000
_MOST_REPEATS = 20_000
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"

Hidden = defaultdict[str, tuple[set[int], set[int]]]
"""By a sheet's name, its hidden rows and columns, from 1."""


def hidden_parts(archive: ZipFile) -> Hidden:
    """Raises `MemoryError` if a few bytes stand for cells that calamine would take long to make."""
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
                columns.update(range(max(1, first), min(last, WIDEST) + 1))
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
                if repeats > _MOST_REPEATS or area + height * width > MOST_CELLS:
                    raise MemoryError
                if part.get(f"{_TABLE}visibility", "visible") != "visible":
                    found.update(range(at, at + (count if filled else min(count, WIDEST))))
                at += count
            area += height * width
    return hidden


def _is_filled(cell: Element) -> bool:
    return len(cell) > 0 or any("value" in key for key in cell.attrib)


def _times(part: Element, kind: str) -> int:
    return max(1, int(part.get(f"{_TABLE}number-{kind}s-repeated", 1)))
