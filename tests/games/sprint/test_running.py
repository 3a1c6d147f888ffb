import pytest

from tests.games.sprint.running import ANIMALS, board, present, solve, sprint
from tests.room.driver import RoomDriver

GERMAN = [{"word": "der Hund", "clue": "the dog"}, {"word": "E-Mail", "clue": "a letter"}]


def test_everyone_has_the_same_words_at_their_own_pace():
    room = sprint(players=2, order="shuffled")
    quick = solve(room, "p1", 4)
    assert board(room, None)["solved"] == {"p1": 4, "p2": 0}
    assert solve(room, "p2", 4) == quick
    assert len(set(quick)) == 4


def test_a_guess_gets_wordles_colours_and_only_its_author_its_letters():
    room = sprint(["those"], players=2)
    room.do("p1", "guess", word="geese")
    colours = ["grey", "grey", "grey", "green", "green"]
    assert board(room)["rows"] == [{"word": "GEESE", "colours": colours}]
    assert board(room, "p2")["latest"] == {"p1": colours}
    assert "GEESE" not in str([room.heard("p2"), room.view("p2")])


@pytest.mark.parametrize("typed", ["der Hund", "derhund", " DER\u00a0 HUND ", "der-hund"])
def test_a_phrase_shows_its_spaces_and_is_solved_with_or_without_them(typed):
    room = sprint(GERMAN)
    prompt = board(room)["prompt"]
    assert (prompt["clue"], prompt["length"]) == ("the dog", 7)
    assert prompt["pattern"] == [None] * 3 + [" "] + [None] * 4
    room.do("p1", "guess", word=typed)
    assert room.heard("p1", "guessed")[0]["word"] == "DER HUND"
    assert board(room)["prompt"]["pattern"][:2] == [None, "-"]


@pytest.mark.parametrize(
    ("word", "code"),
    [
        ("der hun", "incomplete_word"),
        ("der hunde", "incomplete_word"),
        ("der hund" + " " * 200, "incomplete_word"),
        ("der h1nd", "not_a_letter"),
    ],
)
def test_what_does_not_fill_the_row_is_refused(word, code):
    assert sprint(GERMAN).refusal("p1", "guess", word=word).code == code


def test_only_a_languages_words_need_the_dictionary():
    room = sprint(None, order="shuffled")
    assert room.refusal("p1", "guess", word="qqqqq").code == "not_a_word"
    room.do("p1", "guess", word="xylem")
    assert room.refusal("p1", "guess", word="xylem").code == "already_tried"
    sprint(None, dictionary=False, length=5).do("p1", "guess", word="qqqqq")
    sprint().do("p1", "guess", word="qqq")


def test_a_move_that_is_sent_twice_counts_once():
    room = sprint()
    room.do("p1", "skip", step=0)
    assert room.refusal("p1", "skip", step=0).code == "stale"
    assert present(room) == "DOG"


def miss_by_guessing(room):
    for _ in range(6):
        room.do("p1", "guess", word="cut")


@pytest.mark.parametrize("miss", [miss_by_guessing, lambda room: room.do("p1", "skip")])
def test_a_missed_word_stays_hidden_and_comes_back_after_three_others(miss):
    room = sprint()
    miss(room)
    assert solve(room, count=3) == ["DOG", "HEN", "OWL"]
    assert "CAT" not in str([room.heard("p1"), room.view("p1")])
    assert len(board(room)["prompt"]["earlier"]) == (6 if miss is miss_by_guessing else 0)
    assert solve(room, count=3) == ["CAT", "PIG", "RAM"]
    assert room.records[0].players["p1"].words["CAT"].wrong == 1


def test_a_word_that_is_missed_twice_is_shown_and_lost():
    room = sprint(["cat"], players=2)
    miss_by_guessing(room)
    assert room.heard("p1", "moved_on")[0]["prompt"] == board(room)["prompt"]
    room.do("p1", "skip")
    assert [told.get("answer") for told in room.heard("p1", "moved_on")] == [None, "CAT"]
    assert "CAT" not in str(room.heard("p2"))
    assert room.refusal("p1", "guess", word="cat").details == {"reason": "finished"}


def test_passing_everything_earns_nothing_and_tells_nothing_that_can_still_be_used():
    room, shown = sprint(), set()
    while room.state.phase == "playing":
        assert present(room) not in shown
        room.do("p1", "skip")
        shown.add(room.heard("p1", "moved_on")[-1].get("answer"))
    assert shown == {None, *map(str.upper, ANIMALS)}
    assert (room.records[0].winners, room.records[0].players["p1"].points) == ([], 0)


def test_a_late_clue_takes_three_guesses_and_no_pass_brings_it_sooner():
    room = sprint(GERMAN[:1], clues="late")
    room.do("p1", "guess", word="die hand")
    room.do("p1", "skip")
    room.do("p1", "guess", word="die hand")
    assert "clue" not in board(room)["prompt"]
    room.do("p1", "guess", word="die hand")
    assert board(room)["prompt"]["clue"] == room.heard("p1", "guessed")[-1]["clue"] == "the dog"


def test_the_most_words_win_and_of_equals_whoever_missed_least():
    room = sprint(players=3, seconds=60)
    room.do("p1", "skip")
    for player, count in (("p1", 2), ("p2", 2), ("p3", 1)):
        solve(room, player, count)
    room.wait(60_000)
    result = room.view()["result"]
    assert (result["winners"], result["ending"]) == (["p2"], "time")
    assert result["points"] == {"p1": 2, "p2": 2, "p3": 1}


def test_the_first_three_to_solve_a_whole_list_get_more():
    room = sprint(["cat"], players=5)
    for player in ("p5", "p4", "p3", "p2", "p1"):
        solve(room, player)
    assert room.view()["result"]["points"] == {"p5": 4, "p4": 3, "p3": 2, "p2": 1, "p1": 1}


def test_the_next_round_goes_on_where_the_leader_got_to_and_repeats_no_word():
    room = sprint()
    solve(room, count=3)
    room.do("p1", "start")
    assert solve(room, count=6) == ["PIG", "RAM", "CAT", "DOG", "HEN", "OWL"]


def test_the_words_to_play_again_come_first_and_only_once():
    room = sprint(first_words=["owl", "yak"])
    assert solve(room, count=7) == ["OWL", "YAK", "CAT", "DOG", "HEN", "PIG", "RAM"]
    assert room.state.phase == "finished"


def test_a_latecomer_begins_at_the_first_word_and_a_restart_keeps_every_place():
    room = sprint()
    solve(room, count=2)
    room.do("p1", "skip")
    late = room.join("Bo")
    before = board(room), board(room, late)
    room.restart(down=600_000)
    assert (board(room), board(room, late)) == before
    assert solve(room, late) == ["CAT"]


def test_without_a_clock_a_language_gives_ten_words_and_the_offline_are_not_waited_for():
    room = sprint(None, players=2, seconds=None, order="shuffled")
    solve(room, count=10)
    room.online("p2", False)
    room.wait(59_000)
    assert room.state.phase == "playing"
    room.wait(1_000)
    assert room.records[0].winners == ["p1"]


def test_a_player_who_knows_a_word_is_heard_only_by_those_who_have_finished():
    room = sprint(["cat", "dog"], players=3)
    room.do("p2", "chat", text="go")
    solve(room, "p1", 2)
    solve(room, "p2")
    room.do("p2", "chat", text="cat")
    assert [said.get("text") for said in room.heard("p3", "chat")] == ["go", None]
    assert [said.get("text") for said in room.heard("p1", "chat")] == ["go", "cat"]


def challenged(code, **settings):
    room = RoomDriver("sprint", "Bo", seed=7, challenge=code, countdown=0, **settings)
    room.do("p1", "start")
    return room


def test_a_challenge_gives_the_same_words_once():
    room = sprint(None, order="shuffled", language="fi")
    words = [*solve(room, count=3), present(room)]
    room.do("p1", "end_round")
    friend = challenged(board(room)["challenge"], language="fi")
    assert board(friend)["challenged"]
    played = solve(friend, count=6)
    assert played[:4] == words
    assert len(set(played)) == 6
    friend.do("p1", "start")
    assert not board(friend)["challenged"]
    assert present(friend) not in played


def test_a_challenge_whose_words_are_gone_is_not_passed_off_as_the_same():
    assert not board(challenged("00000000"))["challenged"]


def test_a_hosts_list_gives_no_challenge_and_a_damaged_one_is_refused():
    room = sprint()
    room.do("p1", "end_round")
    assert "challenge" not in board(room)
    assert room.refusal("p1", "configure", settings={"challenge": "ABC"}).code == "bad_settings"


def test_a_match_has_awards_for_sprint():
    room = sprint(players=2, rounds=1, seconds=30)
    room.wait(2_000)
    room.do("p2", "guess", word="cut")
    solve(room, "p2")
    room.wait(3_000)
    solve(room, "p1", 2)
    room.wait(25_000)
    feats = {(feat.award, feat.player): feat.value for feat in room.records[0].feats}
    assert feats == {
        ("round_wins", "p1"): 1,
        **{(f"sprint_{award}", "p1"): 2 for award in ("words", "at_once", "streak")},
        ("sprint_quickest", "p1"): 0,
        ("sprint_words", "p2"): 1,
        ("sprint_quickest", "p2"): 2_000,
    }
