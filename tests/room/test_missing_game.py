"""A room outlives the uninstalling of a game, and loses nothing by it."""

import pytest

from playhall.games.registry import GAMES
from playhall.modes import MODES
from playhall.room.games import Games
from playhall.room.mode import Rulebook
from playhall.runtime.codec import encode_checkpoint
from tests.room.driver import LIBRARY, RULEBOOK, RoomDriver

TACTICS = [{"use": "firebolt", "when": []}]


@pytest.fixture(params=["entries", "checkpoint"])
def restart(request):
    """Come back with every game, or without one."""

    def restart(room, without=None):
        if request.param == "checkpoint":
            room.checkpoint, room.entries = encode_checkpoint(room.state), []
        games = [game for game in GAMES if game is not RULEBOOK.games.get(without)]
        room.rulebook = Rulebook(Games(games), MODES, LIBRARY)
        room.restart(down=5_000)

    return restart


def race():
    room = RoomDriver("hangman", "Aino", "Bo", words=["crane", "slate"], order="listed")
    room.do("p1", "configure", game="wordle", settings={"countdown": 0, "hard": True})
    room.do("p1", "start")
    room.do("p2", "guess", word="slate")
    return room


def test_the_room_opens_and_says_so(restart):
    room = race()
    restart(room, without="wordle")
    view = room.view("p2")
    assert (view["game"], view["installed"], view["board"]) == ("wordle", False, None)
    assert [player["name"] for player in view["players"]] == ["Aino", "Bo"]
    room.do("p2", "chat", text="Where did it go?")
    for command in ("start", "end_round", "pause"):
        assert room.refusal("p1", command).details == {"reason": "not_installed"}
    assert room.refusal("p1", "configure", settings={"hard": False}).details == {"setting": "game"}


def test_the_round_goes_on_where_it_was_once_the_game_is_back(restart):
    room = race()
    before, left = room.view("p2"), room.state.deadline - room.room.now
    restart(room, without="wordle")
    room.join("Cai")
    room.wait(3_600_000)
    restart(room, without="wordle")
    restart(room)
    room.do("p1", "pause", paused=False)
    after = room.view("p2")
    assert (after["settings"], room.state.deadline - room.room.now) == (before["settings"], left)
    assert after["board"]["rows"] == before["board"]["rows"] | {"p3": []}
    room.do("p3", "guess", word="crane")
    room.do("p1", "end_round")
    (replay,) = room.replays.values()
    assert [event["type"] for event in replay["events"]] == [
        *("round_started", "guessed", "player_joined", "guessed", "player_finished", "round_ended")
    ]


def test_the_host_can_go_on_with_another_game_and_the_same_list(restart):
    room = race()
    restart(room, without="wordle")
    room.do("p1", "configure", game="hangman")
    assert (room.view()["phase"], room.view()["paused"]) == ("lobby", False)
    room.do("p1", "start")
    assert room.state.game.outcome().answer == "SLATE"
    room.do("p1", "end_round")
    restart(room)
    room.do("p1", "configure", game="wordle")
    assert room.view()["settings"]["hard"]


def test_a_game_that_was_left_earlier_is_kept_as_it_was(restart):
    room = RoomDriver("dudes", "Aino", pace=700)
    room.do("p1", "dude", class_="wizard", tactics=TACTICS)
    room.do("p1", "configure", game="hangman")
    restart(room, without="dudes")
    assert room.view()["installed"]
    room.do("p1", "start")
    room.do("p1", "end_round")
    restart(room)
    room.do("p1", "configure", game="dudes")
    view = room.view("p1")
    assert (view["settings"]["pace"], view["players"][0]["dude"]["tactics"]) == (700, TACTICS)


def test_a_night_skips_its_rounds(restart):
    playlist = [{"game": "wordle"}, {"game": "dudes"}, {"game": "hangman"}]
    room = RoomDriver("wordle", "Aino", "Bo", playlist=playlist, countdown=0)
    restart(room, without="dudes")
    for _ in range(2):
        room.do("p1", "start")
        room.do("p1", "end_round")
    assert [record.game for record in room.records] == ["wordle", "hangman"]
    assert room.view()["match"]["skipped"] == [1]


def test_a_club_keeps_its_day_until_the_game_is_back(restart):
    club = RoomDriver("wordle", "Aino", daily="UTC", words=["crane"])
    club.do("p1", "guess", word="crane")
    restart(club, without="wordle")
    club.wait(3 * 86_400_000)
    club.join("Bo")
    assert club.view("p1")["club"]["table"]["p1"]["solved"] == 1
    restart(club)
    club.online("p1", True)
    assert club.report()[0]["players"]["p1"]["points"] == 6
