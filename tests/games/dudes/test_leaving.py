from tests.games.dudes.evening import Evening


def dealt(players):
    evening = Evening(players)
    evening.deal()
    return evening


def test_a_player_who_leaves_a_duel_forfeits_at_once():
    evening = dealt(2)
    evening.step()
    left_at = evening.now
    evening.leave("p1")
    (ended,) = evening.step()
    assert (ended["winner"], ended["forfeit"], ended["fault"]) == ("p2", True, False)
    assert (evening.now, evening.finish().points) == (left_at, {"p2": 1})


def test_a_player_who_leaves_while_waiting_forfeits_when_their_duel_comes():
    evening = dealt(4)
    leaver, rival = evening.board["bracket"][0][1]["players"]
    evening.leave(leaver)
    assert not evening.finish_duel()["forfeit"]
    _, ended = evening.step() + evening.step()
    assert (ended["winner"], ended["forfeit"]) == (rival, True)


def test_two_who_both_left_give_the_next_rival_a_walkover():
    evening = dealt(4)
    for player in evening.board["bracket"][0][1]["players"]:
        evening.leave(player)
    survivor = evening.finish_duel()["winner"]
    outcome = evening.finish()
    assert (outcome.winners, outcome.points[survivor]) == ([survivor], 2)


def test_nobody_wins_when_both_finalists_have_left():
    evening = dealt(3)
    evening.finish_duel()
    for player in evening.board["bracket"][1][0]["players"]:
        evening.leave(player)
    outcome = evening.finish()
    assert (outcome.winners, list(outcome.points)) == ([], list(evening.players))
