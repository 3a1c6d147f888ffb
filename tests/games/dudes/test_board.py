from copy import deepcopy
from itertools import cycle

import orjson
import pytest

from playhall.games.dudes import roster
from tests.games.dudes.evening import Evening


def mixed(players, seed=0):
    evening = Evening(players, seed=seed)
    for player, kind in zip(evening.players, cycle(roster.classes())):
        evening.choose(player, kind)
    evening.deal()
    return evening


def follow(board, event):
    """Change a board as docs/protocol.md says that this event does."""
    match event:
        case {"type": "duel_started", **fields}:
            board.update(deepcopy(fields), turn=0, player=None, seed=None, log=[])
        case {"type": "turn_started", **fields}:
            board.update(fields)
        case {"type": "attack" | "passed"}:
            board["log"] = [*board["log"], event][-12:]
        case {"type": "health" | "action_points" as what, "player": player, "change": change}:
            board["dudes"][player][what] += change
        case {"type": "effect_applied", "player": player, "effect": effect}:
            board["dudes"][player]["effects"].append(effect)
        case {"type": "effect_expired", "player": player, "effect": effect}:
            board["dudes"][player]["effects"].remove(effect)
        case {"type": "duel_ended"}:
            board.update({field: event[field] for field in ("seed", "bracket", "tactics")})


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
        "log": [],
    }


@pytest.mark.parametrize("players", [2, 5, 8])
def test_following_the_events_gives_the_board(players):
    evening = mixed(players)
    board = evening.board
    while not evening.game.is_over(evening.table):
        for event in orjson.loads(orjson.dumps(evening.step())):
            follow(board, event)
        assert board == evening.board
    assert board == evening.game.final_board()


def test_a_seed_is_nowhere_to_be_seen_before_its_duel_ends():
    evening = mixed(4)
    seen = ""
    while not evening.game.is_over(evening.table):
        seen += str([evening.game.board(viewer) for viewer in (None, *evening.players)])
        for event in evening.step():
            if event["type"] == "duel_ended":
                assert event["seed"] not in seen
            seen += str(event)


def test_tactics_are_revealed_once_their_author_has_no_duel_left():
    evening = mixed(4)
    out = set()
    for _ in range(2):
        ended = evening.finish_duel()
        out |= evening.board["dudes"].keys() - {ended["winner"]}
        assert ended["tactics"].keys() == out
    assert evening.finish_duel()["tactics"].keys() == evening.players.keys()


def test_a_restart_at_every_step_changes_nothing():
    calm, troubled = mixed(5), mixed(5)
    while not troubled.game.is_over(troubled.table):
        troubled.step()
        troubled.restart()
    assert troubled.game.outcome() == calm.finish()
    assert (troubled.events, troubled.now) == (calm.events, calm.now)
