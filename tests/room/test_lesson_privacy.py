"""A lesson sends a pupil nothing of who else failed, and never makes a pupil its host."""

import pytest

from playhall.room.hosting import HOST_GRACE_MS
from tests.room.driver import RoomDriver

PUPILS = ("Aino", "Bo", "Cai", "Dee", "Eli")


def lesson(game, **settings):
    room = RoomDriver(game, "Teacher", *PUPILS, lesson=True, words=["crane"], **settings)
    room.do("p1", "start")
    room.wait(3_000)
    return room


def about(room, viewer, player):
    """The kinds of message that name the player to the viewer since the round began."""
    heard = room.heard(viewer)
    since = heard[[each["type"] for each in heard].index("round_started") :]
    return {each["type"] for each in since if each.get("player") == player}


@pytest.mark.parametrize("viewer", ["p3", None])
def test_a_pupils_wrong_guesses_reach_the_teacher_alone(viewer):
    room = lesson("wordle", rounds=1, peek=True)
    room.do("p3", "guess", word="crane")
    for letter in "abdfgh":
        room.do("p2", "typing", length=5)
        room.wait(500)
        room.do("p2", "guess", word=letter * 5)
    room.do("p1", "end_round")

    assert about(room, viewer, "p2") == set()
    assert "AAAAA" not in str([room.heard(viewer), room.view(viewer)])
    seen = room.view(viewer)
    assert sorted(map(len, seen["board"]["rows"].values())) == [1, 6]
    assert "p2" not in str([seen["board"], seen["result"], seen["match"]])
    assert not [name for name in room.replays if name in str([room.heard(viewer), seen])]

    assert about(room, "p1", "p2") == {"typing", "guessed", "player_finished"}
    assert room.view("p1")["board"]["rows"]["p2"][0]["word"] == "AAAAA"
    assert room.view("p1")["result"]["replay"] in room.replays
    assert room.view("p2")["board"]["rows"]["p2"][0]["word"] == "AAAAA"


def test_an_alias_lasts_through_a_restart_but_only_for_one_round():
    room, aliases = lesson("wordle"), []
    for _ in range(2):
        room.do("p2", "guess", word="aaaaa")
        aliases.append(list(room.view()["board"]["rows"]))
        room.restart()
        assert list(room.view()["board"]["rows"]) == aliases[-1]
        room.do("p1", "end_round")
        room.do("p1", "start")
        room.wait(3_000)
    assert aliases[0] != aliases[1]


@pytest.mark.parametrize("vote", [True, False])
def test_a_miss_in_hangman_has_no_name_and_a_wrong_word_no_text(vote):
    room = lesson("hangman", vote=vote)
    room.do("p2", "solve", word="rudes")
    room.wait(30_000)
    room.do("p1", "end_round")
    (missed,) = room.heard("p3", "missed")
    assert (missed["player"], missed["word"]) == (None, "…")
    assert "RUDES" not in str([room.heard("p3"), room.view("p3")])
    assert room.heard("p1", "missed")[0]["player"] == "p2"


def test_a_pupil_sees_the_leaders_scores_and_their_own():
    room = lesson("wordle", rounds=1, scoring="places")
    for pupil in ("p2", "p3", "p4", "p5"):
        room.do(pupil, "guess", word="crane")
    room.do("p1", "end_round")
    assert [each["score"] for each in room.view("p5")["players"]] == [None, 20, 14, 10, 8, None]
    assert [each["score"] for each in room.view("p6")["players"]] == [None, 20, 14, 10, None, 0]
    assert room.view("p6")["match"]["standings"][-1] == {"player": "p6", "score": 0, "place": 5}


def test_the_coach_tells_a_pupil_of_their_own_guesses_only():
    room = lesson("wordle")
    room.do("p2", "guess", word="slate")
    room.do("p1", "end_round")
    assert room.refusal("p3", "analyse", player="p2").details == {"reason": "hidden"}
    assert room.do("p2", "analyse")
    assert room.do("p1", "analyse", player="p2")


def test_a_pupil_becomes_the_host_only_if_the_teacher_says_so():
    room = lesson("wordle")
    room.online("p1", False)
    room.wait(10 * HOST_GRACE_MS)
    assert room.view()["host"] == "p1"
    room.do("p1", "pass_host", player="p2")
    assert room.view()["host"] == "p2"
    room.do("p2", "leave")
    room.join("Fay")
    assert room.view()["host"] is None
    assert room.refusal("p3", "report").code == "not_allowed"
