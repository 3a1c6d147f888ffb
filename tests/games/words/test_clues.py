"""A word's meaning as a clue."""

import pytest

from playhall.game.words.clues import masked_clue
from playhall.words.languages import rules_of
from tests.room.driver import RoomDriver

CRANE = [{"word": "crane", "clue": "A tall bird"}]


@pytest.mark.parametrize(
    ("meaning", "answer", "shown"),
    [
        ("A Cat; cats purr.", "CAT", "A ___; ___ purr."),
        ("education", "CAT", "___"),
        ("Jaatis on külm", "JÄÄTIS", "___ on külm"),
        ("Ice-cream, or icecream", "ICE CREAM", "___, or ___"),
        ("<b>A pet</b>", "CAT", "<b>A pet</b>"),
        ("le cœur pompe le sang", "COEUR", "le ___ pompe le sang"),
        ("Le Cœur, les coeurs", "CŒUR", "Le ___, les ___"),
        ("die Straße, die STRASSE", "STRASSE", "die ___, die ___"),
    ],
)
def test_a_clue_does_not_hold_its_answer(meaning, answer, shown):
    assert masked_clue(meaning, answer, rules_of("fr")) == shown


def playing(game, *names, **settings):
    room = RoomDriver(game, *names, **{"words": CRANE, "countdown": 0} | settings)
    room.do("p1", "start")
    return room


def knows(room, viewer):
    return "tall bird" in str([room.heard(viewer), room.view(viewer)])


@pytest.mark.parametrize("game", ["wordle", "hangman"])
@pytest.mark.parametrize("clues", ["off", "start", "late"])
def test_a_clue_is_a_secret_until_its_time_and_the_meaning_comes_at_the_end(game, clues):
    room = playing(game, "Aino", clues=clues)
    assert knows(room, "p1") == knows(room, None) == (clues == "start")
    room.do("p1", "end_round")
    assert room.heard(kind="round_ended")[0]["meaning"] == "A tall bird"


def test_a_late_clue_is_for_whoever_has_guessed_three_times():
    room = playing("wordle", "Aino", "Bo", clues="late", dictionary=False)
    for word in ("aaaaa", "bbbbb", "ccccc"):
        assert not knows(room, "p1")
        room.do("p1", "guess", word=word)
    room.restart()
    assert room.view("p1")["board"]["clue"] == "A tall bird"
    assert not knows(room, "p2")
    assert not knows(room, None)


def test_a_late_clue_comes_to_all_after_two_misses():
    room = playing("hangman", "Aino", clues="late")
    for letter in "xcy":
        assert not knows(room, None)
        room.do("p1", "letter", letter=letter)
    assert room.heard(kind="missed")[-1]["clue"] == room.view()["board"]["clue"] == "A tall bird"


def test_meanings_come_along_in_a_switch_and_a_setters_word_has_none():
    room = playing("wordle", "Aino", "Bo", clues="start")
    room.do("p1", "end_round")
    room.do("p1", "configure", game="hangman")
    room.restart()
    room.do("p1", "start")
    assert room.view()["board"]["clue"] == "A tall bird"
    room.do("p1", "end_round")
    room.do("p1", "configure", settings={"setter": True})
    room.do("p1", "start")
    room.do("p1", "set_word", word="sauna")
    assert "clue" not in room.view()["board"]


@pytest.mark.parametrize("game", ["wordle", "hangman"])
@pytest.mark.parametrize("word", ["cœur", "coeur"])
def test_a_clue_is_masked_by_the_rules_that_deal_the_word(game, word):
    words = [{"word": word, "clue": "le cœur pompe le sang"}]
    room = playing(game, "Aino", words=words, language="fr", clues="start")
    assert room.view()["board"]["clue"] == "le ___ pompe le sang"
