"""A room keeps its place in its list, whatever comes between."""

from tests.room.driver import RoomDriver
from tests.room.test_clubs import Club

SPACE = ["orbit", "comet", "lunar"]


def dealt(room, rounds):
    for _ in range(rounds):
        room.do("p1", "start")
        room.do("p1", "end_round")
    return [ended["answer"].lower() for ended in room.heard(kind="round_ended")[-rounds:]]


def played_days(club, days):
    words = []
    for _ in range(days):
        words.append(club.answer.lower())
        club.solve("p1")
        club.next_day()
    return words


def test_after_the_words_that_come_first_the_list_goes_on_where_it_was():
    words = [*SPACE, "solar", "venus"]
    room = RoomDriver("wordle", "Aino", words=words, order="listed", countdown=0)
    assert dealt(room, 3) == SPACE
    room.do("p1", "configure", settings={"first_words": ["comet", "orbit"]})
    assert dealt(room, 1) == ["comet"]
    room.restart()
    assert dealt(room, 4) == ["orbit", "solar", "venus", "orbit"]
    assert room.view()["settings"]["word_count"] == 5


def test_an_edited_list_keeps_its_place_and_another_list_begins_at_the_top():
    club = Club("Aino", words=SPACE)
    assert played_days(club, 1) == ["orbit"]
    club.miss("p1", 1)
    club.do("p1", "configure", settings={"words": [*SPACE, "solar"]})
    assert played_days(club, 4) == ["comet", "lunar", "solar", "orbit"]
    club.do("p1", "configure", settings={"words": ["orbit", "tiger", "zebra"]})
    assert played_days(club, 2) == ["orbit", "tiger"]


def test_a_day_on_which_nobody_played_uses_no_word_and_has_no_record():
    club = Club("Aino", words=SPACE)
    assert played_days(club, 1) == ["orbit"]
    club.next_day()
    club.next_day()
    assert "COMET" not in str([club.heard(), club.view()])
    assert played_days(club, 2) == ["comet", "lunar"]
    assert [each["day"] for each in club.report()] == ["2027-01-30", "2027-02-02", "2027-02-03"]


def test_a_dropped_list_takes_its_order_along():
    room = RoomDriver("wordle", "Aino", words=SPACE, order="listed")
    room.do("p1", "configure", settings={"words": None})
    assert room.view()["settings"]["order"] == "shuffled"


def test_a_club_never_deals_the_public_list_in_order():
    assert Club("Aino", words=None).view()["settings"]["order"] == "shuffled"
