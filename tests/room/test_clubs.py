from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from playhall.game import Refusal
from playhall.games.wordle.game import Wordle
from playhall.room import views
from playhall.runtime.codec import encode_checkpoint
from tests.room.driver import RoomDriver

HOUR = 3_600_000
DAY = 24 * HOUR
WORDS = ["crane", "slate", "pious", "mound", "fight"]
WRONG = ["about", "world", "house", "music", "table", "green"]


def at(local, zone="Europe/Helsinki"):
    return int(datetime.fromisoformat(local).replace(tzinfo=ZoneInfo(zone)).timestamp() * 1000)


class Club(RoomDriver):
    def __init__(self, *names, since="2027-01-30 12:00", daily="Europe/Helsinki", **settings):
        super().__init__("wordle", daily=daily, **{"words": WORDS, "order": "listed"} | settings)
        self.room.now = at(since, daily)
        for name in names:
            self.join(name)

    @property
    def answer(self):
        return self.state.game.race.answer

    def club(self, viewer=None):
        return self.view(viewer)["club"]

    def row(self, player):
        return self.club()["table"][player]

    def miss(self, player, times):
        for word in WRONG[:times]:
            self.do(player, "guess", word=word)

    def solve(self, player, guesses=1):
        self.miss(player, guesses - 1)
        self.do(player, "guess", word=self.answer)

    def next_day(self):
        self.wait(self.club()["ends"] - self.room.now)


def test_a_club_plays_at_once_with_no_clock_and_waits_for_everyone():
    club = Club("Aino", seconds=30, grace=5, countdown=9)
    club.solve("p1")
    club.wait(11 * HOUR)
    club.solve(club.join("Bo"), 3)
    state = club.view()
    assert (state["phase"], state["round"], state["deadline"]) == ("playing", 1, None)
    assert (state["club"]["day"], state["club"]["ends"]) == ("2027-01-30", at("2027-01-31"))
    assert club.row("p2") == {
        "played": 1,
        "solved": 1,
        "streak": 1,
        "best_streak": 1,
        "guesses": [0, 0, 1, 0, 0, 0],
        "points": {"today": 4, "week": 4, "month": 4, "all": 4},
    }


@pytest.mark.parametrize(
    ("zone", "day", "hours"),
    [
        ("Europe/Helsinki", "2027-03-28", 23),
        ("Europe/Helsinki", "2027-10-31", 25),
        ("America/Havana", "2025-03-09", 23),  # It has no midnight, and begins at one.
        ("America/Santiago", "2027-04-03", 25),  # Its last hour comes twice.
        ("Australia/Lord_Howe", "2027-04-04", 24.5),
    ],
)
def test_a_day_is_as_long_as_the_calendar_says(zone, day, hours):
    club = Club("Aino", daily=zone, since=f"{date.fromisoformat(day) - timedelta(1)} 12:00")
    club.next_day()
    club.wait(int(hours * HOUR) - 1)
    assert club.club()["day"] == day
    club.wait(1)
    assert club.club()["day"] > day


def test_points_are_by_guesses_and_not_by_speed():
    club = Club("Aino", "Bo", "Cai", "Dee", "Eero")
    for player, guesses in [("p1", 4), ("p2", 2), ("p3", 2)]:
        club.solve(player, guesses)
    club.miss("p4", 1)
    club.next_day()
    (ended,) = club.heard(kind="round_ended")
    assert ended["winners"] == ["p2", "p3"]
    assert ended["points"] == {"p1": 3, "p2": 5, "p3": 5, "p4": 0, "p5": 0}
    assert [club.row(player)["played"] for player in ("p4", "p5")] == [1, 0]
    assert club.club()["previous"]["answer"] == "CRANE"


def test_a_guess_typed_across_midnight_is_stale_and_costs_nothing():
    club = Club("Aino")
    club.next_day()
    assert club.refusal("p1", "guess", word="slate", round=1, row=0).code == "stale"
    assert club.view("p1")["board"]["rows"] == {"p1": []}


def test_a_streak_ends_with_a_lost_day_or_a_missed_one():
    club, streaks = Club("Aino"), []
    for result in "11x1-111":
        if result == "1":
            club.solve("p1")
        elif result == "x":
            club.miss("p1", 6)
        club.next_day()
        streaks.append(club.row("p1")["streak"])
    assert streaks == [1, 2, 0, 1, 0, 1, 2, 3]
    assert [club.row("p1")[name] for name in ("played", "solved", "best_streak")] == [7, 6, 3]
    assert club.do("p1", "calendar") == {"day": "2027-02-07", "calendar": "1101-111-"}


def test_the_week_and_the_month_begin_afresh_and_the_month_has_a_champion():
    club = Club("Aino", "Bo", since="2027-03-28 12:00")  # A Sunday.
    for guesses in (1, 5, 5, 5):
        club.solve("p1", guesses)
        club.solve("p2", 5)
        assert club.club()["champions"] == []
        club.next_day()
    club.solve("p1", 6)
    assert club.row("p1")["points"] == {"today": 1, "week": 7, "month": 1, "all": 13}
    club.next_day()
    assert club.club()["champions"] == [{"player": "p1", "name": "Aino", "points": 12}]
    club.wait(30 * DAY)
    assert club.club()["champions"] == [{"player": "p1", "name": "Aino", "points": 1}]


def test_a_champion_who_was_renamed_keeps_the_new_name_after_leaving():
    club = Club("Aino", "Rude", since="2027-03-31 12:00")
    club.solve("p2")
    club.next_day()
    club.do("p1", "rename", player="p2", name="Ruth")
    club.do("p2", "leave")
    assert [each["name"] for each in club.club()["champions"]] == ["Ruth"]


def test_no_word_comes_again_until_the_list_is_used_up():
    club, words = Club("Aino", order="shuffled"), []
    for day in range(2 * len(WORDS)):
        club.do("p1", "configure", settings={"hard": day % 2 == 0})
        words.append(club.answer.lower())
        club.solve("p1")
        club.do("p1", "configure", settings={"clues": "late"})
        club.next_day()
    assert sorted(words[:5]) == sorted(words[5:]) == sorted(WORDS)


@pytest.mark.parametrize("finish", ["solve", "lose", "give up"])
def test_whoever_has_finished_sees_everything_and_nobody_else_sees_anything(finish):
    club = Club("Aino", "Bo", "Cai", words=[{"word": "crane", "clue": "a bird"}], clues="off")
    club.next_day()
    club.do("p3", "guess", word="pious")
    club.solve("p3")
    club.do("p3", "chat", text="a crane!")
    if finish == "give up":
        club.do("p2", "give_up")
    else:
        club.solve("p2") if finish == "solve" else club.miss("p2", 6)
    club.do("p2", "chat", text="crane indeed")
    club.do("p1", "sit_out")
    seen = club.view("p2")
    assert seen["club"]["solution"] == {"answer": "CRANE", "meaning": "a bird"}
    assert [row["word"] for row in seen["board"]["rows"]["p3"]] == ["PIOUS", "CRANE"]
    assert [line["text"] for line in seen["chat"]] == ["a crane!", "crane indeed"]
    for outsider in ("p1", None):
        told = str([club.view(outsider), club.heard(outsider)]).lower()
        assert not [secret for secret in ("crane", "pious", "bird") if secret in told]
    assert club.replays == {}
    assert club.report() == []


@pytest.mark.parametrize(
    "command",
    ["start", "end_round", "end_match", "pause", "show_answer", "add_bot", "clear_offline"],
)
def test_a_host_has_no_power_over_the_day(command):
    club = Club("Aino")
    club.do("p1", "sit_out")
    assert club.refusal("p1", command).details == {"reason": "daily"}


def test_a_club_that_nobody_is_in_has_no_timer_and_wakes_to_today():
    club = Club("Aino", "Bo")
    club.solve("p1")
    club.miss("p2", 2)
    stored = club.position
    club.restart(down=300 * DAY)
    assert (club.due, club.position) == (None, stored)
    assert views.summary(club.state, club.room.now)["club"]["finished"] == []
    club.join("Cai")
    assert (club.club()["day"], club.state.round, club.answer) == ("2027-11-26", 2, "SLATE")
    assert club.due == at("2027-11-27")
    assert [club.row("p1")[name] for name in ("streak", "best_streak")] == [0, 1]
    assert club.do("p2", "calendar")["calendar"] == "0" + "-" * 300
    assert "Cai" not in str(club.replays)


def test_only_a_move_counts_as_play():
    club = Club("Aino")
    club.wait(HOUR)
    club.miss("p1", 1)
    played = club.room.now
    club.wait(3 * DAY)
    club.do("p1", "chat", text="hello")
    club.restart()
    assert club.state.mode.played_at == played


def test_a_change_of_words_waits_for_tomorrow_once_somebody_has_guessed():
    club = Club("Aino", "Bo")
    club.do("p1", "configure", settings={"words": ["jäätis", "pöytä"], "dictionary": False})
    club.do("p1", "configure", settings={"hard": True})
    assert club.answer == "JÄÄTIS"
    club.do("p2", "guess", word="abcdef")
    club.do("p2", "leave")
    club.do("p1", "configure", settings={"words": ["cat"], "title": " Class  5 "})
    club.restart()
    club.online("p1", True)
    assert club.answer == "JÄÄTIS"
    assert [club.view()["settings"][name] for name in ("word_count", "title")] == [1, "Class 5"]
    club.next_day()
    assert club.answer == "CAT"


@pytest.mark.parametrize("zone", ["Pacific/Pago_Pago", "Pacific/Kiritimati"])
def test_a_change_of_zone_neither_repeats_a_day_nor_skips_one(zone):
    club = Club("Aino")
    club.do("p1", "configure", settings={"daily": zone})
    club.next_day()
    assert (club.club()["day"], club.club()["ends"]) == ("2027-01-31", at("2027-02-01", zone))


@pytest.mark.parametrize("zone", ["Mars/Olympus", "../etc/passwd", "localtime", "", "Europe"])
def test_an_unknown_zone_is_refused_by_name(zone):
    with pytest.raises(Refusal, match=f'"{zone}" is not one') as refused:
        RoomDriver("wordle", daily=zone)
    assert (refused.value.code, refused.value.details) == ("bad_settings", {"setting": "daily"})


@pytest.mark.parametrize(
    "change",
    [
        *({"daily": None}, {"daily": 2}, {"rounds": 3}, {"auto_start": 5}, {"scoring": "places"}),
        *({"host_role": "passes"}, {"playlist": [{"game": "wordle"}]}, {"title": "x" * 41}),
    ],
)
def test_a_setting_that_no_club_can_have_is_refused_by_name(change):
    assert Club("Aino").refusal("p1", "configure", settings=change).details == {
        "setting": min(change)
    }


def test_a_club_plays_only_a_game_that_can_be_daily():
    assert Club("Aino").refusal("p1", "configure", game="hangman").details == {"setting": "game"}
    with pytest.raises(Refusal, match="cannot be used with dudes"):
        RoomDriver("dudes", daily="UTC")


@pytest.mark.parametrize(("tries", "moves", "points"), [(9, 1, 1), (2, 2, 5)])
def test_another_daily_game_may_have_more_tries_and_moves_after_a_win(
    monkeypatch, tries, moves, points
):
    def won_by_any_move(game):
        return {player: tries for player, rows in game.race.rows.items() if rows}

    monkeypatch.setattr(Wordle, "tries", won_by_any_move)
    club = Club("Aino")
    club.miss("p1", moves)
    club.next_day()
    assert (club.row("p1")["played"], club.row("p1")["points"]["all"]) == (1, points)
    assert club.report()[0]["players"]["p1"]["points"] == points


def test_a_room_becomes_a_club_between_rounds_without_its_points():
    room = RoomDriver("wordle", "Aino", words=WORDS, order="listed", countdown=0)
    room.do("p1", "start")
    assert room.refusal("p1", "configure", settings={"daily": "UTC"}).code == "wrong_phase"
    room.do("p1", "guess", word="crane")
    room.do("p1", "configure", settings={"daily": "UTC"})
    assert (room.state.game.race.answer, room.state.seats["p1"].score) == ("SLATE", 0)
    assert room.view()["club"]["table"]["p1"]["played"] == 0


def test_the_club_is_told_of_a_link_that_the_host_makes_for_a_member():
    club = Club("Aino", "Bo")
    club.do("p2", "seat_token")
    assert club.club()["links"] == {}
    club.do("p1", "seat_token", player="p2")
    club.wait(5 * DAY)
    assert club.club()["links"] == {"p2": {"by": "p1", "day": "2027-01-30"}}


def test_a_member_who_has_lost_every_token_can_still_be_given_one():
    club = Club("Aino", "Bo")
    for _ in range(7):
        club.do("p2", "seat_token")
    assert club.refusal("p2", "seat_token").details["reason"] == "too_many_tokens"
    link = club.do("p1", "seat_token", player="p2")["token"]
    assert club.resume(link)[0] == "p2"


def test_a_club_stops_growing_after_a_year():
    club, sizes = Club("Aino"), []
    for _ in range(2):
        for _ in range(400):
            club.solve("p1")
            club.next_day()
        sizes.append(len(encode_checkpoint(club.state)))
    assert sizes[1] - sizes[0] < 20


@pytest.mark.parametrize("finish", ["lose", "give up"])
def test_losing_on_the_day_of_joining_tells_nothing_until_midnight(finish):
    club = Club("Aino", peek=True)
    club.solve("p1", 2)
    club.do("p1", "chat", text="a crane!")
    bo = club.join("Bo")
    club.do(bo, "give_up") if finish == "give up" else club.miss(bo, 6)
    club.restart()
    assert club.club(bo)["newcomers"] == [bo]
    assert "crane" not in str([club.view(bo), club.heard(bo)]).lower()
    assert club.refusal(bo, "analyse", player="p1").code == "not_allowed"
    club.online(bo, True)
    club.next_day()
    assert club.club(bo)["previous"]["answer"] == "CRANE"
    club.do(bo, "give_up")
    assert club.club(bo)["solution"]["answer"] == "SLATE"


def test_one_browser_has_one_seat_and_one_try_a_day():
    club = Club("Aino")
    bo = club.join("Bo", device="phone")
    with pytest.raises(Refusal, match="has a seat"):
        club.join("Bo again", device="phone")
    club.miss(bo, 1)
    club.do(bo, "leave")
    with pytest.raises(Refusal, match="has played"):
        club.join("Bo again", device="phone")
    club.next_day()
    assert club.join("Bo again", device="phone")
