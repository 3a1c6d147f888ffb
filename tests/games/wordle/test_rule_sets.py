import pytest

from playhall.games.wordle.game import Wordle
from playhall.words.library import Library
from playhall.words.lists import WordList
from tests.games.wordplay.sitting import Sitting

NAMES = ("colouring", "dictionary", "order", "length", "seconds", "countdown")
STANDARD = ("counted", True, "shuffled", 5, 180, 3)
CLASSIC = ("anywhere", False, "listed", None, None, 0)


def rules(sitting):
    return tuple(sitting.game.shown_settings()[name] for name in NAMES)


def length(sitting, **changes):
    sitting.configure(**changes)
    return sitting.game.shown_settings()["length"]


def test_a_rule_set_fills_in_its_defaults():
    sitting = Sitting(Wordle)
    assert rules(sitting) == STANDARD
    sitting.configure(rules="classic")
    assert rules(sitting) == CLASSIC
    sitting.configure(length=7)
    sitting.configure(rules="standard")
    assert rules(sitting) == STANDARD


def test_settings_beside_a_rule_set_win():
    sitting = Sitting(Wordle, seconds=20, rules="classic", length=4)
    assert rules(sitting) == ("anywhere", False, "listed", 4, 20, 0)


def test_the_classic_game_begins_with_account_and_act():
    assert Sitting(Wordle, rules="classic").answers(2) == ["ACCOUNT", "ACT"]


@pytest.mark.parametrize("name", ["rules", "colouring", "dictionary", "hard"])
def test_wordles_own_settings_are_checked(name):
    sitting = Sitting(Wordle)
    with sitting.refused("bad_settings", setting=name):
        sitting.configure(**{name: ["yes"]})


def test_the_length_is_any_while_the_host_supplies_the_words():
    sitting = Sitting(Wordle)
    assert length(sitting, words=["cat", "horse"]) is None
    assert length(sitting, rules="standard") is None
    assert length(sitting, words=None) == 5


def test_the_length_is_any_in_a_language_with_no_word_of_five():
    sitting = Sitting(Wordle, library=Library(WordList(["cat"])))
    assert length(sitting) is None
    assert length(sitting, language="fi") == 5
    assert length(sitting, language="en") is None


def test_a_chosen_length_stays_while_the_list_has_such_words():
    sitting = Sitting(Wordle, length=3)
    assert length(sitting, hard=True) == 3
    assert length(sitting, words=["cat", "horse"]) == 3
    assert length(sitting, words=["pony"]) is None


def test_a_choice_of_any_length_stays_too():
    assert length(Sitting(Wordle, length=None), language="fi") is None


def test_only_words_of_letters_alone_are_dealt():
    sitting = Sitting(Wordle, words=["ice cream", "cat", "t-shirt"])
    assert sitting.answers(3) == ["CAT"] * 3
    with sitting.refused("bad_settings", setting="words"):
        sitting.configure(words=["ice cream"])
