from tests.games.dudes.driver import DudesDriver


def starter(driver):
    driver.play_round()
    return driver.told("turn_started")[0]["player"]


def test_the_winner_of_a_duel_gets_a_point():
    driver = DudesDriver()
    driver.choose("p2", "fighter", tactics=[])
    outcome = driver.play_round()
    assert (outcome.winners, outcome.points) == (["p1"], {"p1": 1, "p2": 0})
    assert driver.board["dudes"]["p2"]["health"] == 0


def test_a_drawn_duel_has_no_winner():
    driver = DudesDriver()
    for player in driver.players:
        driver.choose(player, "fighter", tactics=[])
    outcome = driver.play_round()
    assert (outcome.winners, outcome.points) == ([], {"p1": 0, "p2": 0})
    assert (driver.events[-1]["winner"], driver.board["turn"]) == (None, 200)


def test_a_coin_picks_who_starts():
    assert {starter(DudesDriver(seed=seed)) for seed in range(8)} == {"p1", "p2"}


def test_a_rematch_swaps_who_starts():
    driver = DudesDriver()
    assert [starter(driver) for _ in range(6)] in (["p1", "p2"] * 3, ["p2", "p1"] * 3)


def test_a_round_that_is_given_up_has_no_winner_and_hides_nothing():
    driver = DudesDriver(4)
    driver.deal()
    driver.step()
    board = driver.game.board(None, over=True)
    assert driver.game.outcome().winners == []
    assert board["seed"] is not None
    assert board["tactics"].keys() == driver.players.keys()
