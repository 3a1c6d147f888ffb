import pytest

from playhall.cli import main
from playhall.words.reader import read_words
from playhall.words.reading import Choices, WordFileError
from tests.support.lists import report_on

PAIRS = "tier,animal\nhund,dog\nkatze,cat"
NAMED = "Week 3,\nGerman,English\nHund,dog"


@pytest.mark.parametrize(
    ("text", "choices", "read"),
    [
        (PAIRS, {}, "TIER:animal HUND:dog KATZE:cat"),
        (PAIRS, {"header": True}, "HUND:dog KATZE:cat"),
        (PAIRS, {"header": True, "column": 2}, "DOG:hund CAT:katze"),
        (PAIRS, {"header": True, "clues": 1}, "DOG:hund CAT:katze"),
        (PAIRS, {"header": True, "clues": 0}, "HUND KATZE"),
        (PAIRS, {"header": True, "column": 0}, "HUND DOG KATZE CAT"),
        (NAMED, {"header": True}, "HUND:dog"),
        (NAMED, {"header": False}, "GERMAN:English HUND:dog"),
        ("Week 3,\n" + PAIRS, {"header": True}, "HUND:dog KATZE:cat"),
        ("animals\ncat\ndog", {"header": True}, "CAT DOG"),
        ("Words\ncat\ndog", {"header": True}, "CAT DOG"),
        ("Words\ncat\ndog", {"header": False}, "WORDS CAT DOG"),
        ("Pets\n1. cat\n2. dog", {"header": True}, "CAT DOG"),
        ("Pets\n1. cat\n2. dog", {"header": False}, "PETS CAT DOG"),
        ("hund,dog\nkatze,cat,pet", {"column": 1}, "HUND:dog KATZE:cat"),
        ("hund  dog  barks\nkatze  cat  purrs", {"column": 2, "clues": 3}, "DOG:barks CAT:purrs"),
        ('[{"de": "Hund", "en": "dog"}]', {"column": 2, "header": False}, "DOG:Hund"),
    ],
)
def test_the_hosts_choices_overrule_the_guesses(text, choices, read):
    reading = read_words(text, choices=Choices(**choices))
    pairs = (":".join(filter(None, (word, reading.clues.get(word)))) for word in reading.words)
    assert " ".join(pairs) == read


def test_a_choice_settles_the_doubt():
    text = "Land,Land,Sprog\nPeru,Peru,Spansk\nCuba,Kuba,Kreol\nChile,Chili,Mapuche"
    assert set(read_words(text).notes) == {"column", "maybe_column", "maybe_header"}
    assert set(read_words(text, choices=Choices(column=1, header=False)).notes) == {"column"}


@pytest.mark.parametrize("choices", [Choices(3), Choices(-1), Choices(1, 1), Choices(0, 2)])
def test_an_impossible_column_is_refused(choices):
    with pytest.raises(WordFileError) as refusal:
        read_words(PAIRS, choices=choices)
    assert refusal.value.cause == "no_column"


def test_the_preview_has_what_was_left_out_and_five_rows_more():
    preview = report_on(NAMED + "\nKatze,cat" * 9)["table"]
    assert [row["above"] for row in preview["rows"]] == [True] * 2 + [False] * 5
    assert (preview["rows"][1]["line"], preview["rows"][1]["cells"]) == (2, ["German", "English"])
    assert (preview["column"], preview["clues"], preview["header"]) == (1, 2, True)


def test_the_preview_marks_the_rows_in_doubt_wherever_they_are():
    lines = [
        f"{first}{second}x,a meaning"
        for first in "abcdefghijklmnopq"
        for second in "abcdefghijklmn"
    ]
    rows = report_on("\n".join([*lines, "Fruit", "apple,round, red"]))["table"]["rows"]
    assert [row["line"] for row in rows if row["unsure"]] == [239, 240]
    assert all(row["unsure"] for row in report_on("1,apple\n2,fig")["table"]["rows"])


def test_the_command_takes_the_same_choices_and_lists_every_skipped_line(tmp_path, capsys):
    path = tmp_path / "list.csv"
    path.write_text(PAIRS + "\neis,ice cream" + "\nroboter,r2d2" * 6)
    assert main(["words", str(path), "--column", "2", "--clues", "1", "--header"]) == 0
    printed = capsys.readouterr()
    assert printed.out == "DOG\nCAT\nICE CREAM\n"
    assert printed.err.count("It holds a digit.") == 6
    assert "column 1, as in DOG: “hund”" in printed.err
    assert "Wordle can deal 2 of the 3" in printed.err
    assert main(["words", str(path), "--column", "3"]) == 1
    assert "There is no column 3: the list has 2." in capsys.readouterr().err
