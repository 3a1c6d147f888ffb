import gzip
import random
import unicodedata

import pytest

from playhall.cli import main
from playhall.game import Refusal
from playhall.words.reader import read_words
from playhall.words.reading import WordFileError
from tests.support.lists import report_on

TEXT = "apple\njäätis\nšokolaad\nõun\n"
WORDS = ("APPLE", "JÄÄTIS", "ŠOKOLAAD", "ÕUN")

OLD = {
    "Windows-1252": "apple\njäätis\nšokolaad\nõun",
    "Windows-1257": "apple\njäätis\nšokolaad\nõun",
    "Windows-1254": "öğretmen\nçiçek\nışık\nşeker",
    "Windows-1251": "привет\nмир",
    "Windows-1253": "νερό\nψωμί\nσπίτι",
    "Windows-1250": "żółw\nmąka\nłódź",
}


@pytest.mark.parametrize(
    "data",
    [
        *map(TEXT.encode, ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]),
        unicodedata.normalize("NFD", TEXT).encode(),
        f"\ufeff{TEXT}".encode("utf-16-be"),
        f"{TEXT}\x1a".encode(),
    ],
    ids=range(9),
)
def test_unicode_is_read_without_a_doubt(data):
    report = report_on(data)
    assert tuple(entry["word"] for entry in report["accepted"]) == WORDS
    assert {note["code"] for note in report["notes"]} <= {"encoding"}
    assert "encoding" not in report


@pytest.mark.parametrize(("encoding", "text"), OLD.items())
def test_an_old_encoding_is_guessed_and_the_guess_is_said(encoding, text):
    reading = read_words(text.encode(encoding))
    assert (reading.words, reading.notes) == (read_words(text).words, {"maybe_encoding": encoding})


def test_the_host_can_choose_any_encoding_that_is_offered():
    data = "jäätis\rpöytä\r".encode("mac-roman")
    for choice in report_on(data)["encoding"]["choices"]:
        assert (
            report_on(b"fig\n" + data, encoding=choice["name"])["encoding"]["used"]
            == choice["name"]
        )
    report = report_on(data, encoding="MacRoman")
    assert [entry["word"] for entry in report["accepted"]] == ["JÄÄTIS", "PÖYTÄ"]
    assert [note["code"] for note in report["notes"]] == ["encoding"]
    with pytest.raises(Refusal, match="one of the encodings"):
        report_on(data, encoding="punycode")


def test_the_command_takes_an_encoding(tmp_path, capsys):
    (path := tmp_path / "list.txt").write_bytes("öö\n".encode("cp1252"))
    assert main(["words", str(path), "--encoding", "cp1252"]) == 0
    assert capsys.readouterr().out == "ÖÖ\n"
    for name in "klingon", "base64":
        assert main(["words", str(path), "--encoding", name]) == 1
        assert f"There is no encoding “{name}”" in capsys.readouterr().err


def test_utf_16_without_a_mark_is_found_in_other_scripts_too():
    assert read_words("привет\nмир\n".encode("utf-16-le")).words == ("ПРИВЕТ", "МИР")


def test_words_that_an_earlier_program_garbled_are_skipped():
    reading = read_words("apple\n" + "õun\njäätis\n".encode().decode("cp1252") + "p\ufffdyt\ufffd")
    assert reading.words == ("APPLE",)
    assert [example.reason for example in reading.rejects] == ["garbled"] * 3


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (random.Random(1).randbytes(2000), "binary"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (bytes(100), "binary"),
        (b"PK\x03\x04word/document.xml", "document"),
        (b"{\\rtf1\\ansi apple\\par}", "document"),
        (b"<!DOCTYPE html>\n<p>\napple\n</p>", "document"),
        (gzip.compress(b"apple\n", mtime=0), "document"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_would_be_misread_is_refused_with_its_cause(data, cause):
    with pytest.raises(WordFileError) as refusal:
        read_words(data)
    assert refusal.value.cause == cause
