from playhall.game import Outcome
from tests.games.wordle.racing import guess, race

PAIR = ["ann", "bob"]


def test_rivals_see_colours_and_the_letters_only_at_the_end():
    driver = race("act", PAIR)
    guess(driver, "cat")
    colours = {"colours": ["orange", "orange", "green"]}
    for viewer in "bob", None:
        assert driver.game.board(viewer)["rows"] == {"ann": [colours], "bob": []}
    for board in driver.game.board("ann"), driver.game.board(None, over=True):
        assert board["rows"]["ann"] == [colours | {"word": "CAT"}]


def test_the_others_play_on_after_the_first_has_solved():
    driver = race("act", PAIR)
    guess(driver, "act")
    assert not driver.over
    assert list(driver.game.insiders()) == ["ann"]
    guess(driver, *["cat"] * 6, by="bob")
    assert driver.over
    assert list(driver.game.insiders()) == ["ann"]


def test_solvers_score_for_few_guesses_and_for_the_first_three_places():
    driver = race("act", ["ann", "bob", "cy", "di", "ed"])
    for player, misses in {"di": 5, "ann": 0, "cy": 2, "bob": 1}.items():
        guess(driver, *["cat"] * misses, "act", by=player)
    points = {"di": 1 + 10, "ann": 6 + 4, "cy": 4 + 2, "bob": 5, "ed": 0}
    assert driver.scores == Outcome(["di"], points, "ACT", ranks=[["di"], ["ann"], ["cy"], ["bob"]])
    assert driver.game.board(None)["solved"] == ["di", "ann", "cy", "bob"]


def test_nobody_wins_a_race_that_nobody_solved():
    assert race("act").scores == Outcome([], {"ann": 0}, "ACT", ranks=[])


def test_a_leaver_is_not_waited_for_and_their_rows_stay():
    driver = race("act", PAIR)
    guess(driver, "cat", by="bob")
    guess(driver, "act")
    driver.leave("bob")
    assert driver.over
    assert len(driver.game.board(None, over=True)["rows"]["bob"]) == 1


def test_a_latecomer_races_too():
    driver = race("act")
    driver.join("bob")
    guess(driver, "act")
    assert not driver.over
    assert guess(driver, "act", by="bob")[1]["solved"]


def test_without_a_clock_the_last_offline_player_gets_a_minute():
    driver = race("act", ["ann", "bob", "cy"], seconds=None)
    guess(driver, "act")
    driver.away["bob"] = 1_000
    assert driver.due is None
    driver.away["cy"] = 5_000
    assert driver.due == 65_000
    driver.wait(64_999)
    assert not driver.over
    driver.wait(1)
    assert driver.over


def test_with_a_clock_an_offline_player_has_all_of_it():
    driver = race("act", PAIR, seconds=600)
    guess(driver, "act")
    driver.away["bob"] = 0
    driver.wait(500_000)
    assert (driver.due, driver.over) == (None, False)


def test_a_race_in_which_nobody_has_finished_waits_for_ever():
    driver = race("act", seconds=None)
    driver.away["ann"] = 0
    driver.wait(10**9)
    assert (driver.due, driver.over) == (None, False)


def test_a_race_carries_on_after_a_restart():
    driver = race("those", PAIR, hard=True)
    guess(driver, "crane")
    guess(driver, "those", by="bob")
    board = driver.game.board("ann")
    driver.restart()
    assert driver.game.board("ann") == board
    with driver.refused("hard_mode"):
        guess(driver, "elbow")
