from itertools import product

import pytest

from playhall.runtime.journal import BYTES_A_CHECKPOINT
from tests.room.driver import RoomDriver


def race(*names, **settings):
    settings = {"rules": "classic", "words": ["crane", "slate", "pious"]} | settings
    room = RoomDriver("wordle", *names, **settings)
    room.do("p1", "start")
    return room


def scores(room):
    return [player["score"] for player in room.view()["players"]]


def both_solve(room, word, first="p1", second="p2"):
    room.do(first, "guess", word=word)
    room.do(second, "guess", word=word)


def test_a_round_begins_when_its_countdown_ends():
    room = race("Aino", countdown=3)
    room.wait(2_999)
    assert room.refusal("p1", "guess", word="crane").code == "wrong_phase"
    room.wait(1)
    assert room.state.phase == "playing"


def test_a_countdown_stops_when_too_few_are_left():
    room = RoomDriver("dudes", "Aino", "Bo", countdown=3)
    room.do("p1", "start")
    room.do("p2", "leave")
    assert (room.state.phase, room.due) == ("lobby", None)


def test_a_duel_needs_two():
    assert RoomDriver("dudes", "Aino").refusal("p1", "start").code == "not_enough_players"


def test_the_clock_ends_the_round():
    room = race("Aino", seconds=10)
    room.wait(10_000)
    (ended,) = room.heard(kind="round_ended")
    assert (ended["winners"], ended["answer"]) == ([], "CRANE")


def test_an_outage_takes_nothing_from_the_clock():
    room = race("Aino", seconds=10)
    room.wait(4_000)
    room.restart(down=3_600_000)
    assert room.state.deadline - room.room.now == 6_000


def test_an_outage_takes_nothing_from_a_countdown():
    room = race("Aino", countdown=3)
    room.wait(1_000)
    room.restart(down=60_000)
    assert room.state.ends - room.room.now == 2_000


def test_only_a_lone_player_starts_anew_in_mid_round():
    assert race("Aino", "Bo").refusal("p1", "start").code == "wrong_phase"
    solo = race("Aino")
    solo.do("p1", "start")
    assert [event["type"] for event in solo.heard()][-2:] == ["round_ended", "round_started"]


def test_a_solo_game_waits_for_ever():
    room = race("Aino")
    room.online("p1", False)
    assert (room.state.phase, room.due) == ("playing", None)


def test_a_race_without_a_clock_waits_a_minute_for_the_absent():
    room = race("Aino", "Bo")
    room.online("p2", False)
    room.do("p1", "guess", word="crane")
    room.wait(59_999)
    assert room.state.phase == "playing"
    room.wait(1)
    assert room.state.phase == "finished"


def test_a_move_for_another_round_is_stale():
    assert race("Aino").refusal("p1", "guess", word="slate", round=2).code == "stale"


def test_another_games_move_is_refused():
    assert race("Aino").refusal("p1", "letter", letter="a").code == "bad_message"


def test_a_match_ends_with_standings_and_a_rematch_starts_from_nothing():
    room = race("Aino", "Bo", rounds=2)
    both_solve(room, "crane", "p2", "p1")
    assert not room.heard(kind="match_ended")
    room.do("p1", "start")
    both_solve(room, "slate", "p2", "p1")
    (ended,) = room.heard(kind="match_ended")
    assert ended["winners"] == ["p2"]
    assert ended["standings"] == [{"player": "p2", "score": 32}, {"player": "p1", "score": 20}]
    room.do("p1", "start")
    assert (scores(room), room.view()["match"]) == ([0, 0], {"played": 0, "winners": None})


def test_a_match_that_is_set_after_casual_rounds_starts_from_nothing():
    room = race("Aino", "Bo")
    both_solve(room, "crane")
    room.do("p1", "configure", settings={"rounds": 3})
    assert scores(room) == [0, 0]


def test_a_match_that_is_made_longer_keeps_its_scores():
    room = race("Aino", "Bo", rounds=2)
    both_solve(room, "crane")
    room.do("p1", "configure", settings={"rounds": 3})
    assert scores(room) == [16, 10]


def test_switching_games_keeps_seats_scores_and_the_rooms_own_settings():
    room = race("Aino", "Bo", public=True)
    both_solve(room, "crane")
    room.do("p1", "configure", game="dudes", settings={"pace": 0})
    view = room.view()
    assert (view["game"], view["phase"], view["board"]) == ("dudes", "lobby", None)
    assert (scores(room), view["settings"]["public"]) == ([16, 10], True)


def test_a_game_with_too_few_seats_cannot_be_switched_to(monkeypatch):
    monkeypatch.setattr("playhall.room.configuring.most_seats", lambda game: game.seats)
    room = RoomDriver("wordle", *["Aino"] * 17)
    assert "16" in room.refusal("p1", "configure", game="dudes").message


@pytest.mark.parametrize("settings", [{"hard": True}, {"public": True}])
def test_settings_wait_for_the_end_of_the_round(settings):
    assert race("Aino").refusal("p1", "configure", settings=settings).code == "wrong_phase"


@pytest.mark.parametrize(
    "settings",
    [{"colour": 1}, {"rounds": 0}, {"public": 1}, {"seats": 1}, {"seats": 1001}, {"seconds": True}],
)
def test_a_bad_setting_is_refused_by_name(settings):
    refusal = RoomDriver("wordle", "Aino", "Bo").refusal("p1", "configure", settings=settings)
    assert refusal.code == "bad_settings"
    assert next(iter(settings)) in refusal.message
    assert refusal.details["setting"] in settings


def test_a_replay_holds_the_round_with_its_words_and_times_but_no_chat():
    room = race("Aino", "Bo")
    room.wait(1_500)
    room.do("p2", "chat", text="good luck")
    room.do("p1", "guess", word="slate")
    room.restart(down=99_000)
    room.wait(500)
    both_solve(room, "crane")
    (replay,) = room.replays.values()
    guesses = [(e["at"], e["word"]) for e in replay["events"] if e["type"] == "guessed"]
    assert guesses == [(1_500, "SLATE"), (2_000, "CRANE"), (2_000, "CRANE")]
    assert [player["name"] for player in replay["players"]] == ["Aino", "Bo"]
    assert "good luck" not in str(replay)
    assert room.state.seats["p1"].digest not in str(replay)


def test_the_move_that_ended_a_round_is_stale_when_sent_again():
    room = race("Aino")
    room.do("p1", "guess", word="crane", round=1, row=0)
    assert room.refusal("p1", "guess", word="crane", round=1, row=0).code == "stale"


def test_a_journal_stays_small_however_often_a_long_list_is_stored():
    words = ["".join(letters) for letters in product("abcdefgh", repeat=4)]
    room = RoomDriver("wordle", "Aino", words=words)
    for seconds in range(1, 30):
        room.do("p1", "configure", settings={"seconds": seconds})
        assert sum(map(len, room.entries)) < BYTES_A_CHECKPOINT


def test_a_match_that_is_cut_short_ends_on_its_scores():
    room = race("Aino", "Bo", rounds=3)
    both_solve(room, "crane")
    room.do("p1", "configure", settings={"rounds": 1})
    assert (scores(room), room.view()["match"]["winners"]) == ([16, 10], ["p1"])


@pytest.mark.parametrize("rounds", [None, 1, 5])
def test_a_podium_outlasts_settings_departures_arrivals_and_a_restart(rounds):
    room = race("Aino", "Bo", rounds=2)
    both_solve(room, "crane")
    room.do("p1", "start")
    both_solve(room, "slate")
    before = room.view()
    room.do("p1", "configure", settings={"rounds": rounds})
    room.do("p1", "leave")
    room.join("Cai")
    room.restart()
    after = room.view()
    assert (after["match"], after["result"]) == (before["match"], before["result"])
    assert after["result"]["scores"] == {"p1": 32, "p2": 20}
    assert after["former"] == {"p1": {"name": "Aino", "bot": None}}


def test_a_match_without_points_has_no_winner():
    room = race("Aino", "Bo", rounds=1, seconds=1)
    room.wait(1_000)
    assert room.view()["match"]["winners"] == []


@pytest.mark.parametrize("thinking", [22_000, 60_000], ids=["given", "dealt"])
def test_a_setters_clock_starts_with_the_word(thinking):
    room = RoomDriver("hangman", "Aino", "Bo", setter=True, seconds=30)
    room.do("p1", "start")
    assert room.view()["deadline"] is None
    room.wait(thinking)
    if thinking < 60_000:
        room.do("p1", "set_word", word="sauna")
    assert room.heard(kind="clock")[-1]["deadline"] == room.room.now + 30_000
    room.restart(down=99_000)
    room.wait(29_999)
    assert room.state.phase == "playing"
    room.wait(1)
    assert room.state.phase == "finished"


def test_whispers_open_when_the_round_ends_but_stay_out_of_its_replay():
    room = race("Aino", "Bo")
    room.do("p1", "guess", word="crane")
    room.do("p1", "chat", text="A bird")
    assert "A bird" not in str([room.view("p2"), room.heard("p2")])
    room.do("p2", "guess", word="crane")
    assert room.heard(kind="round_ended")[0]["whispers"] == ["A bird"]
    room.restart()
    assert [(said["text"], said["whisper"]) for said in room.view()["chat"]] == [("A bird", True)]
    assert room.view()["chat"][0]["opened"]
    assert "A bird" not in str(room.replays)


def test_choices_between_rounds_have_a_rate():
    room = RoomDriver("dudes", "Aino", "Bo")
    for _ in range(60):
        room.do("p2", "dude", class_="wizard")
    assert room.refusal("p2", "dude", class_="wizard").code == "rate_limited"
    room.do("p1", "dude", class_="wizard")
    room.wait(2_000)
    room.do("p2", "dude", class_="wizard")


def test_a_letter_is_shown_as_it_was_pressed():
    room = RoomDriver("hangman", "Aino", words=["jäätis"])
    room.do("p1", "start")
    for letter in "äöt":
        room.do("p1", "letter", letter=letter)
    moves = [(move["letter"], move.get("pressed")) for move in room.view()["board"]["moves"]]
    assert moves == [("A", "Ä"), ("O", "Ö"), ("T", None)]


def test_hard_mode_does_not_tell_which_words_the_host_has_listed():
    room = race("Aino", words=["crane", "zzzzz"], dictionary=True, hard=True)
    room.do("p1", "guess", word="crate")
    listed, unlisted = (room.refusal("p1", "guess", word=word) for word in ("zzzzz", "qqqqq"))
    assert (listed.code, listed.message) == (unlisted.code, unlisted.message)


def test_a_list_of_countless_letters_keeps_the_board_small():
    letters = [chr(code) for code in range(0x4E00, 0x4E00 + 20_000)]
    words = ["".join(letters[at : at + 4]) for at in range(0, len(letters), 4)]
    room = race("Aino", words=words)
    assert len(str(room.view("p1"))) < 2_000
    room.do("p1", "guess", word=words[0])
    assert room.state.phase == "finished"
