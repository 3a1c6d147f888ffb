from playhall.games.game import Outcome
from tests.games.wordle.racing import guess, race

PAIR = ["ann", "bob"]


def test_rivals_see_colours_and_the_letters_only_at_the_end():
    sitting = race("act", PAIR)
    guess(sitting, "cat")
    colours = {"colours": ["orange", "orange", "green"]}
    for viewer in "bob", None:
        assert sitting.game.board(viewer)["rows"] == {"ann": [colours], "bob": []}
    for board in sitting.game.board("ann"), sitting.game.final_board():
        assert board["rows"]["ann"] == [colours | {"word": "CAT"}]


def test_the_others_play_on_after_the_first_has_solved():
    sitting = race("act", PAIR)
    guess(sitting, "act")
    assert not sitting.over
    assert list(sitting.game.insiders()) == ["ann"]
    guess(sitting, *["cat"] * 6, by="bob")
    assert sitting.over
    assert list(sitting.game.insiders()) == ["ann"]


def test_solvers_score_for_few_guesses_and_for_the_first_three_places():
    sitting = race("act", ["ann", "bob", "cy", "di", "ed"])
    for player, misses in {"di": 5, "ann": 0, "cy": 2, "bob": 1}.items():
        guess(sitting, *["cat"] * misses, "act", by=player)
    points = {"di": 1 + 10, "ann": 6 + 4, "cy": 4 + 2, "bob": 5, "ed": 0}
    assert sitting.game.outcome() == Outcome(["di"], points, "ACT")
    assert sitting.game.board(None)["solved"] == ["di", "ann", "cy", "bob"]


def test_nobody_wins_a_race_that_nobody_solved():
    assert race("act").game.outcome() == Outcome([], {"ann": 0}, "ACT")


def test_a_leaver_is_not_waited_for_and_their_rows_stay():
    sitting = race("act", PAIR)
    guess(sitting, "cat", by="bob")
    guess(sitting, "act")
    sitting.leave("bob")
    assert sitting.over
    assert len(sitting.game.final_board()["rows"]["bob"]) == 1


def test_a_latecomer_races_too():
    sitting = race("act")
    sitting.join("bob")
    guess(sitting, "act")
    assert not sitting.over
    assert guess(sitting, "act", by="bob")[1]["solved"]


def test_without_a_clock_the_last_offline_player_gets_a_minute():
    sitting = race("act", ["ann", "bob", "cy"], seconds=None)
    guess(sitting, "act")
    sitting.away["bob"] = 1_000
    assert sitting.due is None
    sitting.away["cy"] = 5_000
    assert sitting.due == 65_000
    sitting.wait(64_999)
    assert not sitting.over
    sitting.wait(1)
    assert sitting.over


def test_with_a_clock_an_offline_player_has_all_of_it():
    sitting = race("act", PAIR, seconds=600)
    guess(sitting, "act")
    sitting.away["bob"] = 0
    sitting.wait(500_000)
    assert (sitting.due, sitting.over) == (None, False)


def test_a_race_in_which_nobody_has_finished_waits_for_ever():
    sitting = race("act", seconds=None)
    sitting.away["ann"] = 0
    sitting.wait(10**9)
    assert (sitting.due, sitting.over) == (None, False)


def test_a_race_carries_on_after_a_restart():
    sitting = race("those", PAIR, hard=True)
    guess(sitting, "crane")
    guess(sitting, "those", by="bob")
    board = sitting.game.board("ann")
    sitting.restart()
    assert sitting.game.board("ann") == board
    with sitting.refused("hard_mode"):
        guess(sitting, "elbow")
