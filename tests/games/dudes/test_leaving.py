from tests.games.dudes.driver import DudesDriver


def dealt(players):
    driver = DudesDriver(players)
    driver.deal()
    return driver


def test_a_player_who_leaves_a_duel_forfeits_at_once():
    driver = dealt(2)
    driver.step()
    left_at = driver.now
    driver.leave("p1")
    (ended,) = driver.step()
    assert (ended["winner"], ended["forfeit"], ended["fault"]) == ("p2", True, False)
    assert (driver.now, driver.finish().points) == (left_at, {"p2": 1})


def test_a_player_who_leaves_while_waiting_forfeits_when_their_duel_comes():
    driver = dealt(4)
    leaver, rival = driver.board["bracket"][0][1]["players"]
    driver.leave(leaver)
    assert not driver.finish_duel()["forfeit"]
    _, ended = driver.step() + driver.step()
    assert (ended["winner"], ended["forfeit"]) == (rival, True)


def test_two_who_both_left_give_the_next_rival_a_walkover():
    driver = dealt(4)
    for player in driver.board["bracket"][0][1]["players"]:
        driver.leave(player)
    survivor = driver.finish_duel()["winner"]
    outcome = driver.finish()
    assert (outcome.winners, outcome.points[survivor]) == ([survivor], 2)


def test_nobody_wins_when_both_finalists_have_left():
    driver = dealt(3)
    winner = driver.finish_duel()["winner"]
    for player in driver.board["bracket"][1][0]["players"]:
        driver.leave(player)
    outcome = driver.finish()
    (loser,) = driver.players
    assert (outcome.winners, set(outcome.points)) == ([], {winner, loser})
