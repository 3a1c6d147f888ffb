from itertools import product

import pytest

from playhall.words.shelf import read_shelves, write_shelves

EVERY = sorted(map("".join, product("ABÕŠZ", repeat=4)))
KEPT = EVERY[1:-1:2]


@pytest.fixture
def shelf(tmp_path):
    write_shelves(tmp_path / "guesses.gz", ["OX", *reversed(KEPT), "BANANA"])
    shelves = read_shelves(tmp_path / "guesses.gz")
    assert sorted(shelves) == [2, 4, 6]
    return shelves[4]


def test_a_shelf_holds_its_words_and_no_others(shelf):
    assert [word for word in EVERY if word in shelf] == KEPT


def test_part_of_a_word_or_of_two_is_not_on_the_shelf(shelf):
    assert KEPT[0][:3] not in shelf
    assert f"{KEPT[0][1:]}\n" not in shelf


def test_a_shelf_is_a_sorted_sequence(shelf):
    assert list(shelf) == [shelf[index] for index in range(len(shelf))] == KEPT
    assert (shelf[-1], shelf[60:70]) == (KEPT[-1], KEPT[60:70])
    with pytest.raises(IndexError):
        shelf[len(KEPT)]
