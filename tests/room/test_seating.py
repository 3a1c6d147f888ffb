import pytest

from playhall.game import Refusal
from playhall.room import naming, seating
from playhall.room.commands import Enter
from playhall.runtime import ids
from tests.room.driver import RoomDriver


def names(room):
    return [player["name"] for player in room.view()["players"]]


def refused_entry(room, name):
    with pytest.raises(Refusal) as refused:
        room.join(name)
    return refused.value.code


def test_names_that_look_alike_are_told_apart():
    room = RoomDriver("wordle", "Aino", "aino", "Ａｉｎｏ", "Aino 2", "Ai\u200dno")
    assert names(room) == ["Aino", "aino 2", "Ａｉｎｏ 3", "Aino 2 2", "Ai\u200dno 4"]


def test_a_report_gives_no_two_players_one_name():
    apart = naming.numbered({"p1": "Bo", "p2": "Bo (2)", "p3": "Bo", "p4": "Bo"})
    assert apart == {"p1": "Bo", "p2": "Bo (2)", "p3": "Bo (2) (2)", "p4": "Bo (3)"}


def test_a_numbered_name_is_no_longer_than_any_other():
    assert names(RoomDriver("wordle", "x" * 24, "x" * 24))[1] == "x" * 22 + " 2"


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("  Aino\n\tMaria ", "Aino Maria"),
        ("\u202eoniA\u2066\x00\x1b", "oniA"),
        ("Ja\u0308a\u0308", "Jää"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("x" + "\u0316" * 40, "x" + "\u0316" * 3),
        ("<b>&</b>", "<b>&</b>"),
    ],
)
def test_a_name_loses_only_what_could_disturb_the_page(given, kept):
    assert names(RoomDriver("wordle", given)) == [kept]


@pytest.mark.parametrize("name", ["", "   ", "\u202e", "\u3164", "\u200d", "x" * 25, "x" * 9999])
def test_an_invisible_or_long_name_is_refused(name):
    assert refused_entry(RoomDriver("wordle", "Aino"), name) == "bad_name"


@pytest.mark.parametrize(("game", "seats"), [("wordle", 50), ("hangman", 50), ("dudes", 16)])
def test_a_room_fills(game, seats):
    room = RoomDriver(game, *["Aino"] * seats)
    assert refused_entry(room, "Late") == "room_full"
    assert room.refusal("p1", "add_bot").code == "room_full"


def test_a_duel_can_be_kept_to_two():
    assert refused_entry(RoomDriver("dudes", "Aino", "Bo", seats=2), "Late") == "room_full"


def test_a_lock_keeps_newcomers_out_but_not_those_who_have_a_seat():
    room = RoomDriver("wordle", "Aino", countdown=0)
    bo = room.join("Bo", token="secret")
    room.do("p1", "start")
    room.do("p1", "configure", settings={"locked": True})
    assert refused_entry(room, "Late") == "not_allowed"
    assert seating.enter(room.room, Enter(ids.digest("secret"))) == bo


def test_a_join_that_arrives_twice_takes_one_seat():
    room = RoomDriver("wordle", "Aino")
    assert room.join("Bo", token="same") == room.join("Bo", token="same")
    assert names(room) == ["Aino", "Bo"]


def test_coming_and_going_cannot_grow_a_round_for_ever():
    room = RoomDriver("wordle", "Aino", rules="classic", length=5)
    room.do("p1", "start")
    sizes = []
    for _ in range(2 * seating.MOST_ARRIVALS_A_ROUND):
        flit = room.join("Flit")
        room.do(flit, "guess", word="crane" if room.state.game.race.answer != "CRANE" else "slate")
        room.do(flit, "leave")
        sizes.append((len(room.state.replay.events), len(room.view()["board"]["rows"])))
    assert sizes[-1] == sizes[seating.MOST_ARRIVALS_A_ROUND]


def test_a_host_who_leaves_is_followed_by_someone_who_is_online():
    room = RoomDriver("wordle", "Aino", "Bo", "Cai")
    room.online("p2", False)
    room.do("p1", "leave")
    assert room.heard(kind="host_changed")[-1]["player"] == "p3"


def test_a_host_is_replaced_after_thirty_seconds_offline():
    room = RoomDriver("wordle", "Aino", "Bo")
    room.online("p1", False)
    room.wait(29_999)
    assert room.state.host == "p1"
    room.wait(1)
    assert room.state.host == "p2"


def test_a_host_who_returns_in_time_stays():
    room = RoomDriver("wordle", "Aino", "Bo")
    room.online("p1", False)
    room.wait(29_000)
    room.online("p1", True)
    room.wait(60_000)
    assert room.state.host == "p1"


def test_a_bot_never_becomes_host():
    room = RoomDriver("wordle", "Aino")
    room.do("p1", "add_bot")
    room.online("p1", False)
    room.wait(600_000)
    assert room.state.host == "p1"


def test_a_room_of_bots_alone_winds_down():
    room = RoomDriver("wordle", "Aino", countdown=0)
    room.do("p1", "add_bot", level="hard")
    room.do("p1", "start")
    room.do("p1", "leave")
    assert (names(room), room.state.phase, room.due) == ([], "finished", None)


def test_whoever_comes_to_an_empty_room_hosts_it():
    room = RoomDriver("wordle", "Aino")
    room.do("p1", "leave")
    assert room.join("Bo") == room.heard(kind="host_changed")[-1]["player"] == room.state.host


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("start", {}),
        ("configure", {"settings": {}}),
        ("kick", {"player": "p1"}),
        ("mute", {"player": "p1"}),
        ("add_bot", {}),
    ],
)
@pytest.mark.parametrize("viewer", ["p2", None])
def test_only_the_host_runs_the_room(viewer, command, fields):
    assert (
        RoomDriver("wordle", "Aino", "Bo").refusal(viewer, command, **fields).code == "not_allowed"
    )


@pytest.mark.parametrize("player", ["p1", "p9"])
def test_a_kick_needs_another_player(player):
    assert RoomDriver("wordle", "Aino").refusal("p1", "kick", player=player).code == "not_allowed"


def test_someone_who_sits_out_uses_no_seat():
    room = RoomDriver("wordle", "Television", seats=2)
    room.do("p1", "sit_out")
    room.join("Aino")
    room.join("Bo")
    assert refused_entry(room, "Cai") == "room_full"
    assert room.refusal("p1", "sit_out", out=False).code == "room_full"
