"""A class's lists, its pupils' practice, and what its lessons add to that."""

from itertools import islice, product

import pytest

from playhall.modes.lesson import lists, mode, practice
from playhall.modes.lesson.practice import differences
from tests.room.driver import RoomDriver

HOUR_MS = 3_600_000
DAY_MS = 24 * HOUR_MS
PETS = {"dog": "der Hund", "cat": "Katze", "mouse": "Maus", "bird": "Vogel", "bear": "Bär"}
TEACHER, AINO, BO = "p1", "p2", "p3"


def entries(words):
    return [{"word": word, "clue": clue} for clue, word in words.items()]


def a_class(words=PETS, **settings):
    room = RoomDriver("wordle", "Teacher", "Aino", "Bo", lesson=True, countdown=0, **settings)
    room.do(TEACHER, "save_list", name="Pets", words=entries(words), practice=True)
    return room


def ask(room, answer=None, pupil=AINO, **fields):
    return room.do(pupil, "practise", **{"list": "Pets", "answer": answer} | fields)


def sitting(room, wrong=(), words=PETS):
    """The clues in the order in which they came. Each of `wrong` is missed once."""
    clues, reply = [], ask(room)
    while clue := reply["clue"]:
        reply = ask(room, "x" if clue in wrong and clue not in clues else words[clue])
        clues.append(clue)
    return clues


def many(count):
    return ["".join(letters) for letters in islice(product("bcdfghjklmnp", repeat=4), count)]


def test_lists_keep_their_order_their_words_and_whether_they_are_open():
    room = a_class()
    assert (
        room.do(TEACHER, "save_list", name="Fruit", words="Apfel - apple\nBirne")["words"]["count"]
        == 2
    )
    room.do(TEACHER, "save_list", name="Animals", was="Pets", words=entries({"dog": "Hund"}))
    room.restart()
    fruit = [{"word": "APFEL", "clue": "apple"}, {"word": "BIRNE", "clue": None}]
    assert room.do(TEACHER, "lists")["lists"] == [
        {"name": "Animals", "words": [{"word": "HUND", "clue": "dog"}], "practice": True},
        {"name": "Fruit", "words": fruit, "practice": False},
    ]
    assert room.refusal(TEACHER, "save_list", name="Fruit", was="Animals").code == "bad_name"
    assert room.refusal(TEACHER, "save_list", name="New").details["setting"] == "words"


def test_a_pupil_learns_nothing_of_a_closed_list():
    room = a_class()
    room.do(TEACHER, "save_list", name="Pets", practice=False)
    assert room.do(AINO, "practice_lists") == {"practice_lists": []}
    closed, unknown = (room.refusal(AINO, "practise", list=name) for name in ("Pets", "Pots"))
    assert closed.details == unknown.details == {"reason": "no_such_list"}
    assert "Pets" not in str(room.heard(AINO)) + str(room.view(AINO))


def test_a_wrong_word_comes_back_after_three_others():
    assert sitting(a_class(), wrong=["dog"]) == ["dog", "cat", "mouse", "bird", "dog", "bear"]


def test_the_last_word_comes_back_at_once():
    assert sitting(a_class(), wrong=["bear"])[-2:] == ["bear", "bear"]


def test_reviews_come_further_and_further_apart_and_a_wrong_word_sooner():
    room, days = a_class(), {"dog": [], "cat": []}
    for day in range(70):
        for clue in days.keys() & sitting(room, wrong=["cat"] if day == 0 else []):
            days[clue].append(day)
        room.restart(down=DAY_MS + (-1) ** day * 3 * HOUR_MS)
    assert days["dog"] == [0, 2, 13, 59]
    assert days["cat"][:2] == [0, 1]
    assert len(days["cat"]) > len(days["dog"])


@pytest.mark.parametrize(
    ("word", "typed", "right"),
    [
        ("der Hund", "  DER   hund ", True),
        ("der Hund", "Hund", False),
        ("Bär", "ba\u0308r", True),
        ("Bär", "Bar", False),
        ("élève", "eleve", False),
        ("l'eau", "l’eau", True),
        ("¿Qué tal?", "¿qué tal?", True),
        ("Straße", "STRAẞE", True),
        ("Maus", "", False),
    ],
)
def test_spelling_counts_and_case_spaces_and_punctuation_do_not(word, typed, right):
    room = a_class({"meaning": word})
    ask(room)
    assert ask(room, typed)["right"] is right


def test_a_wrong_answer_is_lined_up_with_the_word():
    assert differences("DIE HUNT", "DER HUND") == [
        ("D", "D"), ("I", ""), ("E", "E"), ("", "R"), (" HUN", " HUN"), ("T", "D"),
    ]  # fmt: skip


def test_either_of_two_words_with_one_meaning_is_right_but_both_are_learnt():
    room = a_class()
    words = [{"word": word, "clue": "sofa"} for word in ("Couch", "Diwan")]
    room.do(TEACHER, "save_list", name="Pets", words=words)
    ask(room)
    assert (ask(room, "diwan")["right"], ask(room, "diwan")["synonym"]) == (True, True)
    assert ask(room, "couch")["clue"] is None
    assert room.progress()["progress"][AINO] == {
        word: {"right": 1, "wrong": 0} for word in ("COUCH", "DIWAN")
    }


def test_a_clue_hides_its_word_unless_it_has_nothing_else():
    room = a_class({"a Maus is small": "Maus", "hotel": "Hotel"})
    assert [ask(room)["clue"], ask(room, "maus")["clue"]] == ["a ___ is small", "hotel"]


def test_an_answer_is_for_the_word_that_was_asked_whatever_has_happened_since():
    room = a_class(words=PETS)
    assert room.refusal(AINO, "practise", list="Pets", answer="der Hund").code == "stale"
    assert ask(room)["clue"] == "dog"
    room.do(TEACHER, "save_list", name="Pets", words=entries({"fish": "Fisch"} | PETS))
    room.restart(down=DAY_MS)
    assert ask(room, "der Hund", clue="dog")["right"]
    assert room.refusal(AINO, "practise", list="Pets", answer="x", clue="dog").code == "stale"


def test_a_word_missed_in_a_lesson_comes_first_but_not_for_a_pupil_who_was_away():
    room = a_class()
    sitting(room)
    room.do(TEACHER, "configure", settings={"words": ["vogel"]})
    room.do(TEACHER, "start")
    room.do(AINO, "guess", word="fogel")
    room.do(TEACHER, "end_round")
    assert (ask(room)["clue"], ask(room)["missed"], ask(room)["known"]) == ("bird", True, 4)
    assert ask(room, pupil=BO)["clue"] == "dog"
    assert ask(room, "vogel")["clue"] is None
    progress = room.progress()["progress"]
    assert (progress[AINO]["VOGEL"], progress[BO]) == ({"right": 2, "wrong": 1}, {})


def test_a_word_that_wordle_dealt_without_its_article_is_the_lists_word():
    room = a_class()
    room.do(
        TEACHER, "configure", settings={"words": ["der Hund"], "words_layout": {"articles": False}}
    )
    room.do(TEACHER, "start")
    room.do(AINO, "guess", word="hand")
    room.do(TEACHER, "end_round")
    assert room.progress()["progress"][AINO] == {"DER HUND": {"right": 0, "wrong": 1}}
    assert (ask(room)["clue"], ask(room)["missed"]) == ("dog", True)


def test_a_sprint_counts_each_word_that_a_pupil_came_to():
    room = a_class()
    settings = {"words": entries(PETS), "order": "listed", "countdown": 0}
    room.do(TEACHER, "configure", game="sprint", settings=settings)
    room.do(TEACHER, "start")
    room.do(AINO, "guess", word="der Hund")
    room.do(AINO, "skip")
    room.do(TEACHER, "end_round")
    assert room.progress()["progress"] == {
        AINO: {"DER HUND": {"right": 1, "wrong": 0}, "KATZE": {"right": 0, "wrong": 1}},
        BO: {},
    }
    assert ask(room)["clue"] == "cat"


def test_an_edited_list_keeps_the_history_of_its_words_and_a_word_put_back_has_its_own():
    room = a_class()
    sitting(room)
    edited = {"a hound": "der Hund", "fish": "Fisch"}
    room.do(TEACHER, "save_list", name="Pets", words=entries(edited))
    assert sitting(room, words=edited) == ["fish"]
    assert room.progress()["progress"][AINO].keys() == {"DER HUND", "FISCH"}
    room.do(TEACHER, "save_list", name="Pets", words=entries(PETS))
    assert room.progress()["progress"][AINO]["MAUS"] == {"right": 1, "wrong": 0}


def test_past_a_pupils_limit_only_results_for_unlisted_words_go(monkeypatch):
    monkeypatch.setattr(practice, "MOST_CARDS", len(PETS))
    room, edited = a_class(), {"dog": "der Hund", "fish": "Fisch"}
    sitting(room)
    room.do(TEACHER, "save_list", name="Pets", words=entries(edited))
    sitting(room, words=edited)
    assert {key for key in room.documents if "cards" in key} == {
        "p2 cards/DER HUND",
        "p2 cards/FISCH",
    }


def test_a_round_does_not_wait_for_a_pupil_who_has_not_come():
    room = a_class(words=PETS)
    room.do(TEACHER, "configure", settings={"words": ["vogel"]})
    room.online(AINO, True)
    room.online(BO, False)
    room.wait(60_000)
    room.do(TEACHER, "start")
    room.do(AINO, "guess", word="vogel")
    assert room.state.phase == "finished"
    room.online(BO, True)
    room.do(TEACHER, "start")
    room.wait(1_000)
    room.online(BO, False)  # He is here today, so he has until the clock runs out.
    room.do(AINO, "guess", word="vogel")
    room.wait(120_000)
    assert room.state.phase == "playing"


def test_nor_does_the_first_round_after_the_holidays():
    room = a_class()
    room.do(TEACHER, "configure", settings={"words": ["vogel"]})
    room.restart(down=42 * DAY_MS)
    for present in (TEACHER, AINO):
        room.online(present, True)
    room.do(TEACHER, "start")
    room.do(AINO, "guess", word="vogel")
    assert room.state.phase == "finished"


def test_next_weeks_lesson_begins_with_no_points():
    room = a_class()
    room.do(TEACHER, "configure", settings={"words": ["vogel"]})
    scores = []
    for gap in (0, HOUR_MS, 7 * DAY_MS):
        room.wait(gap)
        room.do(TEACHER, "start")
        for pupil in (AINO, BO):
            room.do(pupil, "guess", word="vogel")
        scores.append(room.state.seats[AINO].score)
    assert scores == [scores[0], 2 * scores[0], scores[0]]


def test_a_pupil_who_leaves_stays_in_the_sums_and_one_who_is_removed_only_waits_to_be_deleted():
    room = a_class()
    for pupil in (AINO, BO):
        ask(room, pupil=pupil)
        ask(room, "x", pupil=pupil)
    room.do(AINO, "leave")
    room.do(TEACHER, "kick", player=BO)
    told = room.progress()
    assert (told["progress"].keys(), told["pupils"].keys()) == ({AINO}, {AINO, BO})
    room.do(TEACHER, "delete_pupil", player=BO)
    assert room.progress()["pupils"].keys() == {AINO}


def test_nobody_is_deleted_in_mid_round_and_the_teacher_never():
    room = a_class()
    for player in (TEACHER, "p9", "lists"):
        assert room.refusal(TEACHER, "delete_pupil", player=player).code == "not_allowed"
    room.do(TEACHER, "start")
    assert room.refusal(TEACHER, "delete_pupil", player=AINO).code == "wrong_phase"
    assert room.refusal(TEACHER, "delete_class").code == "wrong_phase"


@pytest.mark.parametrize("change", [{"lesson": False}, {"daily": "UTC"}, {"host_role": "returns"}])
def test_a_class_with_lists_stays_its_teachers_class(change):
    assert a_class().refusal(TEACHER, "configure", settings=change).code == "bad_settings"


def test_a_class_lasts_from_its_first_pupil_until_its_teacher_leaves():
    room = RoomDriver("wordle", "Teacher", lesson=True)
    assert room.state.mode.last_played() is None
    room.join("Aino")
    assert room.state.mode.last_played() == room.room.now
    room.do(TEACHER, "leave")
    room.join("Bo")
    assert room.state.mode.last_played() is None


def test_each_limit_is_reached_and_then_refused_by_name(monkeypatch):
    def cause(name, count):
        return room.refusal(TEACHER, "save_list", name=name, words=many(count)).details["cause"]

    room = RoomDriver("wordle", "Teacher", "Aino", lesson=True, countdown=0)
    assert cause("Long", lists.MOST_WORDS_A_LIST + 1) == "long_list"
    monkeypatch.setattr(lists, "MOST_WORDS", 2_005)
    room.do(TEACHER, "save_list", name="Long", words=many(lists.MOST_WORDS_A_LIST))
    assert cause("More", 6) == "class_full"
    monkeypatch.setattr(lists, "MOST_LISTS", 2)
    for _ in range(2):  # Replacing a list takes no further place.
        room.do(TEACHER, "save_list", name="More", words=many(5))
    assert cause("Third", 1) == "too_many_lists"
    assert room.refusal(TEACHER, "save_list", name="n" * 61, words=["cat"]).details["most"] == 60
    monkeypatch.setattr(mode, "MOST_ROUNDS", 1)
    room.do(TEACHER, "start")
    room.do(TEACHER, "end_round")
    assert room.refusal(TEACHER, "start").details["reason"] == "too_many_rounds"
