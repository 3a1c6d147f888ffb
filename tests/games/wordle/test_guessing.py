import pytest

from playhall.games.wordle.messages import Guess
from tests.games.wordle.racing import guess, race


def test_only_the_author_is_told_the_word():
    driver = race("act")
    [guessed] = driver.game.play("ann", Guess(word="cat"), driver.context)
    assert guessed.public() == {
        "type": "guessed",
        "player": "ann",
        "row": 0,
        "colours": ("orange", "orange", "green"),
    }
    assert guessed.private() == {"ann": {"word": "CAT"}}


@pytest.mark.parametrize(
    ("word", "code", "message"),
    [
        ("", "incomplete_word", "^Give a complete word before pressing Enter!$"),
        ("cran", "incomplete_word", "^Give a complete word before pressing Enter!$"),
        ("cranes", "incomplete_word", "only 5 letters"),
        ("a" * 100_000, "incomplete_word", "only 5 letters"),
        ("cr4ne", "not_a_letter", "letters alone"),
        ("cr ne", "not_a_letter", "letters alone"),
        ("qwert", "not_a_word", "^QWERT is not in the word list.$"),
    ],
    ids=lambda text: text[:12],
)
def test_a_bad_guess_costs_nothing(word, code, message):
    driver = race("those", dictionary=True)
    with driver.refused(code, message):
        guess(driver, word)


def test_the_dictionary_refuses_a_players_own_repeat():
    driver = race("those", ["ann", "bob"], dictionary=True)
    guess(driver, "crane")
    with driver.refused("already_tried", word="CRANE"):
        guess(driver, "CRANE")
    assert guess(driver, "crane", by="bob")[0]["row"] == 0


def test_without_the_dictionary_any_letters_will_do_and_do_again():
    assert guess(race("those"), "qwert", "qwert")[0]["row"] == 1


def test_the_dictionary_takes_the_hosts_words_beside_the_languages():
    driver = race("zzzzz", dictionary=True)
    driver.configure(words=["zzzzz", "qqqqq"], order="listed")
    driver.deal().restart()
    assert guess(driver, "crane", "qqqqq", "zzzzz")[1]["solved"]


def test_a_guess_that_is_sent_twice_counts_once():
    driver = race("act")
    for move in Guess(word="cat", row=0), Guess(word="act", row=1):
        driver.play("ann", move)
        with driver.refused("stale"):
            driver.play("ann", move)


@pytest.mark.parametrize(
    ("words", "solved"), [(["act"], True), (["cat"] * 6, False), (["cat"] * 5 + ["act"], True)]
)
def test_the_answer_or_a_sixth_guess_finishes_a_player(words, solved):
    driver = race("act", ["ann", "bob"])
    finished = guess(driver, *words)[1]
    assert finished == {"type": "player_finished", "player": "ann", "solved": solved}
    with driver.refused("not_allowed"):
        guess(driver, "act")
