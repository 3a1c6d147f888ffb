import orjson
import pytest

from playhall.game import Refusal
from tests.room.crowd_evening import play_crowd
from tests.room.driver import RoomDriver

WORDS = {"words": ["crane"], "dictionary": False, "countdown": 0}


def crowd(size, game="wordle", **settings):
    """The host sits out."""
    own = {"wordle": WORDS, "hangman": {"words": ["crane"]}, "dudes": {"pace": 0}}[game]
    driver = RoomDriver(game, "Host", **{"seats": 1000} | own | settings)
    driver.do("p1", "sit_out")
    return driver, [driver.join(f"Guest {number}") for number in range(size)]


def race(driver, solvers):
    driver.do("p1", "start")
    for player in solvers:
        driver.do(player, "guess", word="crane")
    driver.wait(2_000)


def test_pupils_keep_their_own_boards_when_another_is_removed_from_a_large_lesson():
    driver, (pupil, removed, _) = crowd(3, lesson=True)
    driver.do("p1", "start")
    driver.do(pupil, "guess", word="slate")
    driver.do("p1", "kick", player=removed)
    (told,) = driver.heard(pupil, "player_left")
    assert told["nameless"]
    assert told["state"]["board"]["rows"][pupil][0]["word"] == "SLATE"
    assert "SLATE" not in str(driver.heard(None))


def test_the_number_of_seats_is_the_only_switch():
    driver, _ = crowd(1, "hangman", seats=51)
    wanted = {"chat": False, "scoring": "places", "names": "clean", "vote": True}
    assert wanted.items() <= driver.view()["settings"].items()
    driver.do("p1", "configure", settings={"seats": 50})
    assert (
        not wanted.items()
        & {k: v for k, v in driver.view()["settings"].items() if k in wanted}.items()
    )


def test_what_a_phone_is_sent_does_not_grow_with_the_crowd():
    def sent(size):
        driver, guests = crowd(size, rounds=1, teams=["A", "B"])
        race(driver, guests)
        return len(orjson.dumps([driver.heard(guests[12]), driver.view(guests[12])]))

    assert sent(150) < 1.1 * sent(30)


def test_points_by_place_reach_down_the_whole_field_and_a_phone_knows_its_place():
    driver, guests = crowd(60)
    race(driver, guests)
    points = [line["points"] for line in driver.report()[0]["players"].values()]
    assert (points[0], points[30], points[-1], len(set(points))) == (1000, 500, 17, 60)
    assert driver.view(guests[40])["standing"] == {"place": 41, "of": 60, "climb": 0}
    race(driver, [guests[40], *guests[:40], *guests[41:]])
    ended = driver.heard(guests[40], "round_ended")[-1]
    assert ended["points"][guests[40]] == 1000
    assert ended["state"]["standing"] == {"place": 21, "of": 60, "climb": 20}


def test_a_guess_is_answered_at_once_and_the_others_get_only_counts_on_the_tick():
    driver, (one, other, third) = crowd(3)
    driver.do("p1", "start")
    driver.wait(1_000)
    driver.said.clear()
    driver.do(one, "typing", length=3)
    for word in ("zzzzz", "crane"):
        driver.do(one, "guess", word=word)
    driver.do(third, "give_up")
    assert driver.heard(one)[-1]["place"] == 1
    assert driver.heard(other) == driver.heard(None) == []
    driver.wait(1_000)
    (news,) = driver.heard(other)
    counts = {"solved": [0, 1, 0, 0, 0, 0], "racing": [1, 0, 0, 0, 0, 0], "failed": 1}
    assert news["state"]["crowd"]["round"] == counts | {"first": [one]}


def test_reactions_arrive_as_counts():
    driver, guests = crowd(5)
    for guest in guests:
        driver.do(guest, "react", emoji="🔥")
    driver.wait(1_000)
    heard = driver.heard(guests[0], "reaction")
    assert [(each["player"], each["count"]) for each in heard] == [(None, 1), (None, 4)]


def test_a_shared_first_place_tells_how_many_share_it():
    driver, guests = crowd(30, "hangman", rounds=1)
    driver.do("p1", "start")
    for guest in guests:
        driver.do(guest, "solve", word="crane")
    view = driver.view(guests[-1])
    assert view["result"]["winner_count"] == 30
    assert {each["tied"] for each in view["match"]["standings"]} == {30}
    assert guests[-1] in view["match"]["winners"]
    assert view["match"]["awards"][-1]["player"] == guests[-1]


@pytest.mark.parametrize("seats", [None, 100])
def test_the_sixteen_leaders_of_a_night_fight_and_the_rest_predict(seats):
    rounds = [{"game": "wordle"}, {"game": "dudes", "settings": {"refit": 20}}]
    driver, guests = crowd(20, seats=seats, playlist=rounds, scoring="places")
    race(driver, guests[:3:-1])
    driver.do("p1", "end_round")
    driver.do("p1", "start")
    board = driver.view()["board"]
    assert board["entrants"].keys() == set(guests[4:])
    driver.do(guests[0], "predict", player=next(iter(board["dudes"])))
    assert driver.join("Late") in driver.state.seats


def test_the_host_finds_renames_and_removes_a_player_whom_no_page_lists():
    driver, guests = crowd(40)
    paivi = driver.join("Päivi")
    assert paivi not in [each["id"] for each in driver.view("p1")["players"]]
    assert [each["id"] for each in driver.do("p1", "search", text=" PAIV")["players"]] == [paivi]
    found = driver.do("p1", "search", text="guest")
    assert (len(found["players"]), found["count"]) == (30, 40)
    assert driver.do("p1", "search", text="guest 1")["players"][0]["name"] == "Guest 1"
    assert driver.refusal(guests[0], "search").code == "not_allowed"
    driver.do("p1", "rename", player=paivi, name="Guest")
    driver.do("p1", "kick", player=paivi)
    assert driver.view()["player_count"] == 40


def test_a_seat_past_the_limit_and_a_limit_below_the_crowd_are_refused():
    driver, _ = crowd(55, seats=55)
    with pytest.raises(Refusal, match="full"):
        driver.join("One more")
    for seats in (None, 50, 54, 1001):
        refusal = driver.refusal("p1", "configure", settings={"seats": seats})
        assert refusal.details["setting"] == "seats"


@pytest.mark.parametrize("clash", [{"seats": 51}, {"teams": ["A", "B"]}])
def test_a_club_is_no_crowd_and_has_no_teams(clash):
    with pytest.raises(Refusal, match=f"{next(iter(clash))} cannot be used together with daily"):
        RoomDriver("wordle", daily="UTC", **clash)


def test_neither_its_host_nor_its_chat_can_have_a_crowd_written_to_without_end():
    driver, guests = crowd(12, chat=True)
    for guest in guests[:10]:
        driver.do(guest, "chat", text="Hello")
    assert driver.refusal(guests[10], "chat", text="Hello").code == "rate_limited"
    for _ in range(60):
        driver.do("p1", "configure")
    assert driver.refusal("p1", "start").code == "rate_limited"


def test_a_lesson_that_is_a_crowd_still_tells_a_pupil_only_three_others_scores():
    driver = RoomDriver("wordle", "Teacher", lesson=True, seats=100, **WORDS)
    pupils = [driver.join(f"Pupil {number}") for number in range(12)]
    race(driver, pupils)
    allowed = {*pupils[:3], pupils[8]}
    states = [each["state"] for each in driver.heard(pupils[8]) if "state" in each]
    for state in [*states, driver.view(pupils[8])]:
        assert {each["id"] for each in state.get("players", ()) if each["score"]} <= allowed
        assert (state.get("result") or {}).get("points", {}).keys() <= allowed
    assert driver.view(pupils[8])["standing"]["place"] == 9
    assert len(driver.view("p1")["result"]["scores"]) == 10


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "expected"),
    [
        ("wordle", "player_finished"),
        ("hangman", "voted"),
        ("dudes", "duel_ended"),
        ("sprint", "moved_on"),
    ],
)
def test_random_evenings_in_crowds_and_teams_leak_nothing_and_add_up(game, expected):
    seen = set().union(*(play_crowd(game, seed, 50).inspector.seen for seed in range(6)))
    assert {expected, "crowd", "round_ended", "teams_changed", "player_moved"} <= seen
