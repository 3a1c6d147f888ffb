import base64
from itertools import islice, product
from string import ascii_uppercase

import pytest

from playhall.games.hangman.game import Hangman
from playhall.games.wordle.game import Wordle
from playhall.room.list_reader import MOST_WORDS
from tests.games.words.driver import LIBRARY, GameDriver


@pytest.fixture(params=[Wordle, Hangman])
def driver(request):
    return GameDriver(request.param)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("language", "xx"),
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
def test_an_impossible_setting_is_refused_by_name(driver, name, value):
    with driver.refused("bad_settings", name, setting=name):
        driver.configure(**{name: value})


def test_an_unknown_setting_is_refused_by_name(driver):
    with driver.refused("bad_settings", "own_words"):
        driver.configure(own_words=["cat"])


def test_a_length_that_no_word_has_is_refused(driver):
    with driver.refused("bad_settings", "no word to deal", setting="length"):
        driver.configure(words=["cat"], length=4)


@pytest.mark.parametrize(
    "changes",
    [
        {"words": ["käsi", "x", "jalka"]},
        {"words": "käsi\nx\njalka\n"},
        {"words_file": base64.b64encode("käsi\r\nx\r\njalka".encode("utf-16")).decode()},
    ],
)
def test_the_host_gives_words_as_a_list_a_text_or_a_file(driver, changes):
    report = driver.configure(order="listed", **changes)["words"]
    assert (report["count"], report["skipped"]) == (2, 1)
    assert driver.answers(2) == ["KÄSI", "JALKA"]


def test_only_the_count_of_the_hosts_words_is_shown(driver):
    driver.configure(words=["cat", "dog"])
    assert driver.settings["word_count"] == 2
    assert "CAT" not in str(driver.settings)


def test_null_brings_back_the_languages_list(driver):
    driver.configure(words=["zzz"], language="fi")
    assert driver.configure(words=None) == {}
    assert driver.settings["word_count"] is None
    assert driver.answers(1)[0] in LIBRARY.pack("fi").answers


def test_a_bad_file_is_refused_with_its_cause(driver):
    with driver.refused("bad_settings", setting="words", cause="empty"):
        driver.configure(words=[])
    with driver.refused("bad_settings", setting="words_file", cause="no_words"):
        driver.configure(words_file=base64.b64encode(b"a1\nb2").decode())


def test_two_lists_at_once_are_refused(driver):
    with driver.refused("bad_settings", setting="words_file"):
        driver.configure(words=["cat"], words_file="ZG9n")


def test_a_hosts_list_has_a_limit(driver):
    words = ["".join(word) for word in islice(product(ascii_uppercase, repeat=4), MOST_WORDS + 1)]
    with driver.refused("bad_settings", setting="words", cause="too_many"):
        driver.configure(words=words)
    assert driver.configure(words=words[1:])["words"]["count"] == MOST_WORDS


def test_new_settings_leave_the_board_on_show_alone(driver):
    board = driver.deal().game.board(None, over=True)
    driver.configure(words=["кот"], language="et")
    assert driver.game.board(None, over=True) == board


def test_the_keys_can_spell_the_hosts_words(driver):
    driver.configure(words=["кот", "größe"])
    keys = {key for row in driver.deal().game.board(None)["keys"] for key in row}
    assert keys >= set("КОТGRÖßE")
