from itertools import product

import pytest

from playhall.game.words import colours
from playhall.games.wordle.hard_mode import Hints
from tests.games.wordle.racing import guess, race


def test_a_green_stays_in_place():
    driver = race("those", hard=True)
    guess(driver, "crane")
    with driver.refused("hard_mode", "Letter 5 must be E", letter="E", place=5):
        guess(driver, "elbow")


def test_an_orange_is_used_again_anywhere():
    driver = race("those", hard=True)
    guess(driver, "sharp")
    with driver.refused("hard_mode", letter="S", count=1):
        guess(driver, "chain")
    assert guess(driver, "sharp")[0]["row"] == 1


def test_a_letter_shown_twice_is_used_twice():
    driver = race("dread", hard=True)
    guess(driver, "added")
    with driver.refused("hard_mode", "D 2 times", letter="D", count=2):
        guess(driver, "bread")


def test_oranges_that_may_be_one_letter_ask_for_only_one():
    driver = race("those", hard=True, colouring="anywhere")
    assert guess(driver, "geese", "those")[1]["solved"]


WORDS = ["".join(word) for word in product("ABC", repeat=3)]


def hints(answer, word, colouring):
    return Hints(word, colours(answer, word, colouring), colouring)


@pytest.mark.parametrize("colouring", ["counted", "anywhere"])
def test_the_answer_is_never_refused(colouring):
    for answer, word in product(WORDS, repeat=2):
        assert hints(answer, word, colouring).objection(answer) is None


@pytest.mark.parametrize("colouring", ["counted", "anywhere"])
def test_the_last_row_demands_all_that_the_earlier_ones_did(colouring):
    for answer in WORDS:
        allowed = {}
        for word in WORDS:
            demands = hints(answer, word, colouring)
            allowed[word] = {later for later in WORDS if not demands.objection(later)}
        assert all(
            allowed[second] <= allowed[first] for first in WORDS for second in allowed[first]
        )
