import pytest

from playhall.games.wordle.messages import Guess
from tests.games.wordle.racing import guess, race


def test_only_the_author_is_told_the_word():
    sitting = race("act")
    [guessed] = sitting.game.play("ann", Guess(word="cat"), sitting.table)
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
    sitting = race("those", dictionary=True)
    with sitting.refused(code, message):
        guess(sitting, word)


def test_the_dictionary_refuses_a_players_own_repeat():
    sitting = race("those", ["ann", "bob"], dictionary=True)
    guess(sitting, "crane")
    with sitting.refused("already_tried", word="CRANE"):
        guess(sitting, "CRANE")
    assert guess(sitting, "crane", by="bob")[0]["row"] == 0


def test_without_the_dictionary_any_letters_will_do_and_do_again():
    assert guess(race("those"), "qwert", "qwert")[0]["row"] == 1


def test_the_dictionary_takes_the_hosts_words_beside_the_languages():
    sitting = race("zzzzz", dictionary=True)
    sitting.configure(words=["zzzzz", "qqqqq"], order="listed")
    sitting.deal().restart()
    assert guess(sitting, "crane", "qqqqq", "zzzzz")[1]["solved"]


def test_a_guess_that_is_sent_twice_counts_once():
    sitting = race("act")
    for move in Guess(word="cat", row=0), Guess(word="act", row=1):
        sitting.play("ann", move)
        with sitting.refused("stale"):
            sitting.play("ann", move)


@pytest.mark.parametrize(
    ("words", "solved"), [(["act"], True), (["cat"] * 6, False), (["cat"] * 5 + ["act"], True)]
)
def test_the_answer_or_a_sixth_guess_finishes_a_player(words, solved):
    sitting = race("act", ["ann", "bob"])
    finished = guess(sitting, *words)[1]
    assert finished == {"type": "player_finished", "player": "ann", "solved": solved}
    with sitting.refused("not_allowed"):
        guess(sitting, "act")
