import pytest

from playhall.games.hangman.game import Hangman
from playhall.games.hangman.messages import SetWord, Solve
from playhall.words.library import LANGUAGES, Library
from playhall.words.lists import WordList
from tests.games.hangman.hanging import board, hangman, press
from tests.games.wordplay.sitting import Sitting

LEVELS = ["easy", "normal", "hard"]


def play_out(sitting, level):
    """Whether the bot found the word. A refusal of any move would fail the test."""
    while not sitting.over:
        move = sitting.think("ann", level)
        assert move.turn == board(sitting)["turn"]
        sitting.play("ann", move)
    return bool(sitting.game.outcome().winners)


def test_better_bots_find_more_words():
    wins = {}
    for level in LEVELS:
        sitting = Sitting(Hangman, order="listed")
        wins[level] = sum(play_out(sitting.deal(), level) for _ in range(25))
    assert wins["easy"] < min(wins["normal"], wins["hard"])
    assert wins["hard"] >= 20


@pytest.mark.parametrize("language", LANGUAGES)
def test_bots_play_in_every_language(language):
    sitting = Sitting(Hangman, language=language, turns=True)
    assert sum(play_out(sitting.deal(), "hard") for _ in range(5)) >= 3


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("word", ["кошка", "jack-o'-lantern", "größe", "zzxqj"])
def test_a_bot_plays_to_the_end_on_a_word_that_it_cannot_know(level, word):
    sitting = hangman(word)
    assert play_out(sitting, level) or board(sitting)["tries"] == 0


def test_the_hard_bot_says_the_word_only_when_it_can_be_sure():
    library = Library(WordList(["noon", "night"]))
    sure = Sitting(Hangman, library=library, order="listed").deal()
    assert sure.think("ann", "hard") == Solve(word="NOON", turn=0)
    assert not isinstance(hangman("moon", library=library).think("ann", "hard"), Solve)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_sets_a_word_of_the_language_and_then_watches(level):
    sitting = hangman("secret", ["ann", "bob"], setter=True, language="fi")
    assert sitting.game.bot_pause("ann", level, playing=True)
    assert sitting.game.bot_pause("bob", level, playing=True) is None
    assert sitting.think("bob", level) is None
    move = sitting.think("ann", level)
    assert isinstance(move, SetWord)
    assert move.word in sitting.library.pack("fi").answers
    sitting.play("ann", move)
    assert sitting.game.bot_pause("ann", level, playing=True) is None
    assert sitting.think("ann", level) is None


def test_a_bot_waits_for_its_turn():
    sitting = hangman("noon", ["ann", "bob"], turns=True)
    assert sitting.game.bot_pause("bob", "hard", playing=True) is None
    assert sitting.think("bob", "hard") is None
    press(sitting, "x")
    assert sitting.game.bot_pause("bob", "hard", playing=True) < 5_000


def test_where_anyone_may_move_a_bot_lets_people_go_first():
    game = hangman("noon").game
    assert min(game.bot_pause("ann", level, playing=True) for level in LEVELS) > 4_000
    assert game.bot_pause("ann", "hard", playing=False) is None
