import pytest

from playhall.game.words import colours
from tests.games.wordle.racing import drawn, guess, race


@pytest.mark.parametrize(
    ("answer", "word", "counted", "anywhere"),
    [
        ("THOSE", "GEESE", "---GG", "-OOGG"),
        ("DREAD", "ADDED", "OO-OG", "OOOOG"),
        ("MAXIM", "MAMMA", "GGO--", "GGOOO"),
        ("POTKU", "PÖYTÄ", "G--O-", "G--O-"),
        ("ACT", "CAT", "OOG", "OOG"),
    ],
)
def test_the_colourings_differ_only_on_surplus_letters(answer, word, counted, anywhere):
    assert drawn(colours(answer, word, "counted")) == counted
    assert drawn(colours(answer, word, "anywhere")) == anywhere


@pytest.mark.parametrize(("rules", "row"), [("standard", "---GG"), ("classic", "-OOGG")])
def test_a_race_uses_the_colouring_of_its_rules(rules, row):
    assert drawn(guess(race("those", rules=rules), "geese")[0]["colours"]) == row


@pytest.mark.parametrize(
    ("answer", "typed", "length"),
    [("größe", "GRÖẞE", 5), ("käfig", "ka\u0308fig", 5), ("aq\u0303a", "AQ\u0303A", 3)],
)
def test_one_letter_is_one_tile_however_it_is_typed(answer, typed, length):
    driver = race(answer)
    assert driver.game.board(None)["length"] == length
    assert drawn(guess(driver, typed)[0]["colours"]) == "G" * length
