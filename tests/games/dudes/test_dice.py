from collections import Counter
from itertools import islice

import pytest

from playhall.games.dudes.engine import dice
from tests.games.dudes.driver import DudesDriver
from tests.games.dudes.manual import example


def test_the_dice_of_a_seed_never_change():
    assert dice.commitment("playhall") == (
        "28726695e8660b7308a68ebc6fb46b6a546a98e5127ffe6b61e13949a00f85f3"
    )
    assert list(islice(dice.rolls("playhall"), 10)) == [15, 7, 4, 4, 7, 5, 8, 7, 7, 16]
    assert [dice.coin(seed) for seed in "abcdefgh"] == [0, 1, 1, 1, 1, 0, 0, 1]


def test_every_face_comes_about_as_often():
    faces = Counter(islice(dice.rolls("even"), 20_000))
    assert sorted(faces) == list(range(1, 21))
    assert all(900 < count < 1100 for count in faces.values())


@pytest.mark.parametrize("seed", range(6))
def test_the_check_in_the_docs_agrees_with_a_real_duel(seed):
    check = {}
    exec(example("games.md", "### Checking the dice"), check)
    driver = DudesDriver(seed=seed)
    driver.deal()
    promise, players = driver.board["commitment"], driver.board["bracket"][0][0]["players"]
    revealed = driver.finish_duel()["seed"]
    rolls = [attack["roll"] for attack in driver.told("attack")]

    assert check["commitment"](revealed) == promise
    assert check["rolls"](revealed, len(rolls)) == rolls
    assert players[check["coin"](revealed)] == driver.told("turn_started")[0]["player"]


def test_every_duel_has_a_seed_of_its_own():
    driver = DudesDriver(8)
    driver.play_round()
    assert len({ended["seed"] for ended in driver.told("duel_ended")}) == 7
