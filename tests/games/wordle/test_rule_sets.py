import pytest

from playhall.games.wordle.game import Wordle
from playhall.words.library import Library
from playhall.words.lists import WordList
from tests.games.words.driver import GameDriver

NAMES = ("colouring", "dictionary", "order", "length", "seconds", "countdown")
STANDARD = ("counted", True, "shuffled", 5, 180, 3)
CLASSIC = ("anywhere", False, "listed", None, None, 0)


def rules(driver):
    return tuple(driver.settings[name] for name in NAMES)


def length(driver, **changes):
    driver.configure(**changes)
    return driver.settings["length"]


def test_a_rule_set_fills_in_its_defaults():
    driver = GameDriver(Wordle)
    assert rules(driver) == STANDARD
    driver.configure(rules="classic")
    assert rules(driver) == CLASSIC
    driver.configure(length=7)
    driver.configure(rules="standard")
    assert rules(driver) == STANDARD


def test_settings_beside_a_rule_set_win():
    driver = GameDriver(Wordle, seconds=20, rules="classic", length=4)
    assert rules(driver) == ("anywhere", False, "listed", 4, 20, 0)


def test_the_classic_game_begins_with_account_and_act():
    assert GameDriver(Wordle, rules="classic").answers(2) == ["ACCOUNT", "ACT"]


@pytest.mark.parametrize("name", ["rules", "colouring", "dictionary", "hard"])
def test_wordles_own_settings_are_checked(name):
    driver = GameDriver(Wordle)
    with driver.refused("bad_settings", setting=name):
        driver.configure(**{name: ["yes"]})


def test_the_length_is_any_while_the_host_supplies_the_words():
    driver = GameDriver(Wordle)
    assert length(driver, words=["cat", "horse"]) is None
    assert length(driver, rules="standard") is None
    assert length(driver, words=None) == 5


def test_the_length_is_any_in_a_language_with_no_word_of_five():
    driver = GameDriver(Wordle, library=Library(WordList(["cat"])))
    assert length(driver) is None
    assert length(driver, language="fi") == 5
    assert length(driver, language="en") is None


def test_a_chosen_length_stays_while_the_list_has_such_words():
    driver = GameDriver(Wordle, length=3)
    assert length(driver, hard=True) == 3
    assert length(driver, words=["cat", "horse"]) == 3
    assert length(driver, words=["pony"]) is None


def test_a_choice_of_any_length_stays_too():
    assert length(GameDriver(Wordle, length=None), language="fi") is None


def test_only_words_of_letters_alone_are_dealt():
    driver = GameDriver(Wordle, words=["ice cream", "cat", "t-shirt"])
    assert driver.answers(3) == ["CAT"] * 3
    with driver.refused("bad_settings", setting="words"):
        driver.configure(words=["ice cream"])
