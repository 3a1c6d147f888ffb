"""The report as an Excel workbook. Rounds make a sheet of players by words and one of results."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date
from io import BytesIO

from xlsxwriter import Workbook
from xlsxwriter.exceptions import XlsxInputError
from xlsxwriter.format import Format
from xlsxwriter.worksheet import Worksheet

from playhall.game import Json, PlayerId, Refusal
from playhall.game.text import sanitise
from playhall.room.mode import Day, Table
from playhall.room.naming import numbered
from playhall.runtime.tables import has_teams, results_in, tally, word_by_word

_RESULTS = (
    *("round", "day", "game", "word", "meaning", "player", "played", "solved"),
    *("guesses", "right", "wrong", "named", "points"),
)
_TEAMS = ("round", "day", "game", "team", "played", "points")
_HEADING = {"bold": True, "bg_color": "#EEEEEE", "text_wrap": True, "valign": "top"}
_TRUTH = {"align": "center", "num_format": '"TRUE";"TRUE";"FALSE"'}
_WIDTHS = {"meaning": 32, "word": 18, "player": 22, "lists": 22, "team": 22}
_LOCAL_DATE = 14  # The built-in format that follows the reader's region.
_MOST_MARKS = 200_000
"""Where players come and go, players times words could be vast. The latest words are kept."""
_MARK = '"✓";;[Red]"✗";@'


def as_workbook(
    rounds: Sequence[Json], known: Mapping[PlayerId, str], labels: Mapping[str, str], *, daily: bool
) -> bytes:
    """Of two with one name, whoever is first in `known` goes without a number.

    A label that is not given is written as its own name.
    """
    played = {who: line["name"] for each in rounds for who, line in each["players"].items()}
    apart = numbered({**known, **played})
    with _writing(file := BytesIO()) as book:
        sheets = _Sheets(book, word_by_word(rounds), {who: apart[who] for who in played}, labels)
        sheets.add_words()
        columns = _RESULTS[daily:]  # A club's rounds go by their days alone.
        sheets.add_results((*columns, "team") if has_teams(rounds) else columns)
        if has_teams(rounds):
            sheets.add_teams(rounds)
    return file.getvalue()


def workbook_of(tables: Sequence[Table], labels: Mapping[str, str]) -> bytes:
    with _writing(file := BytesIO()) as book:
        heading, share = book.add_format(_HEADING), book.add_format({"num_format": "0%"})
        for table in tables:
            title, *names = (sanitise(labels.get(it, it)) for it in (table.title, *table.headings))
            sheet, headings = book.add_worksheet(title), [*names, *table.further_headings]
            for place, name in enumerate((*table.headings, *table.further_headings)):
                sheet.set_column(place, place, _WIDTHS.get(name, 13))
            _write(sheet, 0, headings, heading)
            for row, cells in enumerate(table.rows, 1):
                for column, cell in enumerate(cells):
                    value = date.fromisoformat(cell.written) if isinstance(cell, Day) else cell
                    _write(sheet, row, [value], share if type(cell) is float else None, column)
            sheet.autofilter(0, 0, len(table.rows), len(headings) - 1)
            sheet.freeze_panes(1, 1)
    return file.getvalue()


@contextmanager
def _writing(file: BytesIO) -> Iterator[Workbook]:
    try:
        with Workbook(file, {"in_memory": True, "default_date_format": _LOCAL_DATE}) as book:
            yield book
    except XlsxInputError:
        raise Refusal("bad_message", "Those labels cannot be the sheets' names.") from None


class _Sheets:
    def __init__(
        self,
        book: Workbook,
        rounds: Sequence[Json],
        names: Mapping[PlayerId, str],
        labels: Mapping[str, str],
    ) -> None:
        self._book, self._rounds, self._names, self._labels = book, rounds, names, labels
        self._present = {(each["round"], player) for each in rounds for player in each["players"]}
        self._heading = book.add_format(_HEADING)

    def _label(self, name: str) -> str:
        return sanitise(self._labels.get(name, name))

    def add_words(self) -> None:
        """Solved is 1 and missed is 0, so that they can be added up."""
        sheet, style = self._book.add_worksheet(self._label("words")), self._book.add_format
        words = [each for each in self._rounds if "answer" in each]
        words = words[-(_MOST_MARKS // (len(self._names) + 1) + 1) :]
        dates = [date.fromisoformat(each["day"]) for each in words]
        centred = {"align": "center"}
        _write(
            sheet, 0, [None] * 4 + dates, style(_HEADING | centred | {"num_format": _LOCAL_DATE})
        )
        headings = map(self._label, ("player", "solved", "tried", "points"))
        _write(
            sheet, 1, [*headings, *(each["answer"] for each in words)], style(_HEADING | centred)
        )
        lines = defaultdict(list)
        for each in self._rounds:
            for player, line in each["players"].items():
                lines[player].append(line)
        mark, absent = style(centred | {"num_format": _MARK}), self._label("absent")
        players = sorted(lines, key=lambda player: self._names[player].casefold())
        for row, player in enumerate(players, 2):
            points = sum(line.get("points", 0) for line in lines[player])
            _write(sheet, row, [self._names[player], *tally(lines[player]), points])
            parts = (self._part(player, each) for each in words)
            marks = (_number(p.get("solved")) if p.get("played") else absent for p in parts)
            _write(sheet, row, marks, mark, start=4)
        tallies, total = [tally(each["players"].values()) for each in words], len(players) + 2
        for part, name in enumerate(("solved", "tried")):
            _write(sheet, total + part, [self._label(name), None, None, None], self._heading)
            sums = (each[part] for each in tallies)
            _write(sheet, total + part, sums, style(_HEADING | centred), start=4)
        sheet.set_column(0, 0, 22)
        sheet.set_column(1, 3, 11, style(centred))
        sheet.set_column(4, 4 + len(words), 15)
        sheet.freeze_panes(2, 1)

    def _part(self, player: PlayerId, word: Json) -> Json:
        """Someone who played a round of many words was there even for those they did not reach."""
        line: Json | None = word["players"].get(player)
        return line or {"played": (word["round"], player) in self._present}

    def add_results(self, columns: Sequence[str]) -> None:
        sheet, row = self._book.add_worksheet(self._label("results")), 0
        # Without a format of their own, LibreOffice shows some truths as numbers.
        truths = dict.fromkeys(("played", "solved", "named"), self._book.add_format(_TRUTH))
        for place, name in enumerate(columns):
            sheet.set_column(place, place, _WIDTHS.get(name, 13), truths.get(name))
        _write(sheet, 0, map(self._label, columns), self._heading)
        for row, result in enumerate(results_in(self._rounds), 1):
            result["day"] = date.fromisoformat(result["day"])
            if not result["played"]:
                result["guesses"] = None  # A 0 would count in an average.
            result |= {"game": self._label(result["game"]), "player": self._names[result["seat"]]}
            _write(sheet, row, map(result.get, columns))
        sheet.autofilter(0, 0, row, len(columns) - 1)
        sheet.freeze_panes(1, 0)

    def add_teams(self, rounds: Sequence[Json]) -> None:
        """Teams score in whole rounds, and not word by word."""
        sheet = self._book.add_worksheet(self._label("teams"))
        _write(sheet, 0, map(self._label, _TEAMS), self._heading)
        lines = ((each, team) for each in rounds for team in each.get("teams", ()))
        for row, (each, team) in enumerate(lines, 1):
            about = each["round"], date.fromisoformat(each["day"]), self._label(each["game"])
            _write(sheet, row, [*about, team["name"], team["played"], team["points"]])
        sheet.set_column(0, len(_TEAMS) - 1, 16)
        sheet.freeze_panes(1, 0)


def _number(solved: bool | None) -> int | None:
    return None if solved is None else int(solved)


def _write(
    sheet: Worksheet, row: int, cells: Iterable[object], style: Format | None = None, start: int = 0
) -> None:
    for column, cell in enumerate(cells, start):
        if not isinstance(cell, str):
            sheet.write(row, column, cell, style)
        elif cell.startswith("<r>"):  # In one piece, XlsxWriter would take it for its own XML.
            sheet.write_rich_string(row, column, *cell.partition("r"), *filter(None, [style]))
        else:
            sheet.write_string(row, column, cell, style)  # Never a formula or a link.
