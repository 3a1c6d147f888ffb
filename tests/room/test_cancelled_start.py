"""A countdown that is cancelled leaves the room as it was."""

import pytest

from tests.room.driver import RoomDriver

KEPT = ("game", "settings", "phase", "board", "result", "match", "players")


def shown(room):
    view = room.view("p1")
    return {name: view[name] for name in KEPT} | {
        "players": [(each["id"], each["score"]) for each in view["players"]]
    }


def after_a_round(**settings):
    room = RoomDriver("wordle", "Aino", "Bo", words=["crane"], countdown=3, **settings)
    room.do("p1", "start")
    room.wait(room.view()["ends"] - room.room.now)
    room.do("p2", "guess", word="crane")
    room.do("p1", "give_up")
    return room


@pytest.mark.parametrize("restart", [False, True])
def test_a_cancelled_rematch_leaves_the_podium_and_the_scores(restart):
    room = after_a_round(rounds=1)
    before = shown(room)
    assert before["match"]["winners"] == ["p2"]
    room.do("p1", "start")
    if restart:
        room.restart()
    room.do("p1", "end_round")
    assert shown(room) == before


@pytest.mark.parametrize("game", ["wordle", "hangman", "dudes"])
def test_a_night_waits_on_its_last_result_until_the_host_goes_on(game):
    playlist = [{"game": "wordle"}, {"game": game, "settings": {"countdown": 9}}]
    room = after_a_round(party=True, playlist=playlist)
    before = shown(room)
    room.wait(room.view()["starts"] - room.room.now)
    assert (room.view()["phase"], room.view()["game"]) == ("countdown", game)
    room.do("p1", "end_round")
    room.wait(600_000)
    assert (shown(room), room.view()["starts"]) == (before, None)
    room.do("p1", "start")
    assert (room.view()["phase"], room.view()["game"]) == ("countdown", game)
