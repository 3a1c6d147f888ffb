import pytest

from playhall.games.game import Outcome
from playhall.games.hangman.messages import SetWord
from tests.games.hangman.hanging import TRIO, board, drawn, hangman, press


def with_setter(word=None, players=TRIO, **settings):
    sitting = hangman("dealt", players, setter=True, **settings)
    if word:
        sitting.play("ann", SetWord(word=word))
    return sitting


def test_a_setter_needs_somebody_to_guess():
    assert with_setter().game.fewest_players == 2
    assert hangman("noon").game.fewest_players == 1


def test_the_round_waits_for_the_word():
    sitting = with_setter()
    assert [board(sitting)[name] for name in ("pattern", "setter", "until")] == [[], "ann", 60_000]
    assert not sitting.over
    with sitting.refused("wrong_phase"):
        press(sitting, "a", by="bob")


def test_the_word_is_for_the_setter_alone():
    sitting = with_setter()
    [word_set] = sitting.game.play("ann", SetWord(word="o'er"), sitting.table)
    assert word_set.private() == {"ann": {"word": "O'ER"}}
    assert set(word_set.public()) == {"type", "player", "pattern", "remaining", "keys"}
    sitting.game.apply(word_set)
    assert (drawn(sitting), board(sitting)["until"]) == ("_'__", None)
    assert [sitting.game.board(who).get("word") for who in ("ann", "bob", None)] == [
        "O'ER",
        None,
        None,
    ]
    assert list(sitting.game.insiders()) == ["ann"]


def test_only_the_setter_sets_and_only_once_and_never_guesses():
    sitting = with_setter()
    with sitting.refused("not_allowed"):
        sitting.play("bob", SetWord(word="noon"))
    sitting.play("ann", SetWord(word="noon"))
    with sitting.refused("wrong_phase"):
        sitting.play("ann", SetWord(word="moon"))
    with sitting.refused("not_allowed"):
        press(sitting, "n")


@pytest.mark.parametrize(("word", "code"), [("a", "incomplete_word"), ("r2d2", "not_a_letter")])
def test_the_setter_must_give_a_word(word, code):
    sitting = with_setter()
    with sitting.refused(code):
        sitting.play("ann", SetWord(word=word))


def test_the_keys_change_only_if_they_cannot_open_the_word():
    assert board(with_setter("jäätis"))["keys"] == board(with_setter())["keys"]
    assert {key for row in board(with_setter("кот"))["keys"] for key in row} > set("КОТ")


def test_the_setter_scores_each_miss_and_wins_if_the_word_holds_out():
    sitting = with_setter("noon")
    press(sitting, "oabcde", by="bob")
    assert sitting.game.outcome() == Outcome(["ann"], {"ann": 10, "bob": 2, "cy": 0}, "NOON")


def test_the_guessers_win_without_the_setter():
    sitting = with_setter("noon")
    press(sitting, "xno", by="bob")
    assert sitting.game.outcome() == Outcome(["bob", "cy"], {"ann": 1, "bob": 7, "cy": 3}, "NOON")


def test_a_slow_setter_is_dealt_a_word_and_guesses_with_the_rest():
    sitting = with_setter()
    assert sitting.wait(59_999) == []
    [word_set] = sitting.wait(1)
    assert (word_set["player"], board(sitting)["setter"]) == (None, None)
    assert "word" not in sitting.game.board("ann")
    press(sitting, "dealt")
    assert sitting.game.outcome().winners == TRIO


def test_a_word_is_dealt_at_once_if_the_setter_leaves_without_giving_one():
    sitting = with_setter(turns=True)
    sitting.leave("ann")
    told = [(event["type"], event["player"]) for event in sitting.wait()]
    assert told == [("word_set", None), ("turn_changed", "bob")]


def test_the_round_is_over_when_the_guessers_have_left():
    sitting = with_setter(players=["ann", "bob"])
    sitting.leave("bob")
    assert sitting.over
    assert sitting.game.outcome() == Outcome([], {"ann": 0, "bob": 0}, None)


def test_the_turns_go_round_the_setter():
    sitting = with_setter("noon", turns=True)
    press(sitting, "a", by="bob")
    assert press(sitting, "b", by="cy")[1]["player"] == "bob"


def test_everyone_sets_in_turn_as_players_come_and_go():
    sitting = with_setter()
    assert board(sitting.deal())["setter"] == "bob"
    sitting.leave("bob")
    assert board(sitting.deal())["setter"] == "cy"
    sitting.players["di"] = "Di"
    sitting.restart()
    assert [board(sitting.deal())["setter"] for _ in range(3)] == ["di", "ann", "cy"]
