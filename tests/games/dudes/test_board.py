from copy import deepcopy
from itertools import cycle

import orjson
import pytest

from playhall.games.dudes.classes import roster
from tests.games.dudes.driver import DudesDriver


def mixed(players, seed=0):
    driver = DudesDriver(players, seed=seed)
    for player, kind in zip(driver.players, cycle(roster.classes())):
        driver.choose(player, kind)
    driver.deal()
    return driver


def follow(board, event):
    """Change a board as docs/protocol.md says that this event does."""
    if event["type"] in ("attack", "passed", "health"):
        board["story"] = [*board["story"], event | {"turn": board["turn"]}][-24:]
    if event["type"] == "attack":
        used = board["used"].get(event["player"], [])
        board["used"][event["player"]] = list(dict.fromkeys([*used, event["effect"]]))
    match event:
        case {"type": "duel_started", **fields}:
            board.update(deepcopy(fields), turn=0, player=None, seed=None)
            board.update(story=[], forfeit=False, used={}, fired={}, predictions={})
        case {"type": "predicted", "player": player, "backs": backs}:
            board["predictions"][player] = backs
        case {"type": "refit_ended"}:
            board["refit"] = None
        case {"type": "turn_started", **fields}:
            board.update(fields)
        case {"type": "health" | "action_points" as what, "player": player, "change": change}:
            board["dudes"][player][what] += change
        case {"type": "effect_applied", "player": player, "effect": effect}:
            board["dudes"][player]["effects"].append(effect)
            if event["own"]:
                board["dudes"][player]["own_effects"].append(effect)
        case {"type": "effect_expired", "player": player, "effect": effect}:
            board["dudes"][player]["effects"].remove(effect)
            if event["own"]:
                board["dudes"][player]["own_effects"].remove(effect)
        case {"type": "duel_ended"}:
            board.update(
                {field: event[field] for field in ("seed", "bracket", "tactics", "forfeit")}
            )
            board["refit"] = None
            board["fired"] |= event["fired"]
            board["records"].append(event["record"])


def test_the_first_board_shows_two_fresh_dudes_and_nothing_of_the_future():
    board = mixed(2).board
    assert board.pop("dudes")["p2"] == {
        "class": "wizard",
        "name": "Player 2",
        "health": 28,
        "max_health": 28,
        "action_points": 7,
        "max_action_points": 7,
        "accuracy": 9,
        "armor": 11,
        "effects": [],
        "own_effects": [],
    }
    assert len(board.pop("commitment")) == 64
    assert board.pop("entrants").keys() == {"p1", "p2"}
    assert board == {
        "turn": 0,
        "player": None,
        "duel": [0, 0],
        "bracket": [[{"players": ["p1", "p2"], "winner": None}]],
        "seed": None,
        "tactics": {},
        "story": [],
        "forfeit": False,
        "refit": None,
        "predictions": {},
        "used": {},
        "fired": {},
        "records": [],
    }


@pytest.mark.parametrize("players", [2, 5, 8])
def test_following_the_events_gives_the_board(players):
    driver = mixed(players)
    board = driver.board
    while not driver.game.is_over(driver.context):
        for event in orjson.loads(orjson.dumps(driver.step())):
            follow(board, event)
        assert board == driver.board
    assert board == driver.game.board(None, over=True)


def test_a_seed_is_nowhere_to_be_seen_before_its_duel_ends():
    driver = mixed(4)
    seen = ""
    while not driver.game.is_over(driver.context):
        seen += str([driver.game.board(viewer) for viewer in (None, *driver.players)])
        for event in driver.step():
            if event["type"] == "duel_ended":
                assert event["seed"] not in seen
            seen += str(event)


def test_tactics_are_revealed_once_their_author_has_no_duel_left():
    driver = mixed(4)
    out = set()
    for _ in range(2):
        ended = driver.finish_duel()
        out |= driver.board["dudes"].keys() - {ended["winner"]}
        assert ended["tactics"].keys() == out
    assert driver.finish_duel()["tactics"].keys() == driver.players.keys()


def test_a_restart_at_every_step_changes_nothing():
    calm, troubled = mixed(5), mixed(5)
    while not troubled.game.is_over(troubled.context):
        troubled.step()
        troubled.restart()
    assert troubled.game.outcome() == calm.finish()
    assert (troubled.events, troubled.now) == (calm.events, calm.now)
