from playhall.games.hangman.messages import Letter
from playhall.games.hangman.turns import GRACE
from tests.games.hangman.hanging import TRIO, board, hangman, press


def in_turns(players=TRIO):
    return hangman("banana", players, turns=True)


def turn(sitting):
    return tuple(board(sitting)[name] for name in ("player", "turn", "until"))


def test_the_turn_passes_on_after_a_hit_and_after_a_miss():
    sitting = in_turns()
    assert turn(sitting) == ("ann", 1, 20_000)
    sitting.wait(3_000)
    changed = {"type": "turn_changed", "player": "bob", "turn": 2, "until": 23_000}
    assert press(sitting, "a")[1] == changed
    press(sitting, "x", by="bob")
    press(sitting, "y", by="cy")
    assert turn(sitting) == ("ann", 4, 23_000)


def test_a_move_out_of_turn_is_refused():
    sitting = in_turns()
    with sitting.refused("not_your_turn"):
        press(sitting, "a", by="bob")


def test_a_move_that_is_sent_twice_is_stale():
    sitting = in_turns()
    sitting.play("ann", Letter(letter="a", turn=1))
    with sitting.refused("stale"):
        sitting.play("ann", Letter(letter="a", turn=1))


def test_no_turn_follows_the_last_move():
    assert [event["type"] for event in press(in_turns(["ann"]), "ban")] == ["revealed"]
    assert [event["type"] for event in press(in_turns(["ann"]), "vwxyz")] == ["missed"]


def test_an_idle_players_turn_passes_on_at_no_cost():
    sitting = in_turns()
    assert sitting.wait(19_999) == []
    sitting.wait(1)
    assert (turn(sitting), board(sitting)["tries"]) == (("bob", 2, 40_000), 5)


def test_a_reload_keeps_the_turn_and_a_longer_absence_does_not():
    sitting = in_turns()
    sitting.away["ann"] = 0
    assert sitting.wait(GRACE - 1) == []
    assert sitting.wait(1)[0]["player"] == "bob"


def test_an_absent_player_is_skipped():
    sitting = in_turns()
    sitting.away["bob"] = 0
    sitting.wait(GRACE)
    assert press(sitting, "a")[1]["player"] == "cy"


def test_a_leavers_turn_goes_to_the_next_at_once():
    sitting = in_turns()
    press(sitting, "a")
    sitting.leave("bob")
    assert sitting.wait()[0]["player"] == "cy"


def test_a_latecomer_gets_turns():
    sitting = in_turns(["ann"])
    sitting.join("bob")
    assert press(sitting, "a")[1]["player"] == "bob"


def test_the_turns_stand_still_while_everyone_is_offline():
    sitting = in_turns()
    sitting.away |= dict.fromkeys(TRIO, 0)
    assert sitting.due is None
    sitting.wait(100_000)
    del sitting.away["cy"]
    assert [event["player"] for event in sitting.wait()] == ["cy"]


def test_after_three_idle_circuits_the_turns_rest_until_anyone_moves():
    sitting = in_turns()
    told = sitting.wait(10**9)
    assert [event["player"] for event in told] == [*(TRIO * 3)[1:], None]
    assert (turn(sitting), sitting.due) == ((None, 10, None), None)
    sitting.restart()
    assert press(sitting, "a", by="bob")[1]["player"] == "cy"
    assert len(sitting.wait(10**9)) == 9


def test_the_next_round_opens_with_the_player_after_the_last():
    sitting = in_turns()
    press(sitting, "a")
    assert turn(sitting.deal()) == ("cy", 1, 20_000)
