import pytest

from playhall.room.tick import TICK_MS
from tests.room.driver import RoomDriver


def race_with_solvers():
    room = RoomDriver("wordle", "Aino", "Bo", "Cai", rules="classic", words=["crane"])
    room.do("p1", "start")
    room.do("p1", "guess", word="crane")
    room.do("p2", "guess", word="crane")
    return room


def texts(room, viewer):
    return [event.get("text") for event in room.heard(viewer, "chat")]


def test_a_solver_is_heard_only_by_solvers():
    room = race_with_solvers()
    room.do("p1", "chat", text="a bird")
    room.do("p3", "chat", text="help")
    assert texts(room, "p1") == texts(room, "p2") == ["a bird", "help"]
    assert texts(room, "p3") == texts(room, None) == [None, "help"]
    assert "a bird" not in str(room.view("p3"))


def test_a_solver_cannot_signal_with_reactions_or_typing():
    room = race_with_solvers()
    room.do("p1", "react", emoji="🔥")
    room.do("p1", "typing", length=3)
    room.wait(TICK_MS)
    assert [news["type"] for news in room.heard("p2")][-2:] == ["reaction", "typing"]
    assert not room.heard("p3", "reaction") + room.heard("p3", "typing")


def test_a_solver_is_heard_by_all_once_the_round_is_over():
    room = race_with_solvers()
    room.do("p3", "guess", word="crane")
    room.do("p1", "chat", text="well played")
    assert texts(room, None) == ["well played"]


def test_a_setter_is_not_heard_by_the_guessers():
    room = RoomDriver("hangman", "Aino", "Bo", setter=True)
    room.do("p1", "start")
    room.do("p1", "set_word", word="crane")
    room.do("p1", "chat", text="try C")
    assert texts(room, "p2") == [None]


def test_spectators_react_in_sums_and_cannot_write():
    room = RoomDriver("wordle", "Aino")
    for _ in range(50):
        room.do(None, "react", emoji="👏")
    room.wait(1_000)
    assert [news["count"] for news in room.heard("p1", "reaction")] == [1, 49]
    assert room.refusal(None, "chat", text="it is CRANE").code == "not_allowed"


def test_a_muted_player_is_silent_until_unmuted():
    room = RoomDriver("wordle", "Aino", "Bo")
    room.do("p1", "mute", player="p2")
    assert room.refusal("p2", "chat", text="hi").details == {"reason": "muted"}
    assert room.refusal("p2", "react", emoji="😂").code == "not_allowed"
    room.do("p1", "mute", player="p2", muted=False)
    room.do("p2", "chat", text="hi")
    assert texts(room, "p1") == ["hi"]


def test_chat_has_a_rate():
    room = RoomDriver("wordle", "Aino")
    for _ in range(8):
        room.do("p1", "chat", text="hi")
    assert room.refusal("p1", "chat", text="hi").code == "rate_limited"
    room.wait(1_000)
    room.do("p1", "chat", text="hi")
    assert len(texts(room, None)) == 9


@pytest.mark.parametrize("text", ["", " \n", "x" * 201])
def test_an_empty_or_long_message_is_refused(text):
    assert RoomDriver("wordle", "Aino").refusal("p1", "chat", text=text).code == "bad_message"
