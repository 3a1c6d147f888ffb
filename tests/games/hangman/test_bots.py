import pytest

from playhall.games.hangman.game import Hangman
from playhall.games.hangman.messages import SetWord, Solve
from playhall.words.languages import LANGUAGES
from playhall.words.library import Library
from playhall.words.lists import WordList
from tests.games.hangman.hanging import board, hangman, press
from tests.games.words.driver import GameDriver

LEVELS = ["easy", "normal", "hard"]


def play_out(driver, level):
    """Whether the bot found the word. A refusal of any move would fail the test."""
    while not driver.over:
        move = driver.think("ann", level)
        assert move.turn == board(driver)["turn"]
        driver.play("ann", move)
    return bool(driver.game.outcome().winners)


@pytest.mark.slow
def test_better_bots_find_more_words():
    wins = {}
    for level in LEVELS:
        driver = GameDriver(Hangman, order="listed")
        wins[level] = sum(play_out(driver.deal(), level) for _ in range(25))
    assert wins["easy"] < min(wins["normal"], wins["hard"])
    assert wins["hard"] >= 20


@pytest.mark.parametrize("language", LANGUAGES)
def test_bots_play_in_every_language(language):
    driver = GameDriver(Hangman, language=language, turns=True)
    assert sum(play_out(driver.deal(), "hard") for _ in range(5)) >= 3


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("word", ["кошка", "jack-o'-lantern", "größe", "zzxqj"])
def test_a_bot_plays_to_the_end_on_a_word_that_it_cannot_know(level, word):
    driver = hangman(word)
    assert play_out(driver, level) or board(driver)["tries"] == 0


def test_the_hard_bot_says_the_word_only_when_it_can_be_sure():
    library = Library(WordList(["noon", "night"]))
    sure = GameDriver(Hangman, library=library, order="listed").deal()
    assert sure.think("ann", "hard") == Solve(word="NOON", turn=0)
    assert not isinstance(hangman("moon", library=library).think("ann", "hard"), Solve)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_sets_a_word_of_the_language_and_then_watches(level):
    driver = hangman("secret", ["ann", "bob"], setter=True, language="fi")
    assert driver.game.bot_pause("ann", level, playing=True)
    assert driver.game.bot_pause("bob", level, playing=True) is None
    assert driver.think("bob", level) is None
    move = driver.think("ann", level)
    assert isinstance(move, SetWord)
    assert move.word in driver.library.pack("fi").answers
    driver.play("ann", move)
    assert driver.game.bot_pause("ann", level, playing=True) is None
    assert driver.think("ann", level) is None


def test_a_bot_waits_for_its_turn():
    driver = hangman("noon", ["ann", "bob"], turns=True)
    assert driver.game.bot_pause("bob", "hard", playing=True) is None
    assert driver.think("bob", "hard") is None
    press(driver, "x")
    assert driver.game.bot_pause("bob", "hard", playing=True) < 5_000


def test_where_anyone_may_move_a_bot_lets_people_go_first():
    game = hangman("noon").game
    assert min(game.bot_pause("ann", level, playing=True) for level in LEVELS) > 4_000
    assert game.bot_pause("ann", "hard", playing=False) is None
