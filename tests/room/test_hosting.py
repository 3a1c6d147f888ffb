"""A host in charge, in every game."""

import pytest

from playhall.game import Refusal
from playhall.room import seating
from playhall.room.commands import Enter
from playhall.room.hosting import HOST_GRACE_MS
from playhall.room.tokens import MOST_TOKENS
from playhall.runtime import ids
from tests.room.driver import RoomDriver

GAMES = {
    "wordle": {"words": ["crane"], "countdown": 0, "seconds": 60},
    "hangman": {"words": ["crane"], "turns": True, "seconds": 60},
    "dudes": {"pace": 1_000},
}
every_game = pytest.mark.parametrize("game", GAMES)


def presented(game, *, start=True, **settings):
    """A plain room, with a host who sits out and two players."""
    room = RoomDriver(game, "Host", "Bo", "Cai", **GAMES[game] | settings)
    room.do("p1", "sit_out", out=True)
    if start:
        room.do("p1", "start")
    return room


def test_no_round_waits_for_someone_who_sits_out():
    room = presented("wordle")
    assert room.refusal("p1", "guess", word="crane").details == {"reason": "out"}
    for player in ("p2", "p3"):
        room.do(player, "guess", word="crane")
    assert room.state.phase == "finished"


@every_game
def test_someone_who_sits_out_is_in_no_result(game):
    room = presented(game, rounds=1)
    room.wait(300_000)
    view, (replay,) = room.view(), room.replays.values()
    assert [player["out"] for player in view["players"]] == [True, False, False]
    assert '"p1"' not in repr([view["result"], view["match"], replay]).replace("'", '"')


@every_game
def test_those_who_sit_out_do_not_make_up_the_numbers(game):
    room = presented(game, start=False)
    for player in ("p2", "p3"):
        room.do(player, "sit_out")
    assert room.refusal("p1", "start").code == "not_enough_players"


@every_game
def test_a_round_ends_when_all_have_sat_out(game):
    room = presented(game)
    for player in ("p2", "p3"):
        room.do(player, "sit_out")
    assert room.state.phase == "finished"


def test_coming_back_goes_on_from_the_same_row_and_points_are_kept():
    room = presented("wordle")
    room.do("p2", "guess", word="slate")
    room.do("p2", "sit_out", out=True)
    room.restart()
    room.do("p2", "sit_out", out=False)
    room.do("p2", "guess", word="crane", row=1)
    room.do("p2", "sit_out", out=True)
    room.do("p2", "sit_out", out=False)
    assert room.refusal("p2", "guess", word="crane").details == {"reason": "finished"}
    room.do("p2", "sit_out", out=True)
    room.do("p3", "give_up")
    assert room.view()["result"]["scores"] == {"p2": 15, "p3": 0}


def test_a_dude_is_kept_and_can_be_chosen_while_sitting_out():
    room = presented("dudes", start=False)
    room.do("p1", "dude", class_="wizard")
    room.do("p1", "sit_out", out=False)
    assert room.view()["players"][0]["dude"]["class"] == "wizard"


def test_a_host_who_has_seen_the_answer_stays_out_of_that_round():
    room = presented("hangman")
    assert room.do("p1", "show_answer") == {"answer": "CRANE"}
    assert "CRANE" not in str([room.heard("p1"), room.view("p1")])
    assert room.refusal("p1", "sit_out", out=False).details == {"reason": "saw_answer"}
    room.do("p1", "end_round")
    room.do("p1", "sit_out", out=False)
    room.do("p1", "start")
    assert room.refusal("p1", "show_answer").code == "not_allowed"


@every_game
def test_a_pause_stops_every_clock_and_outlasts_a_restart(game):
    plain, paused = presented(game), presented(game)
    for room in (plain, paused):
        room.wait(2_000)
    paused.do("p1", "pause", paused=True)
    seq = paused.state.seq
    paused.wait(100_000)
    paused.restart(down=500_000)
    for player in paused.state.seats:
        paused.online(player, True)
    assert (paused.view()["paused"], paused.state.seq, paused.due) == (True, seq, None)
    paused.do("p1", "pause", paused=False)
    for room in (plain, paused):
        room.wait(300_000)
    assert list(paused.replays.values()) == list(plain.replays.values())


def test_no_move_is_made_in_a_pause():
    room = presented("wordle")
    room.do("p1", "pause")
    assert room.refusal("p2", "guess", word="crane").details == {"reason": "paused"}


def test_a_pause_ends_with_its_round_or_its_last_player():
    room = presented("wordle")
    room.do("p1", "pause")
    room.do("p1", "end_round")
    room.do("p1", "start")
    assert not room.view()["paused"]
    room.do("p1", "pause")
    for player in ("p1", "p2", "p3"):
        room.do(player, "leave")
    assert (room.view()["paused"], room.state.phase) == (False, "finished")


def test_a_round_that_is_ended_gives_the_points_earned_so_far():
    room = presented("hangman", setter=True, turns=False)
    room.do("p2", "set_word", word="sauna")
    for letter in "ax":
        room.do("p3", "letter", letter=letter)
    room.do("p1", "end_round")
    result = room.view()["result"]
    assert (result["points"], result["winners"]) == ({"p2": 1, "p3": 2}, [])


@pytest.mark.parametrize("rounds", [None, 1, 5])
def test_a_match_that_is_ended_has_one_podium(rounds):
    room = presented("wordle", rounds=rounds)
    room.do("p2", "guess", word="crane")
    room.do("p1", "end_match")
    assert [ended["winners"] for ended in room.heard(kind="match_ended")] == [["p2"]]
    assert room.refusal("p1", "end_match").code == "wrong_phase"


@pytest.mark.parametrize("command", ["end_round", "end_match", "pause", "show_answer"])
def test_a_command_at_the_wrong_time_is_refused(command):
    assert presented("wordle", start=False).refusal("p1", command).code == "wrong_phase"


@pytest.mark.parametrize("viewer", ["p2", None])
@pytest.mark.parametrize(
    ("command", "fields"),
    [
        *((name, {}) for name in ("end_round", "end_match", "pause", "clear_offline", "report")),
        ("show_answer", {}),
        ("pass_host", {"player": "p3"}),
        ("seat_token", {"player": "p3"}),
        ("rename", {"player": "p2", "name": "Bob"}),
    ],
)
def test_only_the_host_is_in_charge(viewer, command, fields):
    assert presented("wordle").refusal(viewer, command, **fields).code == "not_allowed"


def test_being_ready_lasts_until_a_round_starts():
    room = presented("dudes", start=False)
    room.do("p2", "ready", ready=True)
    assert [player["ready"] for player in room.view()["players"]] == [False, True, False]
    room.do("p1", "start")
    assert not any(player["ready"] for player in room.view()["players"])
    assert room.refusal("p2", "ready").code == "wrong_phase"


def test_a_new_name_is_told_apart_and_replaces_the_old_in_chat_and_replay():
    room = presented("wordle")
    room.do("p2", "chat", text="Hi")
    room.do("p1", "rename", player="p2", name="cai")
    room.do("p1", "end_round")
    assert room.view()["chat"][0]["name"] == "cai 2"
    assert "Bo" not in str(room.replays)


@pytest.mark.parametrize("command", ["mute", "kick"])
def test_a_muted_or_kicked_players_messages_go(command):
    room = presented("wordle")
    for player in ("p2", "p3"):
        room.do(player, "chat", text="Hi")
    room.do("p1", command, player="p2")
    assert [said["player"] for said in room.view()["chat"]] == ["p3"]


def test_the_chat_can_be_turned_off_in_mid_round():
    room = presented("wordle")
    room.do("p1", "configure", settings={"chat": False})
    assert room.refusal("p2", "chat", text="Hi").details == {"reason": "chat_off"}


def test_offline_seats_are_cleared_away_without_barring_anybody():
    room = presented("wordle")
    room.online("p3", False)
    room.do("p1", "clear_offline")
    assert (list(room.state.seats), room.view()["barred"]) == (["p1", "p2"], False)


def test_the_role_passes_only_to_another_person():
    room = presented("wordle")
    room.do("p1", "add_bot")
    for other in ("p1", "p4", "p9"):
        assert room.refusal("p1", "pass_host", player=other).code == "not_allowed"
    room.do("p1", "pass_host", player="p3")
    assert room.view()["host"] == "p3"


def away_for_long(role):
    room = presented("wordle", start=False, host_role=role)
    room.online("p1", False)
    room.wait(HOST_GRACE_MS)
    return room


@pytest.mark.parametrize(
    ("role", "meanwhile", "afterwards"),
    [("passes", "p2", "p2"), ("returns", "p2", "p1"), ("stays", "p1", "p1")],
)
def test_who_is_host_while_the_host_is_away_and_afterwards(role, meanwhile, afterwards):
    room = away_for_long(role)
    assert room.state.host == meanwhile
    room.restart()
    room.online("p1", True)
    assert (room.state.host, room.view()["absent_host"]) == (afterwards, None)


def test_a_stand_in_has_no_power_over_the_host():
    room = away_for_long("returns")
    for command, fields in [
        ("kick", {}),
        ("mute", {}),
        ("seat_token", {}),
        ("rename", {"name": "X"}),
    ]:
        assert room.refusal("p2", command, player="p1", **fields).details == {"reason": "stand_in"}
    assert room.refusal("p2", "configure", settings={"host_role": "stays"}).code == "not_allowed"
    room.do("p2", "clear_offline")
    room.do("p2", "pass_host", player="p3")
    room.do("p3", "leave")
    room.online("p1", True)
    assert room.state.host == "p1"


def test_a_seat_has_a_largest_number_of_tokens():
    room = RoomDriver("wordle")
    room.join("Aino", token="first")
    for _ in range(MOST_TOKENS - 1):
        room.do("p1", "seat_token")
    assert room.refusal("p1", "seat_token").details["most"] == MOST_TOKENS
    assert seating.enter(room.room, Enter(ids.digest("first"))) == "p1"
    with pytest.raises(Refusal):
        seating.enter(room.room, Enter(ids.digest("other")))
