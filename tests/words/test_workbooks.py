import pytest

from playhall.words.reader import WordFileError, read_words
from playhall.words.reading import Choices
from playhall.words.workbooks import MOST_UNPACKED_BYTES
from tests.support.workbooks import archive, ods, xlsx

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
    assert reading.preview["rows"][1]["cells"] == ["1", "Bär", "bear, big"]
    assert read_words(workbook(SHEETS), choices=Choices(sheet=3)).words == ("CAT", "DOG")


@pytest.mark.parametrize(
    ("data", "sheet", "cause"),
    [
        (xlsx(SHEETS), 4, "no_sheet"),
        (xlsx({"Blank": []}), None, "empty"),
        (xlsx(SHEETS)[:-30], None, "document"),
        (archive({"xl/workbook.xml": "<workbook"}), None, "document"),
        (archive({"word/document.xml": "<document/>"}), None, "document"),
        (archive({"content.xml": " " * (MOST_UNPACKED_BYTES + 1)}), None, "large_workbook"),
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
