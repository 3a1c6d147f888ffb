import pytest

from playhall.words.reader import read_words
from playhall.words.reading import Choices, WordFileError
from tests.support.workbooks import archive, edited, ods, xlsx

REPEATED_ROW = '<table:table-row table:number-rows-repeated="9999">'
SHEETS = {
    "Cover": [["Made in May"]],
    "Week 1": [["No.", "German", "English"], [1, "Bär", "bear, big"], [2, "R2D2", "robot"]],
    "Week 2": [["cat"], ["dog"]],
}


@pytest.mark.parametrize("workbook", [xlsx, ods])
def test_a_cover_is_passed_over_and_any_sheet_can_be_chosen(workbook):
    reading = read_words(workbook(SHEETS))
    assert reading.clues == {"BÄR": "bear, big"}
    assert [(each.line, each.text) for each in reading.rejects] == [(3, "R2D2")]
    assert reading.notes["sheet"] == "“Week 1”"
    assert reading.table.head[1][1] == ["1", "Bär", "bear, big"]
    assert read_words(workbook(SHEETS), choices=Choices(sheet=3)).words == ("CAT", "DOG")


ROWS = {"List": [["key", "secret", "kept back"], ["old", "cat", "a pet"], ["gone", "dog", "barks"]]}


@pytest.mark.parametrize(
    "data",
    [
        edited(
            xlsx(ROWS),
            "<sheetData><row>",
            '<cols><col min="1" max="1" hidden="1"/></cols><sheetData><row hidden="1">',
        ),
        edited(
            ods(ROWS),
            '"List"><table:table-row>',
            '"List"><table:table-column table:visibility="collapse"/>'
            '<table:table-row table:visibility="filter">',
        ),
    ],
    ids=["xlsx", "ods"],
)
def test_what_is_hidden_is_left_out_with_a_note(data):
    reading = read_words(data)
    assert reading.clues == {"CAT": "a pet", "DOG": "barks"}
    assert set(reading.notes) == {"hidden", "column"}


@pytest.mark.parametrize("workbook", [xlsx, ods])
def test_a_number_that_may_be_shown_otherwise_has_a_note(workbook):
    reading = read_words(
        workbook({"Maths": [["Word", "Meaning"], ["half", 0.5], ["sum", "a + b"]]})
    )
    assert (reading.clues["HALF"], reading.notes["numbers"]) == ("0.5", "“0.5”")


@pytest.mark.parametrize(
    ("data", "sheet", "cause"),
    [
        (xlsx(SHEETS), 4, "no_sheet"),
        (xlsx({"Blank": []}), None, "empty"),
        (xlsx(SHEETS)[:-30], None, "document"),
        (archive({"xl/workbook.xml": "<workbook"}), None, "document"),
        (archive({"word/document.xml": "<document/>"}), None, "document"),
        (archive({"content.xml": " " * (2 << 20)}), None, "large_workbook"),
        (edited(ods(SHEETS), "<table:table-row>", REPEATED_ROW), None, "large_workbook"),
        (xlsx({"Sparse": [["cat"]]}, stray="AX99999"), None, "large_workbook"),
        (xlsx({"Far": [["cat"]]}, stray="A100001"), None, "large_workbook"),
        (xlsx({"Wide": [["cat"]]}, stray="XFD3000"), None, "large_workbook"),
        (xlsx({"Corner": [["cat"]]}, stray="XFD1048576"), None, "large_workbook"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_workbook_that_cannot_be_read_is_refused_with_its_cause(data, sheet, cause):
    with pytest.raises(WordFileError) as refusal:
        read_words(data, choices=Choices(sheet=sheet))
    assert refusal.value.cause == cause
