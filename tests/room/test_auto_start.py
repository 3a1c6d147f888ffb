"""Rounds that follow by themselves."""

from tests.room.driver import RoomDriver


def after_a_round(**settings):
    settings = {"words": ["crane"], "countdown": 0, "auto_start": 10, **settings}
    room = RoomDriver("wordle", "Aino", "Bo", **settings)
    room.wait(60_000)
    assert room.state.phase == "lobby", "the first round is the host's to start"
    room.do("p1", "start")
    room.wait(settings["countdown"] * 1000)
    room.do("p1", "end_round")
    return room


def seconds_left(room, clock="starts"):
    time = room.view()[clock]
    return time and (time - room.room.now) / 1000


def test_the_next_round_begins_on_time():
    room = after_a_round()
    room.wait(9_999)
    assert room.state.phase == "finished"
    room.wait(1)
    assert (room.state.phase, room.state.round, seconds_left(room)) == ("playing", 2, None)


def test_it_begins_at_once_when_all_who_are_there_are_ready():
    room = after_a_round()
    room.do("p1", "add_bot")
    for name in ("Away", "Resting"):
        room.join(name)
    room.online("p4", False)
    room.do("p5", "sit_out")
    room.do("p1", "ready")
    assert room.state.phase == "finished"
    room.do("p2", "ready")
    assert room.state.phase == "playing"


def test_a_long_countdown_is_whole_until_everyone_is_ready_again():
    room = after_a_round(countdown=25)
    for seconds in (25, 3):
        for player in ("p1", "p2"):
            room.do(player, "ready")
        assert seconds_left(room, "ends") == seconds


def test_the_wait_stands_still_in_a_pause_and_in_an_outage():
    room = after_a_round()
    room.wait(3_000)
    room.do("p1", "pause")
    room.wait(100_000)
    room.do("p1", "pause", paused=False)
    room.wait(1_000)
    room.restart(down=500_000)
    room.online("p1", True)
    assert seconds_left(room) == 6
    room.wait(6_000)
    assert room.state.phase == "playing"


def test_a_room_with_nobody_online_waits_for_someone():
    room = after_a_round()
    room.do("p1", "add_bot")
    for player in ("p1", "p2"):
        room.online(player, False)
    room.wait(100_000)
    assert (room.state.round, room.due) == (1, None)
    room.online("p1", True)
    assert seconds_left(room) == 10


def test_nothing_follows_the_end_of_a_match_or_of_the_setting():
    ended, switched_off = after_a_round(), after_a_round()
    ended.do("p1", "end_match")
    switched_off.do("p1", "configure", settings={"auto_start": None})
    for room in (ended, switched_off, after_a_round(rounds=1)):
        assert (seconds_left(room), room.due) == (None, None)


def test_one_start_plays_at_most_a_hundred_rounds():
    room = RoomDriver("wordle", "Aino", countdown=0, seconds=1, auto_start=0)
    room.do("p1", "start")
    room.wait(500_000)
    assert (room.state.round, room.due) == (100, None)
