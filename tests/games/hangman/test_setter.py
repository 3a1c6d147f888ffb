import pytest

from playhall.game import Outcome
from playhall.games.hangman.messages import SetWord
from tests.games.hangman.hanging import TRIO, board, drawn, hangman, press


def with_setter(word=None, players=TRIO, **settings):
    driver = hangman("dealt", players, setter=True, **settings)
    if word:
        driver.play("ann", SetWord(word=word))
    return driver


def test_a_setter_needs_somebody_to_guess():
    assert with_setter().game.settings.fewest_players == 2
    assert hangman("noon").game.settings.fewest_players == 1


def test_the_round_waits_for_the_word():
    driver = with_setter()
    assert [board(driver)[name] for name in ("pattern", "setter", "until")] == [[], "ann", 60_000]
    assert not driver.over
    with driver.refused("wrong_phase"):
        press(driver, "a", by="bob")


def test_the_word_is_for_the_setter_alone():
    driver = with_setter()
    [word_set] = driver.game.play("ann", SetWord(word="o'er"), driver.context)
    assert word_set.private() == {"ann": {"word": "O'ER"}}
    assert set(word_set.public()) == {"type", "player", "pattern", "remaining", "keys"}
    driver.game.apply(word_set)
    assert (drawn(driver), board(driver)["until"]) == ("_'__", None)
    assert [driver.game.board(who).get("word") for who in ("ann", "bob", None)] == [
        "O'ER",
        None,
        None,
    ]
    assert list(driver.game.insiders()) == ["ann"]


def test_only_the_setter_sets_and_only_once_and_never_guesses():
    driver = with_setter()
    with driver.refused("not_allowed"):
        driver.play("bob", SetWord(word="noon"))
    driver.play("ann", SetWord(word="noon"))
    with driver.refused("wrong_phase"):
        driver.play("ann", SetWord(word="moon"))
    with driver.refused("not_allowed"):
        press(driver, "n")


@pytest.mark.parametrize(("word", "code"), [("a", "incomplete_word"), ("r2d2", "not_a_letter")])
def test_the_setter_must_give_a_word(word, code):
    driver = with_setter()
    with driver.refused(code):
        driver.play("ann", SetWord(word=word))


def test_the_keys_change_only_if_they_cannot_open_the_word():
    assert board(with_setter("jäätis"))["keys"] == board(with_setter())["keys"]
    assert {key for row in board(with_setter("кот"))["keys"] for key in row} > set("КОТ")


def test_the_setter_scores_each_miss_and_wins_if_the_word_holds_out():
    driver = with_setter("noon")
    press(driver, "oabcde", by="bob")
    assert driver.scores == Outcome(["ann"], {"ann": 10, "bob": 2, "cy": 0}, "NOON")


def test_the_guessers_win_without_the_setter():
    driver = with_setter("noon")
    press(driver, "xno", by="bob")
    assert driver.scores == Outcome(["bob", "cy"], {"ann": 1, "bob": 7, "cy": 3}, "NOON")


def test_a_slow_setter_is_dealt_a_word_and_guesses_with_the_rest():
    driver = with_setter()
    assert driver.wait(59_999) == []
    [word_set] = driver.wait(1)
    assert (word_set["player"], board(driver)["setter"]) == (None, None)
    assert "word" not in driver.game.board("ann")
    press(driver, "dealt")
    assert driver.game.outcome().winners == TRIO


def test_a_word_is_dealt_at_once_if_the_setter_leaves_without_giving_one():
    driver = with_setter(turns=True)
    driver.leave("ann")
    told = [(event["type"], event["player"]) for event in driver.wait()]
    assert told == [("word_set", None), ("turn_changed", "bob")]


def test_the_round_is_over_when_the_guessers_have_left():
    driver = with_setter(players=["ann", "bob"])
    driver.leave("bob")
    assert driver.over
    assert driver.scores == Outcome([], {"ann": 0, "bob": 0}, None)


def test_the_turns_go_round_the_setter():
    driver = with_setter("noon", turns=True)
    press(driver, "a", by="bob")
    assert press(driver, "b", by="cy")[1]["player"] == "bob"


def test_everyone_sets_in_turn_as_players_come_and_go():
    driver = with_setter()
    assert board(driver.deal())["setter"] == "bob"
    driver.leave("bob")
    assert board(driver.deal())["setter"] == "cy"
    driver.players["di"] = "Di"
    driver.restart()
    assert [board(driver.deal())["setter"] for _ in range(3)] == ["di", "ann", "cy"]
