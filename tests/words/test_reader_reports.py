import re
from pathlib import Path

import orjson
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playhall.cli import main
from playhall.words.reader import (
    MOST_BYTES,
    MOST_ENTRIES,
    read_word_file,
    read_words,
)
from playhall.words.reading import NOTES, REASONS, Choices, WordFileError
from tests.support.lists import report_on


@pytest.mark.parametrize(
    "word",
    [
        "OX",
        "A" * 24,
        "X-RAY",
        "ICE CREAM",
        "'TIS",
        "ROCK 'N' ROLL",
        "किताब",
        "朋友",
        "물",
        "め",
        "माँ",
    ],
)
def test_a_word_is_2_to_24_letters_with_signs_between_them(word):
    assert read_words([word]).words == (word,)


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ("a", "too_short"),
        ("a'", "too_short"),
        ("a" * 25, "too_long"),
        ("ab" + "\u0301\u0323" * 5000, "too_long"),
        ("r2d2", "has_digit"),
        ("e.g.", "not_letters"),
        ("cat & mouse", "not_letters"),
        ("-ism", "not_letters"),
        ("c🙂t", "not_letters"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_anything_else_is_skipped_with_its_line_and_reason(entry, reason):
    (example,) = read_words(f"apple\n\n{entry}\nfig").rejects
    assert (example.line, example.reason) == (3, reason)
    assert len(example.text) <= 40


def test_a_report_counts_every_skipped_line_and_gives_its_reason():
    report = report_on("apple\napple\n" + "r2d2\n" * 8)
    assert (report["count"], report["skipped"], len(report["examples"])) == (1, 8, 8)
    assert report["examples"][0] == {
        "line": 3,
        "text": "r2d2",
        "reason": "has_digit",
        "message": "It holds a digit.",
    }
    assert report["notes"] == [
        {"code": "duplicates", "detail": "1", "message": "Repeated words were left out: 1."}
    ]


def test_an_example_holds_no_control_character_or_lone_surrogate():
    assert read_words(["apple", "\x1b[31mred\ud800\0"]).rejects[0].text == "[31mred"


PIECES = ["cat", "Word", "jää", "Total", "7", "sep=", "---", "1.", *'\n\n\n,;\t|"[]{}#/: -\0\ud800']

COLUMN = st.none() | st.integers(0, 3)
CHOICES = st.just(Choices()) | st.tuples(COLUMN, COLUMN, st.none() | st.booleans()).map(
    lambda it: Choices(*it)
)


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.binary() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join), CHOICES)
def test_any_input_gives_clean_words_or_a_refusal_that_can_be_sent(source, choices):
    try:
        reading = read_words(source, choices=choices)
    except WordFileError as refusal:
        sent = str(refusal)
    else:
        sent = report_on(source, **choices._asdict())
        assert read_words(list(reading.words)).words == reading.words
    assert orjson.loads(orjson.dumps(sent)) == sent


def test_a_file_past_the_size_limit_is_refused_unopened(tmp_path, monkeypatch):
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(MOST_BYTES + 1)
    monkeypatch.delattr(Path, "open")
    with pytest.raises(WordFileError, match="limit of 32 MiB"):
        read_word_file(tmp_path / "huge.txt")


def test_a_list_past_the_line_limit_is_refused():
    with pytest.raises(WordFileError, match="limit of 1,000,000"):
        read_words("ox\n" * (MOST_ENTRIES + 1))


@pytest.mark.parametrize(("name", "says"), [("missing.txt", "no such file"), ("", "is a folder")])
def test_a_path_that_cannot_be_read_is_named(tmp_path, name, says):
    with pytest.raises(WordFileError, match=f"{re.escape(str(tmp_path / name))}: .*{says}"):
        read_word_file(tmp_path / name)


def test_the_command_prints_words_to_stdout_and_remarks_to_stderr(tmp_path, capsysbinary):
    (tmp_path / "words.txt").write_bytes(b"j\xe4\xe4tis\r\nr2d2\r\nfig\r\n")
    assert main(["words", str(tmp_path / "words.txt")]) == 0
    printed = capsysbinary.readouterr()
    assert printed.out == "JÄÄTIS\nFIG\n".encode()
    assert printed.err.decode().splitlines() == [
        "The file is not Unicode. It was read as Windows-1252, which may be wrong. "
        "Choose with --encoding.",
        "Skipped 1 entry and kept 2:",
        "  line 2, “r2d2”: It holds a digit.",
    ]


def test_the_manual_lists_every_reason_and_note():
    manual = (Path(__file__).parents[2] / "docs/words.md").read_text(encoding="utf-8")
    assert [code for code in [*REASONS, *NOTES] if f"| `{code}` |" not in manual] == []
