import base64
from itertools import islice, product
from string import ascii_uppercase

import pytest

from playhall.games.hangman.game import Hangman
from playhall.games.wordle.game import Wordle
from playhall.games.wordplay.own_words import MOST_WORDS
from tests.games.wordplay.sitting import LIBRARY, Sitting


@pytest.fixture(params=[Wordle, Hangman])
def sitting(request):
    return Sitting(request.param)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("language", "sv"),
        ("language", "en\n"),
        ("language", ["en"]),
        ("order", "sorted"),
        ("length", 1),
        ("length", 25),
        ("length", "5"),
        ("seconds", 0),
        ("seconds", 3601),
        ("seconds", True),
        ("countdown", None),
        ("words", 7),
        ("words", ["cat", 7]),
        ("words_file", "not base64!"),
        ("words_file", "ää"),
        ("words_file", 7),
    ],
)
def test_an_impossible_setting_is_refused_by_name(sitting, name, value):
    with sitting.refused("bad_settings", name, setting=name):
        sitting.configure(**{name: value})


def test_an_unknown_setting_is_refused_by_name(sitting):
    with sitting.refused("bad_settings", "own_words"):
        sitting.configure(own_words=["cat"])


def test_a_length_that_no_word_has_is_refused(sitting):
    with sitting.refused("bad_settings", "no word to deal", setting="length"):
        sitting.configure(words=["cat"], length=4)


@pytest.mark.parametrize(
    "changes",
    [
        {"words": ["käsi", "x", "jalka"]},
        {"words": "käsi\nx\njalka\n"},
        {"words_file": base64.b64encode("käsi\r\nx\r\njalka".encode("utf-16")).decode()},
    ],
)
def test_the_host_gives_words_as_a_list_a_text_or_a_file(sitting, changes):
    report = sitting.configure(order="listed", **changes)["words"]
    assert (report["count"], report["skipped"]) == (2, 1)
    assert sitting.answers(2) == ["KÄSI", "JALKA"]


def test_only_the_count_of_the_hosts_words_is_shown(sitting):
    sitting.configure(words=["cat", "dog"])
    assert sitting.game.shown_settings()["word_count"] == 2
    assert "CAT" not in str(sitting.game.shown_settings())


def test_null_brings_back_the_languages_list(sitting):
    sitting.configure(words=["zzz"], language="fi")
    assert sitting.configure(words=None) == {}
    assert sitting.game.shown_settings()["word_count"] is None
    assert sitting.answers(1)[0] in LIBRARY.pack("fi").answers


def test_a_bad_file_is_refused_with_its_cause(sitting):
    with sitting.refused("bad_settings", setting="words", cause="empty"):
        sitting.configure(words=[])
    with sitting.refused("bad_settings", setting="words_file", cause="no_words"):
        sitting.configure(words_file=base64.b64encode(b"a1\nb2").decode())


def test_two_lists_at_once_are_refused(sitting):
    with sitting.refused("bad_settings", setting="words_file"):
        sitting.configure(words=["cat"], words_file="ZG9n")


def test_a_hosts_list_has_a_limit(sitting):
    words = ["".join(word) for word in islice(product(ascii_uppercase, repeat=4), MOST_WORDS + 1)]
    with sitting.refused("bad_settings", setting="words", cause="too_many"):
        sitting.configure(words=words)
    assert sitting.configure(words=words[1:])["words"]["count"] == MOST_WORDS


def test_new_settings_leave_the_board_on_show_alone(sitting):
    board = sitting.deal().game.final_board()
    sitting.configure(words=["кот"], language="et")
    assert sitting.game.final_board() == board


def test_the_keys_can_spell_the_hosts_words(sitting):
    sitting.configure(words=["кот", "größe"])
    keys = {key for row in sitting.deal().game.board(None)["keys"] for key in row}
    assert keys >= set("КОТGRÖßE")
