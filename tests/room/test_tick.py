from playhall.room.tick import TICK_MS, WATCHERS_TICK_MS
from tests.room.driver import RoomDriver


def race():
    room = RoomDriver("wordle", "Aino", "Bo", "Cai", rules="classic", words=["crane"])
    room.do("p1", "start")
    room.said.clear()
    return room


def types(room, viewer):
    return [message["type"] for message in room.heard(viewer)]


def test_each_players_latest_is_told_a_tick_after_the_first():
    room = race()
    room.do("p1", "typing", length=1)
    room.do("p1", "react", emoji="😮")
    room.wait(TICK_MS - 1)
    room.do("p2", "typing", length=4)
    room.do("p1", "typing", length=2)
    room.do("p1", "react", emoji="🔥")
    room.do("p1", "react", emoji="😮")
    assert not room.heard("p3")
    room.wait(1)
    assert room.heard("p3") == [
        {"type": "typing", "player": "p1", "length": 2},
        {"type": "reaction", "player": "p1", "emoji": "😮", "count": 2},
        {"type": "typing", "player": "p2", "length": 4},
        {"type": "reaction", "player": "p1", "emoji": "🔥", "count": 1},
    ]


def test_typing_rides_along_before_the_next_event_and_is_told_once():
    room = race()
    room.do("p1", "typing", length=5)
    room.do("p1", "guess", word="slate")
    assert types(room, "p2") == ["typing", "guessed"]
    room.wait(10 * TICK_MS)
    assert types(room, "p2") == ["typing", "guessed"]


def test_a_reaction_keeps_the_hearers_that_it_had():
    room = race()
    room.do("p1", "guess", word="crane")
    room.do("p1", "react", emoji="🔥")
    room.do("p2", "guess", word="crane")
    room.wait(TICK_MS)
    assert [bool(room.heard(viewer, "reaction")) for viewer in ("p1", "p2", "p3", None)] == [
        *(True, False, False, False)
    ]


def test_nothing_is_heard_of_a_player_after_the_kick():
    room = race()
    room.do("p2", "react", emoji="😂")
    room.do("p1", "kick", player="p2")
    room.wait(TICK_MS)
    assert types(room, "p3") == ["reaction", "player_left"]


def test_a_paused_room_still_passes_reactions_on():
    room = race()
    room.do("p1", "pause")
    room.do("p2", "react", emoji="😂")
    room.wait(TICK_MS)
    assert room.heard("p3", "reaction")


def test_when_more_than_twelve_play_typing_goes_only_to_the_screens_that_watch():
    room = RoomDriver("wordle", *(f"Guest {number}" for number in range(14)), rules="classic")
    room.do("p1", "sit_out")
    room.do("p1", "start")
    room.room.spectators.grow(1)

    def hearers():
        room.said.clear()
        room.do("p2", "typing", length=1)
        room.wait(WATCHERS_TICK_MS)
        return [viewer for viewer in (None, "p1", "p3") if room.heard(viewer, "typing")]

    assert hearers() == [None, "p1"]
    room.do("p14", "leave")
    assert hearers() == [None, "p1", "p3"]
