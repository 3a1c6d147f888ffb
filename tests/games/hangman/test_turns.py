from playhall.games.hangman.messages import Letter
from playhall.games.hangman.turns import GRACE
from tests.games.hangman.hanging import TRIO, board, hangman, press


def in_turns(players=TRIO):
    return hangman("banana", players, turns=True)


def turn(driver):
    return tuple(board(driver)[name] for name in ("player", "turn", "until"))


def test_the_turn_passes_on_after_a_hit_and_after_a_miss():
    driver = in_turns()
    assert turn(driver) == ("ann", 1, 20_000)
    driver.wait(3_000)
    changed = {"type": "turn_changed", "player": "bob", "turn": 2, "until": 23_000}
    assert press(driver, "a")[1] == changed
    press(driver, "x", by="bob")
    press(driver, "y", by="cy")
    assert turn(driver) == ("ann", 4, 23_000)


def test_a_move_out_of_turn_is_refused():
    driver = in_turns()
    with driver.refused("not_your_turn"):
        press(driver, "a", by="bob")


def test_a_move_that_is_sent_twice_is_stale():
    driver = in_turns()
    driver.play("ann", Letter(letter="a", turn=1))
    with driver.refused("stale"):
        driver.play("ann", Letter(letter="a", turn=1))


def test_no_turn_follows_the_last_move():
    assert [event["type"] for event in press(in_turns(["ann"]), "ban")] == ["revealed"]
    assert [event["type"] for event in press(in_turns(["ann"]), "vwxyz")] == ["missed"]


def test_an_idle_players_turn_passes_on_at_no_cost():
    driver = in_turns()
    assert driver.wait(19_999) == []
    driver.wait(1)
    assert (turn(driver), board(driver)["tries"]) == (("bob", 2, 40_000), 5)


def test_a_reload_keeps_the_turn_and_a_longer_absence_does_not():
    driver = in_turns()
    driver.away["ann"] = 0
    assert driver.wait(GRACE - 1) == []
    assert driver.wait(1)[0]["player"] == "bob"


def test_an_absent_player_is_skipped():
    driver = in_turns()
    driver.away["bob"] = 0
    driver.wait(GRACE)
    assert press(driver, "a")[1]["player"] == "cy"


def test_a_leavers_turn_goes_to_the_next_at_once():
    driver = in_turns()
    press(driver, "a")
    driver.leave("bob")
    assert driver.wait()[0]["player"] == "cy"


def test_a_latecomer_gets_turns():
    driver = in_turns(["ann"])
    driver.join("bob")
    assert press(driver, "a")[1]["player"] == "bob"


def test_the_turns_stand_still_while_everyone_is_offline():
    driver = in_turns()
    driver.away |= dict.fromkeys(TRIO, 0)
    assert driver.due is None
    driver.wait(100_000)
    del driver.away["cy"]
    assert [event["player"] for event in driver.wait()] == ["cy"]


def test_after_three_idle_circuits_the_turns_rest_until_anyone_moves():
    driver = in_turns()
    told = driver.wait(10**9)
    assert [event["player"] for event in told] == [*(TRIO * 3)[1:], None]
    assert (turn(driver), driver.due) == ((None, 10, None), None)
    driver.restart()
    assert press(driver, "a", by="bob")[1]["player"] == "cy"
    assert len(driver.wait(10**9)) == 9


def test_the_next_round_opens_with_the_player_after_the_last():
    driver = in_turns()
    press(driver, "a")
    assert turn(driver.deal()) == ("cy", 1, 20_000)
