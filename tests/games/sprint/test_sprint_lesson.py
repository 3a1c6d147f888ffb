"""Sprint in a lesson: what pupils are sent, and what the teacher's report says."""

import csv
from io import BytesIO, StringIO

import pytest
from python_calamine import CalamineWorkbook

from playhall.runtime.tables import as_csv
from playhall.runtime.workbook import as_workbook
from tests.games.sprint.running import board, solve, sprint

WORDS = [
    {"word": word, "clue": f"Meaning {n}"} for n, word in enumerate(["der Hund", "Haus", "Ei"])
]


@pytest.fixture
def lesson():
    """Bo solves two words, Cai the first when it comes back, Dee half tries, and Eve is absent."""
    room = sprint(WORDS, players=5, lesson=True, seconds=60)
    room.do("p2", "guess", word="die Hand")
    solve(room, "p2", 2)
    for _ in range(3):
        room.do("p3", "skip")
    solve(room, "p3")
    room.do("p4", "guess", word="die Hand")
    return room


def test_a_pupil_sees_the_others_lanes_without_their_names(lesson):
    for _ in range(2):
        seen = board(lesson, "p4")
        assert sorted(seen["solved"].values()) == [0, 1, 2]
        assert [player for player in seen["solved"] if player[0] != "~"] == ["p4"]
        lesson.wait(60_000)
    assert seen["marks"] == {"p4": ["open"]}
    assert board(lesson, "p1")["marks"]["p3"] == ["recovered", "missed", "missed"]
    assert all(told["player"][0] == "~" for told in lesson.heard("p4", "moved_on"))


def test_the_csv_has_a_row_for_each_word_that_a_pupil_solved_or_missed(lesson):
    lesson.wait(60_000)
    rows = csv.DictReader(StringIO(as_csv(lesson.report(), daily=False)))
    columns = ("word", "player", "played", "solved", "guesses", "right", "points")
    assert [" ".join(row[name] or "-" for name in columns) for row in rows] == [
        "EI Cai yes no 0 0 -",
        "EI Eve no - - - -",
        "DER HUND Bo yes yes 2 1 -",
        "DER HUND Cai yes no 1 1 -",
        "DER HUND Eve no - - - -",
        "HAUS Bo yes yes 1 1 -",
        "HAUS Cai yes no 0 0 -",
        "HAUS Eve no - - - -",
        "- Bo yes - 3 - 2",
        "- Cai yes - 1 - 1",
        "- Dee yes - 1 - 0",
        "- Eve no - 0 - 0",
    ]


def test_the_workbook_tells_absent_from_not_reached_from_missed(lesson):
    lesson.wait(60_000)
    file = BytesIO(as_workbook(lesson.report(), {}, {}, daily=False))
    assert CalamineWorkbook.from_filelike(file).get_sheet_by_index(0).to_python()[1:] == [
        ["player", "solved", "tried", "points", "DER HUND", "HAUS", "EI"],
        ["Bo", 2, 2, 2, 1, 1, ""],
        ["Cai", 0, 3, 1, 0, 0, 0],
        ["Dee", 0, 0, 0, "", "", ""],
        ["Eve", 0, 0, 0, "absent", "absent", "absent"],
        ["solved", "", "", "", 1, 1, 0],
        ["tried", "", "", "", 2, 2, 1],
    ]
