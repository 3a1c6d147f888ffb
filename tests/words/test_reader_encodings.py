import gzip
import random
import unicodedata

import pytest

from playhall.words.reader import WordFileError, read_words

TEXT = "apple\njäätis\nšokolaad\nõun\n"
WORDS = ("APPLE", "JÄÄTIS", "ŠOKOLAAD", "ÕUN")


@pytest.mark.parametrize(
    ("data", "noted"),
    [
        (TEXT.encode(), None),
        (TEXT.encode("utf-8-sig"), None),
        (unicodedata.normalize("NFD", TEXT).encode(), None),
        (TEXT.encode("utf-16"), "UTF-16"),
        (f"\ufeff{TEXT}".encode("utf-16-be"), "UTF-16"),
        (TEXT.encode("utf-16-le"), "UTF-16LE"),
        (TEXT.encode("utf-16-be"), "UTF-16BE"),
        (TEXT.encode("utf-32"), "UTF-32"),
        (TEXT.encode("cp1252"), "Windows-1252"),
        (TEXT.encode("cp1257"), "Windows-1257"),
        (TEXT.encode("iso8859-15"), "ISO-8859-15"),
        ("apple\njäätis\n".encode("cp1252") + "šokolaad\nõun\n".encode(), "Windows-1252"),
    ],
)
def test_every_encoding_gives_the_same_words_and_is_named(data, noted):
    reading = read_words(data)
    assert (reading.words, reading.skipped) == (WORDS, 0)
    assert reading.notes.get("encoding") == noted


@pytest.mark.parametrize(
    "word", ["jäätis", "öö", "töö", "jäääär", "café", "größe", "œuvre", "þjóð"]
)
def test_one_word_in_windows_1252_is_enough(word):
    assert read_words(word.encode("cp1252")).words == read_words(word).words


def test_an_old_mac_file_is_not_taken_for_windows():
    assert read_words("jäätis\rpöytä\r".encode("mac-roman")).words == ("JÄÄTIS", "PÖYTÄ")


def test_utf_16_without_a_mark_is_found_in_other_scripts_too():
    assert read_words("привет\nмир\n".encode("utf-16-le")).words == ("ПРИВЕТ", "МИР")


def test_words_that_an_earlier_program_garbled_are_skipped():
    reading = read_words("apple\n" + "õun\njäätis\n".encode().decode("cp1252") + "p\ufffdyt\ufffd")
    assert reading.words == ("APPLE",)
    assert [example.reason for example in reading.rejects] == ["garbled"] * 3


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("привет\nмир\n".encode("cp1251"), "unknown_encoding"),
        ("żółw\nmąka\nłódź\n".encode("cp1250"), "unknown_encoding"),
        (random.Random(1).randbytes(2000), "binary"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (bytes(100), "binary"),
        (b"apple\nban\0ana\ncherry\n", "binary"),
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
