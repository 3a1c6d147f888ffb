import pytest

from playhall.modes import quick
from tests.room.driver import RoomDriver


def waiting():
    room = RoomDriver("hangman", quick=True)
    room.join("Aino", quick=True)
    return room


def test_a_quick_room_starts_soon_after_a_second_player_comes():
    room = waiting()
    room.join("Bo", quick=True)
    assert room.view()["starts"] == room.room.now + quick.GATHERING_MS
    room.wait(quick.GATHERING_MS)
    assert room.state.phase == "playing"


def test_it_does_not_start_if_the_company_drops_out():
    room = waiting()
    room.join("Bo", quick=True)
    room.online("p2", False)
    room.wait(quick.GATHERING_MS)
    assert (room.state.phase, room.state.starts) == ("lobby", None)


def test_someone_left_waiting_is_offered_a_bot_and_plays_with_it():
    room = waiting()
    room.wait(quick.BOT_OFFER_MS - 1)
    assert not room.heard(kind="bot_offered")
    room.wait(60_000)
    assert len(room.heard(kind="bot_offered")) == 1
    room.do("p1", "add_bot")
    room.wait(quick.GATHERING_MS)
    assert room.state.phase == "playing"


def test_a_room_whose_host_is_away_is_not_waiting():
    room = waiting()
    assert room.room.is_waiting()
    room.online("p1", False)
    assert not room.room.is_waiting()


def test_a_public_room_that_friends_join_by_code_waits_for_its_host():
    room = RoomDriver("hangman", "Aino", "Bo", public=True)
    assert (room.state.phase, room.due) == ("lobby", None)


def test_a_quick_player_does_not_start_a_room_that_was_only_made_public():
    room = RoomDriver("hangman", "Aino", public=True)
    room.join("Bo", quick=True)
    assert (room.view()["starts"], room.due) == (None, None)


def test_each_newcomer_has_time_to_choose_a_dude():
    room = RoomDriver("dudes", quick=True)
    for name in ("Aino", "Bo", "Cai"):
        room.join(name, quick=True)
        room.wait(14_999)
        assert room.state.phase == "lobby"
    room.wait(1)
    assert room.state.phase == "playing"


def test_a_bot_is_offered_when_the_company_has_closed_its_tab():
    room = waiting()
    room.online(room.join("Bo", quick=True), False)
    room.wait(quick.BOT_OFFER_MS)
    assert room.view()["bot_offered"]


@pytest.mark.parametrize("game", ["wordle", "hangman", "dudes"])
def test_sitting_out_and_taking_a_bot_starts_a_round(game):
    room = RoomDriver(game, quick=True)
    room.do(room.join("Aino", quick=True), "sit_out")
    room.wait(quick.BOT_OFFER_MS)
    assert room.view()["bot_offered"]
    room.do("p1", "add_bot")
    room.wait(quick.GATHERING_MS + 30_000)
    assert room.heard(kind="round_started")


def test_a_cancelled_start_waits_for_the_host_or_for_new_company():
    room = waiting()
    room.do("p1", "configure", settings={"countdown": 5})
    room.join("Bo", quick=True)
    room.wait(quick.GATHERING_MS)
    room.do("p1", "end_round")
    room.wait(60_000)
    assert room.state.phase == "lobby"
    room.do("p2", "leave")
    room.wait(quick.BOT_OFFER_MS)
    assert room.view()["bot_offered"]
    room.do("p1", "add_bot")
    room.wait(quick.GATHERING_MS + 5_000)
    assert room.state.phase == "playing"
