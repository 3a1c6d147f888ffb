from itertools import pairwise

import pytest

from playhall.games.hangman.game import Hangman
from playhall.games.wordle.game import Wordle
from playhall.words.library import Library
from playhall.words.lists import WordList
from tests.games.words.driver import GameDriver

PETS = ["CAT", "DOG", "HORSE", "RAT", "PONY"]

pytestmark = pytest.mark.parametrize("kind", [Wordle, Hangman])


def test_listed_words_come_in_order_and_then_from_the_top(kind):
    assert GameDriver(kind, words=PETS, order="listed").answers(11) == [*PETS, *PETS, "CAT"]


def test_no_shuffled_word_repeats_until_the_list_is_used_up(kind):
    words = [first + second for first in "ABCDEFGH" for second in "ABCDEFGH"]
    dealt = GameDriver(kind, words=words).answers(128)
    assert sorted(dealt[:64]) == sorted(dealt[64:]) == words
    assert words != dealt[:64] != dealt[64:]


def test_a_new_pass_does_not_begin_with_the_last_word(kind):
    dealt = GameDriver(kind, words=PETS[:3]).answers(90)
    assert all(one != other for one, other in pairwise(dealt))


def test_a_list_of_one_deals_it_every_time(kind):
    assert GameDriver(kind, words=["cat"]).answers(3) == ["CAT"] * 3


@pytest.mark.parametrize("order", ["listed", "shuffled"])
def test_the_place_outlasts_a_restart_and_other_settings(kind, order):
    driver = GameDriver(kind, words=PETS, order=order)
    dealt = driver.answers(2)
    driver.restart()
    dealt += driver.answers(1)
    driver.configure(seconds=30, words=PETS, order=order)
    assert sorted(dealt + driver.answers(2)) == sorted(PETS)


def test_another_list_is_dealt_from_its_top(kind):
    driver = GameDriver(kind, words=PETS, order="listed")
    driver.deal().configure(words=["owl", "hen"])
    assert driver.answers(2) == ["OWL", "HEN"]


def test_a_room_still_deals_when_the_servers_list_has_lost_its_length(kind):
    driver = GameDriver(kind, length=7)
    driver.library = Library(WordList(["owl"]))
    assert driver.answers(1) == ["OWL"]
