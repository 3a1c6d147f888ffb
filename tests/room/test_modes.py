"""One `create` makes a whole occasion, and a mode's defaults come and go with it."""

import pytest

from playhall.game import Refusal
from tests.room.driver import RoomDriver

PLAYLIST = [{"game": "wordle"}, {"game": "hangman"}]


def settings(room, *names, game=None, **changes):
    if game or changes:
        room.do("p1", "configure", game=game, settings=changes)
    return tuple(room.view()["settings"][name] for name in names)


@pytest.mark.parametrize(
    ("asked", "mode", "host_role"),
    [
        ({}, "plain", "returns"),
        ({"party": True}, "party", "returns"),
        ({"quick": True}, "quick", "returns"),
        ({"playlist": PLAYLIST}, "night", "returns"),
        ({"playlist": PLAYLIST, "party": True}, "night", "returns"),
        ({"minutes": 15}, "night", "returns"),
        ({"lesson": True}, "lesson", "stays"),
        ({"lesson": True, "playlist": PLAYLIST}, "lesson", "stays"),
        ({"daily": "UTC"}, "club", "stays"),
        ({"daily": "UTC", "lesson": True}, "club", "stays"),
    ],
)
def test_the_settings_choose_the_mode(asked, mode, host_role):
    room = RoomDriver("wordle", "Aino", **asked)
    room.restart()
    assert (room.view()["mode"], *settings(room, "host_role")) == (mode, host_role)


@pytest.mark.parametrize("asked", [{"party": True}, {"quick": True}])
def test_a_party_and_quick_play_have_a_partys_rules_in_every_game(asked):
    room = RoomDriver("wordle", "Aino", **asked)
    assert settings(room, "grace", "peek") == (60, True)
    assert settings(room, "refit", game="dudes") == (20,)


def test_a_party_has_no_dictionary_for_as_long_as_it_has_a_list():
    room = RoomDriver("hangman", "Aino", party=True, words=["zzyzx"])
    assert settings(room, "dictionary", game="wordle") == (False,)
    assert settings(room, "dictionary", rules="standard") == (False,)
    assert settings(room, "dictionary", words=None) == (True,)


def test_a_lesson_is_whole_in_either_game_and_its_teacher_sits_out():
    room = RoomDriver("wordle", "Teacher", "Bo", lesson=True)
    assert [player["out"] for player in room.view()["players"]] == [True, False]
    assert settings(room, "chat", "dictionary", "clues") == (False, False, "start")
    hangman = settings(room, "vote", "picture", "tries", "countdown", game="hangman")
    assert hangman == (True, "balloons", 8, 3)


def test_a_lesson_waits_for_a_teacher_who_is_offline():
    room = RoomDriver("wordle", "Teacher", "Bo", lesson=True)
    room.online("p1", False)
    room.wait(3_600_000)
    assert room.refusal("p2", "report").code == "not_allowed"


def test_defaults_give_way_to_settings_in_the_same_command_and_to_later_ones():
    room = RoomDriver("hangman", "Aino", lesson=True, chat=True, tries=4)
    assert settings(room, "chat", "tries", "vote") == (True, 4, True)
    assert settings(room, "tries", "vote", vote=False) == (4, False)
    room.do("p1", "configure", game="wordle")
    assert settings(room, "tries", "vote", game="hangman") == (4, False)


def test_earlier_choices_give_way_to_a_new_mode_whose_defaults_go_with_it():
    room = RoomDriver("hangman", "Aino", party=True, host_role="passes", tries=4, seconds=50)
    names = ("host_role", "tries", "seconds", "party")
    assert settings(room, *names, lesson=True) == ("stays", 8, 50, True)
    assert not room.view()["players"][0]["out"]
    assert settings(room, *names, lesson=False) == ("returns", 5, 50, True)
    assert [event["mode"] for event in room.heard(kind="configured")] == ["lesson", "party"]


@pytest.mark.parametrize(("minutes", "rounds"), [(1, 1), (15, 5), (30, 11), (45, 16)])
def test_a_night_is_filled_for_its_minutes(minutes, rounds):
    room = RoomDriver("dudes", "Aino", minutes=minutes)
    playlist, lengths = settings(room, "playlist", "playlist_minutes")
    assert (room.view()["game"], *settings(room, "rounds")) == ("wordle", rounds)
    assert playlist[0] == playlist[-1] == {"game": "wordle"}
    assert abs(sum(lengths) - minutes) <= 2.25


def test_a_whole_night_runs_by_itself_with_time_for_each_games_rules():
    room, rounds = RoomDriver("wordle", "Aino", "Bo", minutes=15), []
    room.do("p1", "start")
    for _ in range(5):
        assert room.state.phase == "countdown"
        rounds.append(room.view()["settings"])
        room.wait(room.state.ends - room.room.now)
        room.do("p1", "end_round")
        room.wait(15_000)
    assert [each["countdown"] for each in rounds] == [12, 12, 30, 12, 3]
    assert rounds[3]["seconds"] == 120
    wordle, hangman, dudes = rounds[:3]
    assert (wordle["peek"], hangman["vote"], hangman["tries"], dudes["refit"]) == (
        True,
        True,
        6,
        20,
    )
    assert (wordle["scoring"], room.view()["match"]["winners"]) == ("places", [])


def test_a_night_without_its_playlist_is_a_party_again():
    room = RoomDriver("wordle", "Aino", minutes=15)
    assert settings(room, "auto_start", "scoring", "peek", playlist=None) == (None, "points", True)
    assert room.view()["mode"] == "party"


def test_a_playlist_alone_changes_no_rules():
    room = RoomDriver("wordle", "Aino", playlist=PLAYLIST)
    assert settings(room, "auto_start", "scoring", "peek") == (None, "points", False)


@pytest.mark.parametrize(
    "asked",
    [
        *({"party": 1}, {"lesson": None}, {"daily": 3}, {"_daily": True}, {"night": True}),
        *({"minutes": minutes} for minutes in (0, 241, True, "15", None)),
        {"minutes": 15, "playlist": PLAYLIST},
    ],
    ids=str,
)
def test_a_bad_request_for_a_mode_is_refused_by_name(asked):
    with pytest.raises(Refusal) as refused:
        RoomDriver("wordle", **asked)
    assert refused.value.details == {"setting": next(iter(asked))}


def test_a_modes_command_is_refused_in_the_others():
    assert RoomDriver("wordle", "Aino").refusal("p1", "calendar").code == "not_allowed"
