"""What follows the first solve of a race."""

import pytest

from tests.room.driver import RoomDriver


def race(**settings):
    settings = {"words": ["crane"], "dictionary": False, "countdown": 0, **settings}
    room = RoomDriver("wordle", "Aino", "Bo", "Cai", "Dee", **settings)
    room.do("p1", "start")
    return room


def words_seen_by(room, viewer):
    rows = room.view(viewer)["board"]["rows"].values()
    return sorted(row["word"] for own in rows for row in own if "word" in row)


@pytest.mark.parametrize(("seconds", "ends_after"), [(None, 70), (180, 70), (30, 30)])
def test_the_first_solve_leaves_the_others_the_grace_at_most(seconds, ends_after):
    room = race(seconds=seconds, grace=60)
    room.do("p4", "give_up")
    room.wait(10_000)
    room.do("p1", "guess", word="crane")
    room.wait(10_000)
    room.do("p2", "guess", word="crane")
    view = room.view()
    assert view["deadline"] - view["started"] == ends_after * 1000
    room.restart(down=1_000_000)
    room.online("p3", True)
    room.wait(ends_after * 1000 - 20_001)
    assert room.state.phase == "playing"
    room.wait(1)
    assert room.state.phase == "finished"


def test_only_those_who_have_solved_see_the_rivals_letters():
    room = race(peek=True)
    room.do("p2", "guess", word="early")
    room.do("p3", "give_up")
    room.do("p1", "guess", word="crane")
    room.do("p2", "guess", word="later")
    assert room.heard("p1", "player_finished")[-1]["words"] == {"p2": ["EARLY"]}
    assert room.heard("p1", "guessed")[-1]["word"] == "LATER"
    assert words_seen_by(room, "p1") == ["CRANE", "EARLY", "LATER"]
    for viewer in ("p3", "p4", None):
        assert words_seen_by(room, viewer) == []
        assert not any("word" in event or "words" in event for event in room.heard(viewer))


def test_without_peek_a_solver_sees_no_letters():
    room = race()
    room.do("p1", "guess", word="crane")
    room.do("p2", "guess", word="later")
    assert words_seen_by(room, "p1") == ["CRANE"]


def test_a_replay_is_the_same_with_peek():
    replays = []
    for room in (race(peek=True), race()):
        for player, word in (("p2", "early"), ("p1", "crane"), ("p2", "later")):
            room.do(player, "guess", word=word)
        room.do("p1", "end_round")
        replays += [replay["events"] for replay in room.replays.values()]
    assert replays[0] == replays[1]
