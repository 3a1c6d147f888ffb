from itertools import product

import pytest

from playhall.words.packed import read_packed, write_packed

EVERY = sorted(map("".join, product("ABÕŠZ", repeat=4)))
KEPT = EVERY[1:-1:2]


@pytest.fixture
def packed(tmp_path):
    write_packed(tmp_path / "guesses.gz", ["OX", *reversed(KEPT), "BANANA"])
    by_length = read_packed(tmp_path / "guesses.gz")
    assert sorted(by_length) == [2, 4, 6]
    return by_length[4]


def test_packed_words_hold_their_own_and_no_others(packed):
    assert [word for word in EVERY if word in packed] == KEPT


def test_part_of_a_word_or_of_two_is_not_held(packed):
    assert KEPT[0][:3] not in packed
    assert f"{KEPT[0][1:]}\n" not in packed


def test_packed_words_are_a_sorted_sequence(packed):
    assert list(packed) == [packed[index] for index in range(len(packed))] == KEPT
    assert (packed[-1], packed[60:70]) == (KEPT[-1], KEPT[60:70])
    with pytest.raises(IndexError):
        packed[len(KEPT)]
