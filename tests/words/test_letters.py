import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playhall.words.letters import is_letter, is_plain, normalise, tiles, unmarked


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("crane", "CRANE"),
        ("ka\u0308fig", "KÄFIG"),
        ("größe", "GRÖßE"),
        ("GRÖẞE", "GRÖßE"),
        ("don’t", "DON'T"),
        ("x\u2011ray", "X-RAY"),
        ("ice\u00a0cream", "ICE CREAM"),
        ("tea\u00adpot\u200b", "TEAPOT"),
        ("ﬁsh", "FISH"),
        ("λόγος", "ΛΌΓΟΣ"),
        ("İzmir".lower(), "İZMIR"),
    ],
)
def test_text_is_composed_upper_cased_and_straightened(typed, shown):
    assert normalise(typed) == shown


@settings(derandomize=True, deadline=None)
@given(st.text(st.characters(categories=["Lu", "Ll", "Lt"], max_codepoint=0x1FFF)))
def test_normalising_keeps_one_tile_for_each_letter_and_is_final(text):
    word = normalise(text)
    assert len(tiles(word)) == len(text)
    assert normalise(word) == word


def test_a_mark_with_no_composed_form_shares_its_letters_tile():
    assert tiles(normalise("ẹ\u0301kọ")) == ["Ẹ\u0301", "K", "Ọ"]
    assert tiles("किताब") == ["कि", "ता", "ब"]


def test_a_letter_is_one_tile_of_any_alphabet():
    assert all(map(is_letter, ["A", "ß", "Ж", "水", "Ẹ\u0301"]))
    assert not any(map(is_letter, ["", "AB", "7", "-", " ", "\u0301", "🙂"]))


def test_a_plain_word_is_letters_alone():
    assert all(map(is_plain, ["CRANE", "GRÖßE", "किताब"]))
    assert not any(map(is_plain, ["", "X-RAY", "ICE CREAM", "DON'T", "R2"]))


def test_unmarking_takes_off_marks_and_nothing_else():
    assert "".join(map(unmarked, "ÄÖÜÕÅŠŽÉЁ")) == "AOUOASZEЕ"
    assert "".join(map(unmarked, "ØŁß한-")) == "ØŁß한-"
    assert unmarked("Ẹ\u0301") == "E"
