import pytest

from tests.games.dudes.evening import Evening


@pytest.mark.parametrize("players", range(3, 17))
def test_everyone_but_the_champion_loses_one_duel(players):
    evening = Evening(players, seed=players)
    outcome = evening.play_round()
    bouts = [bout for stage in evening.board["bracket"] for bout in stage]
    duels = [bout for bout in bouts if None not in bout["players"]]
    losers = [player for duel in duels for player in duel["players"] if player != duel["winner"]]
    wins = [ended["winner"] for ended in evening.told("duel_ended")]

    assert sorted(losers + outcome.winners) == sorted(evening.players)
    assert outcome.winners == [bouts[-1]["winner"]]
    assert outcome.points == {player: wins.count(player) for player in evening.players}


def test_byes_are_spread_over_the_bracket_and_go_straight_through():
    evening = Evening(6)
    evening.deal()
    first, second, _ = evening.board["bracket"]
    assert [bout["players"][1] is None for bout in first] == [True, False, True, False]
    assert [bout["players"] for bout in second] == [first[0]["players"], first[2]["players"]]
    assert evening.board["duel"] == [0, 1]


def test_the_byes_are_drawn_by_lot():
    def bye(seed):
        evening = Evening(3, seed=seed)
        evening.deal()
        return evening.board["bracket"][0][0]["winner"]

    assert {bye(seed) for seed in range(20)} == {"p1", "p2", "p3"}


def test_a_draw_goes_to_the_dude_that_moved_second():
    evening = Evening(3)
    for player in evening.players:
        evening.choose(player, "fighter", tactics=[])
    evening.deal()
    assert evening.finish_duel()["winner"] == evening.told("turn_started")[1]["player"]


def test_someone_who_joins_in_mid_round_waits_for_the_next():
    evening = Evening()
    evening.deal()
    evening.players["p3"] = "Late"
    evening.game.player_joined("p3")
    assert "p3" not in evening.finish().points
    assert "p3" in evening.play_round().points
