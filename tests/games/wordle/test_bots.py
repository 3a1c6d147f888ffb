from collections import Counter
from itertools import product

import pytest

from playhall.game.words import colours
from playhall.games.wordle.bot.splitting import Splitter, guesses_for
from playhall.games.wordle.game import Wordle
from playhall.words.languages import LANGUAGES
from playhall.words.library import Library
from playhall.words.lists import WordList
from tests.games.wordle.racing import guess, race
from tests.games.words.driver import GameDriver

LEVELS = ["easy", "normal", "hard"]
COLOURINGS = ["counted", "anywhere"]
RHYMES = ["batch", "catch", "hatch", "latch", "match", "patch", "watch", "blimp", "whelp"]


def play_out(driver, level):
    """How many guesses the bot made. A refusal of any would fail the test."""
    rows = 0
    while not driver.over:
        move = driver.think("ann", level)
        assert move.row == rows
        driver.play("ann", move)
        rows += 1
    return rows


@pytest.mark.parametrize("colouring", COLOURINGS)
def test_questions_split_words_just_as_colours_do(colouring):
    words = ["".join(word) for word in product("ABC", repeat=4)]
    splitter = Splitter(colouring)
    for word in words[::2]:
        splitter.add(word)
    for word in words:
        groups = Counter(colours(answer, word, colouring) for answer in words[::2])
        expected = sum(map(guesses_for, groups.values())) - (word in words[::2])
        assert splitter.cost(word) == pytest.approx(expected)


@pytest.mark.slow
def test_better_bots_need_fewer_guesses():
    totals = {}
    for level in LEVELS:
        driver = GameDriver(Wordle, order="listed")
        totals[level] = sum(play_out(driver.deal(), level) for _ in range(60))
    assert totals["hard"] < min(totals["normal"], totals["easy"])
    assert totals["hard"] / 60 < 3.8


def test_the_hard_bot_does_not_try_rhymes_one_by_one():
    driver = GameDriver(Wordle, library=Library(WordList(RHYMES)))
    for _ in range(3 * len(RHYMES)):
        assert play_out(driver.deal(), "hard") <= 5
        assert driver.game.outcome().winners == ["ann"]


def test_the_hard_bots_opener_cannot_be_foretold():
    driver = GameDriver(Wordle).deal()
    assert len({driver.think("ann", "hard").word for _ in range(40)}) > 5


def test_a_dropped_thought_does_not_spoil_anothers_search():
    driver = GameDriver(Wordle, length=3).deal()
    thought = driver.thought("ann", "hard")
    next(thought)
    thought.close()
    assert driver.think("ann", "hard").word in driver.library.pack("en").answers


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("colouring", COLOURINGS)
def test_bots_obey_hard_mode(level, colouring):
    driver = GameDriver(Wordle, hard=True, colouring=colouring, length=4)
    for _ in range(8):
        assert play_out(driver.deal(), level) == 6 or driver.game.outcome().winners


@pytest.mark.parametrize("language", LANGUAGES)
def test_bots_solve_words_of_any_language_and_length(language):
    driver = GameDriver(Wordle, language=language, length=None)
    play_out(driver.deal(), "hard")
    assert driver.game.outcome().winners == ["ann"]


@pytest.mark.parametrize("answer", ["crane", "crate", "craze", "match", "watch"])
def test_a_bot_finds_a_hosts_word_that_only_the_dictionary_has(answer):
    driver = race(answer, dictionary=True, library=Library(WordList(["those"])))
    play_out(driver, "hard")
    assert driver.game.outcome().winners == ["ann"]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("answer", ["zzxqj", "кошка"])
def test_a_bot_uses_up_its_rows_on_a_word_that_it_cannot_know(level, answer):
    assert play_out(race(answer, dictionary=True), level) == 6


@pytest.mark.parametrize("colouring", COLOURINGS)
@pytest.mark.parametrize("answer", ["кошка", "abcdefghijabcdefghijabcd", "aq\u0303a"])
def test_without_a_dictionary_a_bot_makes_up_guesses_that_use_its_hints(colouring, answer):
    driver = race(answer, hard=True, colouring=colouring)
    play_out(driver, "normal")
    last = driver.game.board(None)["rows"]["ann"][-1]
    assert set(last["colours"]) != {"grey"}


def test_a_bot_gives_up_when_no_word_that_it_knows_is_allowed():
    driver = race("zzxqj", hard=True, dictionary=True)
    driver.configure(words=["zzxqj", "zzxqk"], order="listed")
    guess(driver.deal(), "zzxqk")
    driver.play("ann", driver.think("ann", "hard"))
    assert driver.over
    assert driver.game.board(None)["gave_up"] == ["ann"]


def test_a_bot_takes_its_time_and_rests_once_it_has_finished():
    driver = race("act", ["ann", "bob"])
    pauses = [driver.game.bot_pause("ann", level, playing=True) for level in LEVELS]
    assert 9_000 >= pauses[0] > pauses[1] > pauses[2] >= 4_000
    assert driver.game.bot_pause("ann", "hard", playing=False) is None
    guess(driver, "act")
    assert driver.game.bot_pause("ann", "hard", playing=True) is None
    assert driver.think("ann", "hard") is None
