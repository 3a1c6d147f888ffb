from tests.games.dudes.evening import Evening


def starter(evening):
    evening.play_round()
    return evening.told("turn_started")[0]["player"]


def test_the_winner_of_a_duel_gets_a_point():
    evening = Evening()
    evening.choose("p2", "fighter", tactics=[])
    outcome = evening.play_round()
    assert (outcome.winners, outcome.points) == (["p1"], {"p1": 1, "p2": 0})
    assert evening.board["dudes"]["p2"]["health"] == 0


def test_a_drawn_duel_has_no_winner():
    evening = Evening()
    for player in evening.players:
        evening.choose(player, "fighter", tactics=[])
    outcome = evening.play_round()
    assert (outcome.winners, outcome.points) == ([], {"p1": 0, "p2": 0})
    assert (evening.events[-1]["winner"], evening.board["turn"]) == (None, 200)


def test_a_coin_picks_who_starts():
    assert {starter(Evening(seed=seed)) for seed in range(8)} == {"p1", "p2"}


def test_a_rematch_swaps_who_starts():
    evening = Evening()
    assert [starter(evening) for _ in range(6)] in (["p1", "p2"] * 3, ["p2", "p1"] * 3)


def test_a_round_that_is_given_up_has_no_winner_and_hides_nothing():
    evening = Evening(4)
    evening.deal()
    evening.step()
    board = evening.game.final_board()
    assert evening.game.outcome().winners == []
    assert board["seed"] is not None
    assert board["tactics"].keys() == evening.players.keys()
