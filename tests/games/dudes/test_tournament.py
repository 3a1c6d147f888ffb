import pytest

from playhall.game import Joined
from tests.games.dudes.driver import DudesDriver


@pytest.mark.parametrize("players", range(3, 17))
def test_everyone_but_the_champion_loses_one_duel(players):
    driver = DudesDriver(players, seed=players)
    outcome = driver.play_round()
    bouts = [bout for stage in driver.board["bracket"] for bout in stage]
    duels = [bout for bout in bouts if None not in bout["players"]]
    losers = [player for duel in duels for player in duel["players"] if player != duel["winner"]]
    wins = [ended["winner"] for ended in driver.told("duel_ended")]

    assert sorted(losers + outcome.winners) == sorted(driver.players)
    assert outcome.winners == [bouts[-1]["winner"]]
    points = dict(outcome.points)
    champions = points.pop(outcome.winners[0])
    assert points == {player: wins.count(player) for player in losers}
    assert champions == max(wins.count(outcome.winners[0]), max(points.values()) + 1)


def test_byes_are_spread_over_the_bracket_and_go_straight_through():
    driver = DudesDriver(6)
    driver.deal()
    first, second, _ = driver.board["bracket"]
    assert [bout["players"][1] is None for bout in first] == [True, False, True, False]
    assert [bout["players"] for bout in second] == [first[0]["players"], first[2]["players"]]
    assert driver.board["duel"] == [0, 1]


def test_the_byes_are_drawn_by_lot():
    def bye(seed):
        driver = DudesDriver(3, seed=seed)
        driver.deal()
        return driver.board["bracket"][0][0]["winner"]

    assert {bye(seed) for seed in range(20)} == {"p1", "p2", "p3"}


def test_a_draw_goes_to_the_dude_that_moved_second():
    driver = DudesDriver(3)
    for player in driver.players:
        driver.choose(player, "fighter", tactics=[])
    driver.deal()
    assert driver.finish_duel()["winner"] == driver.told("turn_started")[1]["player"]


def test_someone_who_joins_in_mid_round_waits_for_the_next():
    driver = DudesDriver()
    driver.deal()
    driver.players["p3"] = "Late"
    driver.game.apply(Joined("p3"))
    assert "p3" not in driver.finish().points
    assert "p3" in driver.play_round().points
