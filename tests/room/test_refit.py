"""The time before a duel: secret changes, predictions and votes."""

import pytest

from playhall.room import rules
from tests.room.driver import RoomDriver

REFIT_MS = 20_000
SLIDE = {"class_": "druid", "loadout": ["landslide", "oak_skin"]}


def refit(*names, **settings):
    """A round that has just begun, its first two to fight, and the others."""
    driver = RoomDriver("dudes", *names, **{"refit": 20, "pace": 100, **settings})
    for player in driver.state.seats:
        driver.do(player, "dude", class_="druid")
    driver.do("p1", "start")
    pair = list(board(driver)["dudes"])
    return driver, pair, [player for player in driver.state.seats if player not in pair]


def board(driver, viewer=None):
    return driver.view(viewer)["board"]


def until(driver, kind):
    earlier = len(driver.heard(None, kind))
    while len(driver.heard(None, kind)) == earlier:
        driver.wait(100)
    return driver.heard(None, kind)[-1]


def test_in_a_round_that_is_stopped_a_right_prediction_still_counts_like_a_duel_won():
    driver, pair, others = refit("A", "B", "C", "D", scoring="places")
    for predictor, backed in zip(others, pair, strict=True):
        driver.do(predictor, "predict", player=backed)
    winner = until(driver, "duel_ended")["winner"]
    driver.do("p1", "end_round")
    assert driver.view()["result"]["places"] == {winner: 1, others[pair.index(winner)]: 1}


def test_a_latecomer_who_predicted_wrongly_has_played():
    driver, pair, _ = refit("A", "B")
    latecomers = [driver.join(name) for name in ("C", "D")]
    for predictor, backed in zip(latecomers, pair, strict=True):
        driver.do(predictor, "predict", player=backed)
    driver.restart()
    until(driver, "round_ended")
    lines = [driver.report()[0]["players"][each] for each in latecomers]
    assert sorted((line["played"], line["points"]) for line in lines) == [(True, 0), (True, 1)]


def test_a_change_in_the_refit_fights_and_is_secret_until_it_is_used():
    driver, (one, other), _ = refit("A", "B")
    driver.do(one, "dude", **SLIDE)
    driver.wait(REFIT_MS)
    for viewer in (other, None):
        assert "landslide" not in str([driver.heard(viewer), driver.view(viewer)])
    while one not in board(driver)["used"]:
        driver.wait(100)
    assert board(driver)["used"][one] == ["landslide"]
    assert "oak_skin" not in str([driver.heard(other), driver.view(other)])
    assert until(driver, "duel_ended")["record"]["loadouts"][one] == SLIDE["loadout"]


def test_no_result_exists_while_predictions_are_open():
    driver, *_ = refit("A", "B", "C")
    assert driver.state.game.duel.script.turns == []


def test_only_the_next_two_may_change_and_only_within_their_class():
    driver, (one, _), (third,) = refit("A", "B", "C")
    assert driver.refusal(one, "dude", class_="rogue").details == {"reason": "class"}
    assert driver.refusal(third, "dude", **SLIDE).code == "wrong_phase"
    driver.wait(REFIT_MS)
    assert driver.refusal(one, "dude", **SLIDE).code == "wrong_phase"


def test_it_ends_early_when_the_two_are_ready_and_the_rest_have_predicted():
    driver, pair, (third,) = refit("A", "B", "C")
    for player in pair:
        driver.do(player, "ready")
    driver.wait(5_000)
    assert board(driver)["refit"]["ready"] == pair
    driver.do(third, "predict", player=pair[0])
    assert board(driver)["refit"] is None


def test_being_ready_in_a_refit_is_not_being_ready_for_the_next_round():
    driver, pair, _ = refit("A", "B")
    for player in pair:
        driver.do(player, "ready")
    until(driver, "round_ended")
    assert not any(player["ready"] for player in driver.view(None)["players"])


def test_neither_a_bot_nor_for_long_an_absent_player_is_waited_for():
    driver = RoomDriver("dudes", "A", "B", refit=60)
    driver.do("p1", "add_bot")
    driver.do("p1", "start")
    driver.online("p2", False)
    driver.do("p1", "ready")
    driver.wait(9_000)
    assert board(driver)["refit"]
    driver.wait(1_000)
    assert not board(driver)["refit"]


def test_a_pause_and_a_restart_take_nothing_from_a_refit():
    driver, (one, _), (third,) = refit("A", "B", "C")
    driver.do(one, "dude", **SLIDE)
    driver.do(third, "predict", player=one)
    driver.do("p1", "pause")
    driver.wait(2 * REFIT_MS)
    driver.do("p1", "pause", paused=False)
    before = board(driver)
    driver.restart(down=500_000)
    assert board(driver) == before
    assert until(driver, "duel_ended")["record"]["loadouts"][one] == SLIDE["loadout"]


def test_a_prediction_is_for_one_of_the_next_two_by_somebody_else_and_in_time():
    driver, (one, other), (third,) = refit("A", "B", "C")
    assert driver.refusal(one, "predict", player=other).details == {"reason": "fighting"}
    assert driver.refusal(third, "predict", player=third).details == {"reason": "side"}
    for side in (one, other):
        driver.do(third, "predict", player=side)
    driver.wait(REFIT_MS)
    assert driver.refusal(third, "predict", player=one).details == {"reason": "closed"}
    assert board(driver)["predictions"] == {third: other}


@pytest.mark.parametrize(("scoring", "right", "wrong"), [("points", 2, 0), ("places", 7, 0)])
def test_latecomers_score_for_right_predictions(scoring, right, wrong):
    driver, *_ = refit("A", "B", "C", scoring=scoring)
    seer, fool = driver.join("Seer"), driver.join("Fool")
    for _ in range(2):
        winner, loser = board(driver)["dudes"]
        driver.do(winner, "dude", class_="druid")
        driver.do(loser, "dude", class_="druid", tactics=[])
        driver.do(seer, "predict", player=winner)
        driver.do(fool, "predict", player=loser)
        assert until(driver, "duel_ended")["record"]["seers"] == [seer]
        driver.wait(600)
    points = driver.view()["result"]["points"]
    assert (points[seer], points.get(fool, 0)) == (right, wrong)


def test_a_forfeit_ends_the_refit_and_pays_no_prediction():
    driver, (one, other), (third,) = refit("A", "B", "C")
    driver.do(third, "predict", player=one)
    driver.do(other, "leave")
    (record,) = board(driver)["records"]
    assert (record["winner"], record["seers"], record["tale"]) == (one, [], None)


def test_the_next_two_see_each_others_earlier_duels():
    driver, (one, _), (third,) = refit("A", "B", "C")
    driver.do(one, "dude", **SLIDE)
    ended = until(driver, "duel_ended")
    earlier = until(driver, "duel_started")["refit"]["earlier"]
    (showing,) = earlier[ended["winner"]]
    assert showing["loadout"] == ended["record"]["loadouts"][ended["winner"]]
    assert (showing["won"], showing["against"], earlier[third]) == (True, "druid", [])


def test_each_spectators_last_vote_is_counted_and_nothing_is_stored():
    driver, (one, other), _ = refit("A", "B")
    stored = driver.position
    for spectator, side in [(1, one), (2, one), (3, one), (2, other)]:
        rules.obey(driver.room, None, {"type": "predict", "player": side}, spectator)
    driver.room.spectators.withdraw(3)
    driver.commit()
    driver.wait(200)
    assert driver.heard(None, "poll")[-1]["votes"] == {one: 1, other: 1}
    assert driver.position == stored


def test_which_rule_fired_is_its_authors_secret_until_the_tactics_are_revealed():
    driver, (one, other), _ = refit("A", "B", "C")
    driver.wait(REFIT_MS + 400)
    for viewer in (one, other, None):
        told = {event["player"] for event in driver.heard(viewer, "attack") if "rule" in event}
        assert told == {viewer} - {None}
    assert board(driver)["fired"] == {}
    ended = until(driver, "duel_ended")
    movers = {str(each["turn"]): each["player"] for each in driver.heard(None, "turn_started")}
    assert {movers[turn] for turn in ended["fired"]} == ended["tactics"].keys() != {one, other}


def test_a_choice_made_during_the_countdown_fights():
    driver = RoomDriver("dudes", "A", "B", countdown=10, pace=0)
    driver.do("p1", "start")
    driver.wait(9_000)
    driver.do("p2", "dude", **SLIDE)
    assert until(driver, "duel_ended")["record"]["loadouts"]["p2"] == SLIDE["loadout"]


def test_someone_who_sits_out_and_comes_back_before_their_duel_fights_it():
    driver, _, (waiting, _) = refit("A", "B", "C", "D")
    driver.do(waiting, "sit_out")
    driver.do(waiting, "sit_out", out=False)
    until(driver, "round_ended")
    assert [ended["forfeit"] for ended in driver.heard(None, "duel_ended")] == [False] * 3
