"""The report as rows, one for each player in each round, and those rows as CSV."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from io import StringIO

from playhall.game import Json

_COLUMNS = (
    *("round", "game", "word", "meaning", "player", "solved", "guesses", "points"),
    *("day", "played", "right", "wrong", "named", "seat", "team"),
)
_OF_THE_ABSENT = ("played", "guesses", "points")
# A spreadsheet splits a line at its region's list separator, whatever is quoted for another.
_BEFORE_A_FORMULA = re.compile(r"""(?:^|(?<=[,;\t\r\n]))(?=[\s"]*[-=+@＝＋－＠])""")


def word_by_word(rounds: Iterable[Json]) -> list[Json]:
    """A round of many words keeps its points, and is followed by a round for each of its words.

    Such a word counts as solved only by those who never missed it. Whoever played and did not
    come to it is not in it.
    """
    parts = []
    for each in rounds:
        parts.append(each)
        shared = {name: each[name] for name in ("round", "day", "game", "teams") if name in each}
        for word in each.get("words", ()):
            lines = ((seat, _with(word["answer"], line)) for seat, line in each["players"].items())
            parts.append(shared | word | {"players": {seat: it for seat, it in lines if it}})
    return parts


def _with(word: str, line: Json) -> Json | None:
    who: Json = {name: line[name] for name in ("name", "played", "team") if name in line}
    if not line["played"]:
        return who
    if effort := line.get("words", {}).get(word):
        own = {"solved": not effort["wrong"], "guesses": effort["guesses"]}
        return who | own | {"right": effort["right"]}
    return None


def results_in(rounds: Iterable[Json]) -> Iterator[Json]:
    """Someone who did not play has neither solved nor missed."""
    for each in rounds:
        shared = {name: each.get(name) for name in ("round", "day", "game", "meaning")}
        for seat, line in each["players"].items():
            row = {name: line[name] for name in line if line["played"] or name in _OF_THE_ABSENT}
            if "right" in row:
                row["wrong"] = row["guesses"] - row["right"]
            row["team"] = each["teams"][line["team"]]["name"] if "team" in line else None
            yield row | shared | {"word": each.get("answer"), "player": line["name"], "seat": seat}


def has_teams(rounds: Iterable[Json]) -> bool:
    return any("teams" in each for each in rounds)


def tally(lines: Iterable[Json]) -> tuple[int, int]:
    """How many were solved, and how many tried. A duel has nothing to solve."""
    tried = [line["solved"] for line in lines if line["played"] and "solved" in line]
    return sum(tried), len(tried)


def as_csv(rounds: Sequence[Json], *, daily: bool) -> str:
    """Days are in order, and other rounds have the hardest words first."""
    text = StringIO()
    text.write("\ufeff")  # Without this mark, Excel does not read the file as UTF-8.
    rows = results_in(rounds if daily else sorted(word_by_word(rounds), key=_ease))
    columns = _COLUMNS if has_teams(rounds) else _COLUMNS[:-1]
    cells = ([csv_cell(row.get(name)) for name in columns] for row in rows)
    csv.writer(text).writerows([columns, *cells])
    return text.getvalue()


def _ease(each: Json) -> float:
    solved, tried = tally(each["players"].values())
    return solved / tried if tried else 2


def csv_cell(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return _BEFORE_A_FORMULA.sub("'", value) if isinstance(value, str) else value
