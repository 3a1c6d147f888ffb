"""A mute or a kick follows the browser, and a lock never shuts everyone out."""

import pytest

from playhall.game import Refusal
from playhall.room import seating
from playhall.room.commands import Enter
from playhall.runtime import ids
from tests.room.driver import RoomDriver


@pytest.fixture
def room():
    room = RoomDriver("wordle", "Aino")
    room.join("Bo", token="bo's", device="phone")
    return room


def is_muted(room, player):
    return room.state.seats[player].muted


def test_a_mute_follows_the_browser_until_it_is_lifted(room):
    room.do("p1", "mute", player="p2")
    room.do("p2", "leave")
    room.restart()
    again = room.join("Not Bo", device="phone")
    assert (is_muted(room, again), is_muted(room, room.join("Cai", device="other"))) == (
        True,
        False,
    )
    room.do("p1", "mute", player=again, muted=False)
    assert not is_muted(room, room.join("Bo", device="phone"))


def test_a_kicked_browser_stays_out_until_the_host_readmits_it(room):
    room.do("p1", "kick", player="p2")
    room.restart()
    with pytest.raises(Refusal) as refused:
        room.join("Not Bo", device="phone")
    assert (refused.value.code, refused.value.details) == ("not_allowed", {"reason": "kicked"})
    assert room.refusal(room.join("Cai", device="other"), "readmit").code == "not_allowed"
    room.do("p1", "readmit")
    assert room.join("Bo", device="phone")


def test_a_browser_with_a_second_seat_is_barred_too(room):
    room.do("p1", "kick", player=room.join("Bo", device="phone"))
    with pytest.raises(Refusal, match="removed"):
        room.join("Bo", device="phone")


def test_clearing_away_the_hosts_own_second_seat_bars_nobody():
    room = RoomDriver("wordle")
    room.join("Aino", device="laptop")
    room.do("p1", "kick", player=room.join("Aino", device="laptop"))
    assert not room.view()["barred"]


def test_programs_without_a_device_are_not_taken_for_one_another():
    room = RoomDriver("wordle", "Aino", "Bo")
    room.do("p1", "mute", player="p2")
    room.do("p1", "kick", player="p2")
    assert not is_muted(room, room.join("Cai"))


@pytest.mark.parametrize(("kicked", "details"), [(True, {"reason": "kicked"}), (False, {})])
def test_someone_who_was_kicked_while_away_is_told_so(room, kicked, details):
    room.do("p1", "kick", player="p2") if kicked else room.do("p2", "leave")
    with pytest.raises(Refusal) as refused:
        seating.enter(room.room, Enter(ids.digest("bo's")))
    assert (refused.value.code, refused.value.details) == ("bad_token", details)


def test_a_locked_room_takes_its_creator_and_whoever_finds_it_empty():
    room = RoomDriver("wordle", "Aino", locked=True)
    with pytest.raises(Refusal, match="locked"):
        room.join("Bo")
    room.do("p1", "leave")
    assert room.join("Bo") == room.state.host


SCOTLAND = "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in "gbsct") + "\U000e007f"


@pytest.mark.parametrize("text", ["\U0001fa77", SCOTLAND, f"Go {SCOTLAND}{SCOTLAND}!"])
def test_new_emoji_and_flags_are_kept_whole(text):
    room = RoomDriver("wordle", text)
    room.do("p1", "chat", text=text)
    assert [(said["name"], said["text"]) for said in room.view()["chat"]] == [(text, text)]


@pytest.mark.parametrize("text", [SCOTLAND[1:], "\u2065", "\U000e0080"])
def test_what_draws_nothing_is_still_no_name(text):
    with pytest.raises(Refusal, match="name"):
        RoomDriver("wordle", text)
