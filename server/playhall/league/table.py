"""A league's result, and its forms: text, JSON and CSV."""

import csv
from collections.abc import Iterator, Sequence
from io import StringIO
from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from playhall.game.text import sanitise
from playhall.runtime.tables import csv_cell

Z_95 = 1.96
"""A margin of error of this many standard errors holds 19 times in 20."""
_COLUMNS = ("place", "file", "name", "score", "margin")


class Row(Struct, frozen=True, kw_only=True):
    file: str
    name: str
    score: float | None
    """A lone Dude has nobody to score against."""
    margin: float | None
    place: int = 0
    counts: dict[str, int]
    """Duels won, drawn and lost, or words solved and failed."""
    against: dict[str, float]
    """By each other entry's file: the share of duels won, or of words solved in fewer guesses."""


class LeftOut(Struct, frozen=True):
    file: str
    reason: str


class League(Struct, frozen=True, kw_only=True):
    game: Literal["dudes", "wordle"]
    seed: str
    runs: int
    penalty: int | None = None
    """The guesses that a failed word counts as."""
    table: list[Row]
    left_out: list[LeftOut]


def file_name(file: Path) -> str:
    """As it is shown. A name that the system could not decode is still valid text."""
    return file.name.encode(errors="replace").decode()


def ranked(rows: Sequence[Row], *, lowest_first: bool) -> list[Row]:
    """The best first. Equal scores share a place."""
    rows = sorted(rows, key=lambda row: row.score or 0, reverse=not lowest_first)
    scores = [row.score for row in rows]
    return [replace(row, place=scores.index(row.score) + 1) for row in rows]


def as_text(league: League) -> Iterator[str]:
    is_dudes = league.game == "dudes"
    if league.table:
        each = "duels for each pair" if is_dudes else "words for each solver"
        yield f"{league.runs:,} {each}, with the seed {league.seed}."
        yield ""
        counts = [name.capitalize() for name in league.table[0].counts]
        lines = [["", "Name", "File", "Share won" if is_dudes else "Guesses", "Margin", *counts]]
        for row in league.table:
            form = ".1%" if is_dudes else ".2f"
            score = "-" if row.score is None else format(row.score, form)
            margin = "-" if row.margin is None else f"±{row.margin:{form}}"
            numbers = [score, margin, *(f"{count:,}" for count in row.counts.values())]
            lines.append([f"{row.place}.", row.name, sanitise(row.file), *numbers])
        yield from _aligned(lines, left=(1, 2))
        yield ""
        if league.penalty:
            yield f"A word that is not found in six guesses counts as {league.penalty}."
        yield (
            "With other dice, a score stays within its margin 19 times in 20."
            if is_dudes
            else "Over all the words, a score lies within its margin 19 times in 20."
        )
    if league.left_out:
        yield from ["", "Left out:"] if league.table else ["Left out:"]
        yield from (f"  {sanitise(each.file)}: {each.reason}" for each in league.left_out)


def _aligned(lines: list[list[str]], left: Sequence[int]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = enumerate(zip(line, widths, strict=True))
        yield "  ".join(cell.ljust(n) if at in left else cell.rjust(n) for at, (cell, n) in cells)


def as_csv(league: League) -> bytes:
    """Those left out come last, with only a file and a reason. Excel needs the byte order mark."""
    counts = list(league.table[0].counts) if league.table else []
    text = StringIO()
    writer = csv.DictWriter(text, [*_COLUMNS, *counts, "left_out"])
    writer.writeheader()
    lines: list[dict[str, object]] = [
        {name: getattr(row, name) for name in _COLUMNS} | row.counts for row in league.table
    ]
    lines += [{"file": each.file, "left_out": each.reason} for each in league.left_out]
    writer.writerows({name: csv_cell(value) for name, value in line.items()} for line in lines)
    return text.getvalue().encode("utf-8-sig")
