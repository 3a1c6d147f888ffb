import pytest

from playhall.game import Outcome, Refusal
from playhall.games.hangman.game import Hangman
from playhall.games.hangman.messages import Letter, Solve
from playhall.words.library import Library
from playhall.words.lists import WordList
from tests.games.hangman.hanging import TRIO, board, drawn, hangman, press
from tests.games.words.driver import GameDriver


def test_a_right_letter_opens_all_its_places_for_nothing():
    assert press(hangman("noon"), "o") == [
        {
            "type": "revealed",
            "player": "ann",
            "letter": "O",
            "pattern": [None, "O", "O", None],
            "remaining": 2,
            "tries": 5,
        }
    ]


def test_the_fifth_miss_loses_for_all():
    driver = hangman("noon", TRIO)
    press(driver, "abcd")
    assert not driver.over
    missed = {"type": "missed", "player": "bob", "letter": "E", "tries": 0}
    assert press(driver, "e", by="bob") == [missed]
    assert driver.over
    assert driver.scores == Outcome([], dict.fromkeys(TRIO, 0), "NOON")


@pytest.mark.parametrize("tries", [1, 12])
def test_the_tries_can_be_set(tries):
    driver = hangman("crane", tries=tries)
    for letter in "bdfghijklmop"[:tries]:
        assert not driver.over
        press(driver, letter)
    assert driver.over


def test_the_last_letter_wins_for_all_and_each_scores_the_places_they_opened():
    driver = hangman("banana", TRIO)
    press(driver, "ax")
    press(driver, "bn", by="bob")
    assert driver.over
    assert driver.scores == Outcome(TRIO, {"ann": 6, "bob": 6, "cy": 3}, "BANANA")


@pytest.mark.parametrize("letter", ["a", "Ä", "a\u0308", "å"])
def test_marks_are_ignored_but_shown(letter):
    driver = hangman("jäätis")
    assert press(driver, [letter])[0]["letter"] == "A"
    assert drawn(driver) == "_ÄÄ___"


@pytest.mark.parametrize(("first", "again", "letter"), [("a", "ä", "A"), ("ž", "Z", "Z")])
def test_a_letter_that_was_tried_costs_nothing(first, again, letter):
    driver = hangman("jäätis", TRIO)
    press(driver, first)
    with driver.refused("already_tried", letter=letter):
        press(driver, again, by="bob")


@pytest.mark.parametrize("text", ["", "7", "-", " ", "ab", "\u0308", "🙂"])
def test_what_is_not_one_letter_costs_nothing(text):
    driver = hangman("t-shirt")
    with driver.refused("not_a_letter"):
        driver.play("ann", Letter(letter=text))


def test_hyphens_spaces_and_apostrophes_are_shown_from_the_start():
    driver = hangman("jack-o'-lantern pie")
    assert drawn(driver) == "____-_'-_______ ___"
    assert board(driver)["remaining"] == 15


@pytest.mark.parametrize("word", ["crème-brûlée", "CREME BRULEE", " cremebrulee "])
def test_the_whole_word_needs_only_its_letters(word):
    driver = hangman("crème-brûlée", TRIO)
    press(driver, "e")
    [revealed] = driver.play("bob", Solve(word=word))
    assert (revealed["word"], revealed["remaining"]) == ("CRÈME-BRÛLÉE", 0)
    assert driver.game.outcome().points == {"ann": 4 + 3, "bob": 7 + 3, "cy": 3}


def test_a_wrong_word_costs_one_try_and_only_once():
    driver = hangman("noon")
    missed = {"type": "missed", "player": "ann", "word": "NIGHT", "tries": 4}
    assert driver.play("ann", Solve(word="night")) == [missed]
    with driver.refused("already_tried", word="NÍGHT"):
        driver.play("ann", Solve(word="níght"))


@pytest.mark.parametrize(
    ("word", "code"),
    [
        ("", "incomplete_word"),
        ("n", "incomplete_word"),
        ("n" * 25, "incomplete_word"),
        ("n00n", "not_a_letter"),
    ],
)
def test_what_could_be_no_word_costs_nothing(word, code):
    driver = hangman("noon")
    with driver.refused(code):
        driver.play("ann", Solve(word=word))


def test_the_board_tells_who_played_what_and_the_word_only_at_the_end():
    driver = hangman("noon", TRIO)
    press(driver, "ox")
    driver.play("bob", Solve(word="moon"))
    driver.restart()
    assert driver.game.board("ann") | {"keys": []} == {
        "pattern": [None, "O", "O", None],
        "remaining": 2,
        "tries": 3,
        "all_tries": 5,
        "missed": ["X", "MOON"],
        "moves": [
            {"player": "ann", "letter": "O", "hit": True},
            {"player": "ann", "letter": "X", "hit": False},
            {"player": "bob", "word": "MOON", "hit": False},
        ],
        "turn": 0,
        "player": None,
        "setter": None,
        "until": None,
        "keys": [],
    }
    assert driver.game.board(None, over=True)["word"] == "NOON"


def test_a_latecomer_shares_the_win_and_a_leaver_does_not():
    driver = hangman("noon", ["ann", "bob"])
    driver.join("cy")
    driver.leave("bob")
    press(driver, "no")
    assert driver.game.outcome().winners == ["ann", "cy"]


def test_by_default_there_is_no_hurry_and_no_short_bundled_word():
    driver = GameDriver(Hangman, order="listed")
    assert (driver.settings["countdown"], driver.deal().game.seconds_left(), driver.due) == (
        0,
        None,
        None,
    )
    assert min(map(len, driver.answers(50))) >= 5


def test_short_words_come_when_asked_for_or_from_the_servers_own_list():
    assert GameDriver(Hangman, order="listed", length=3).answers(1) == ["ACT"]
    assert GameDriver(Hangman, library=Library(WordList(["ox"]))).answers(1) == ["OX"]


@pytest.mark.parametrize(
    ("word", "move"),
    [("שלום", Letter("a")), ("שלום", Solve("akuo")), ("noon", Letter("ш")), ("사과", Letter("水"))],
)
def test_another_script_is_refused_for_nothing(word, move):
    driver = hangman(word)
    with pytest.raises(Refusal) as refusal:
        driver.play("ann", move)
    assert (refusal.value.code, refusal.value.details) == ("not_a_letter", {"reason": "script"})
    assert board(driver)["tries"] == 5


@pytest.mark.parametrize(
    ("word", "given"), [("Größe", "GRÖSSE"), ("STRASSE", "Straße"), ("물", "물")]
)
def test_a_whole_word_is_right_however_it_is_rightly_written(word, given):
    driver = hangman(word)
    driver.play("ann", Solve(given))
    assert driver.over
    assert board(driver)["tries"] == 5
