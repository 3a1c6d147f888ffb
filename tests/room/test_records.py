"""Each round leaves a record, which says when and how it ended, and who played."""

import pytest

from playhall.server import DAY_MS
from tests.room.driver import RoomDriver


def race(*names, **settings):
    room = RoomDriver("wordle", *names, words=["crane"], countdown=0, **settings)
    room.do("p1", "start")
    return room


def parts(room):
    """For each player of the last round: whether they played and solved, and their guesses."""
    players = room.report()[-1]["players"].values()
    return {row["name"]: (row["played"], row.get("solved"), row.get("guesses")) for row in players}


@pytest.mark.parametrize(
    ("ending", "end"),
    [
        ("finished", lambda room: room.do("p1", "guess", word="crane")),
        ("time", lambda room: room.wait(180_000)),
        ("host", lambda room: room.do("p1", "end_round")),
        ("host", lambda room: room.do("p1", "end_match")),
        ("abandoned", lambda room: room.do("p1", "sit_out")),
    ],
)
def test_a_record_says_when_and_how_its_round_ended(ending, end):
    room = race("Aino")
    end(room)
    (record,) = room.records
    assert (record.ending, record.at, record.answer) == (ending, room.room.now, "CRANE")


def test_in_a_race_only_those_who_guessed_or_gave_up_have_played():
    room = race("Aino", "Bo", "Cai", "Dee", "Eero", "Fay")
    room.do("p1", "guess", word="crane")
    for player in ("p2", "p3"):
        room.do(player, "guess", word="slate")
    room.do("p2", "sit_out")
    room.do("p3", "leave")
    room.do("p4", "give_up")
    room.do("p6", "sit_out")
    room.do("p1", "end_round")
    assert parts(room) == {
        "Aino": (True, True, 1),
        "Bo": (True, False, 1),
        "Cai": (True, False, 1),
        "Dee": (True, False, 0),
        "Eero": (False, False, 0),
    }


@pytest.mark.parametrize("vote", [False, True])
def test_in_hangman_whoever_made_no_move_has_not_played_and_has_not_solved(vote):
    room = RoomDriver("hangman", "Aino", "Bo", words=["noon"], vote=vote)
    room.do("p1", "start")
    for letter in "no":
        room.do("p1", "letter", letter=letter)
        room.restart()
        room.wait(10_000)
    assert parts(room) == {"Aino": (True, True, 2), "Bo": (False, False, 0)}


def test_the_podium_is_the_sum_of_the_records():
    room = race("Aino", "Bo", rounds=2, scoring="places")
    for first, second in (("p1", "p2"), ("p2", "p1")):
        for player in (first, second):
            room.do(player, "guess", word="crane")
        if not room.state.podium:
            room.do("p1", "start")
    sums = {p: sum(each.players[p].points for each in room.records) for p in ("p2", "p1")}
    assert sums == {"p2": 27, "p1": 24}
    assert room.view()["match"]["standings"] == [{"player": p, "score": n} for p, n in sums.items()]


def test_a_rounds_day_is_told_in_the_zone_of_whoever_asks():
    room = race("Aino")
    room.do("p1", "end_round")
    zones = ("UTC", "America/Lima", "Nowhere/Land")
    assert [room.report(zone)[0]["day"] for zone in zones] == [
        *("1970-01-01", "1969-12-31", "1970-01-01")
    ]


def test_a_clubs_round_has_its_own_day_however_late_it_is_ended():
    club = RoomDriver("wordle", "Aino", "Bo", daily="Pacific/Auckland")
    midnight = club.view()["club"]["ends"]
    club.do("p1", "guess", word=club.state.game.outcome().answer)
    club.restart(down=42 * DAY_MS)
    club.online("p1", True)
    (day,) = club.report("America/Lima")
    assert (day["day"], day["at"], day["players"]["p1"]["points"]) == ("1970-01-01", midnight, 6)
    assert parts(club) == {"Aino": (True, True, 1), "Bo": (False, False, 0)}


def test_a_clubs_state_does_not_grow_with_its_records():
    club, sizes = RoomDriver("wordle", "Aino", daily="UTC", words=["crane"]), []
    for _ in range(2):
        for _ in range(380):
            club.do("p1", "guess", word="crane")
            club.wait(DAY_MS)
        sizes.append(len(club.checkpoint))
    assert len(club.records) == 760
    assert sizes[1] < sizes[0] + 400


def test_a_member_who_came_back_in_played_and_left_keeps_their_name():
    club = RoomDriver("wordle", "Aino", "Bo", daily="UTC", words=["crane"])
    club.do("p2", "sit_out")
    club.wait(DAY_MS)
    club.do("p2", "sit_out", out=False)
    club.do("p2", "guess", word="crane")
    club.do("p2", "leave")
    club.wait(DAY_MS)
    assert parts(club)["Bo"] == (True, True, 1)


def test_a_setter_who_sits_out_has_still_played():
    room = RoomDriver("hangman", "Aino", "Bo", setter=True)
    room.do("p1", "start")
    room.do("p1", "set_word", word="noon")
    room.do("p1", "sit_out")
    room.do("p2", "solve", word="noon")
    assert parts(room) == {"Aino": (True, None, None), "Bo": (True, True, 1)}


def after_the_first_duel():
    """A tournament of three, its host who sits out, and that duel's winner and loser."""
    room = RoomDriver("dudes", "Host", "Aino", "Bo", "Cai", pace=100)
    room.do("p1", "sit_out")
    room.do("p1", "start")
    pair = set(room.view()["board"]["dudes"])
    for _ in range(210):
        if not room.heard(kind="duel_ended"):
            room.wait(100)
    winner = room.heard(kind="duel_ended")[0]["winner"]
    return room, winner, *(pair - {winner})


def test_whoever_has_fought_a_duel_has_played_even_after_sitting_out():
    room, winner, loser = after_the_first_duel()
    for player in (loser, winner):
        room.do(player, "sit_out")
    room.wait(1_000)
    (record,) = room.records
    assert [record.players[p].points for p in (loser, winner, *record.winners)] == [0, 1, 2]


def test_a_champion_need_not_outscore_someone_who_was_removed():
    room, winner, loser = after_the_first_duel()
    room.do("p1", "kick", player=winner)
    room.wait(1_000)
    (record,) = room.records
    assert record.result()["points"] == {loser: 0, record.winners[0]: 1}
