from random import Random

import orjson
import pytest

from playhall.game.words import colours
from playhall.games.wordle.coach.analysis import Analyse
from playhall.games.wordle.game import Wordle
from playhall.games.wordle.messages import GiveUp
from tests.games.wordle.racing import drawn, guess, race
from tests.games.words.driver import LIBRARY, GameDriver
from tests.support.work import finish


def ask(driver, viewer="ann", player=None):
    question = Analyse(player=player)
    return driver.game.answer(viewer, question, driver.context, playing=not driver.over)


def coached(answer, *words, **settings):
    driver = race(answer, **settings)
    guess(driver, *words)
    if not driver.over:
        driver.play("ann", GiveUp())
    return finish(ask(driver))


def column(reply, name):
    return [step.get(name) for step in reply["analysis"]]


def fitting(words, answer, guesses, colouring):
    for word in guesses:
        row = colours(answer, word, colouring)
        words = [each for each in words if colours(each, word, colouring) == row]
        yield words


@pytest.mark.parametrize(
    ("language", "length", "colouring"),
    [("en", 5, "counted"), ("en", 7, "anywhere"), ("fi", 5, "anywhere"), ("et", 4, "counted")],
)
def test_the_counts_and_names_are_those_of_the_answers_that_fit(language, length, colouring):
    words = LIBRARY.pack(language).answers.select(plain=True, length=length)
    dice = Random(length)
    for _ in range(5):
        *wrong, answer = dice.sample(words, 4)
        reply = coached(answer, *wrong, answer, language=language, colouring=colouring)
        left = list(fitting(words, answer, [*wrong, answer], colouring))
        assert reply["among"] == "answers"
        assert column(reply, "word") == [*wrong, answer]
        assert column(reply, "after") == list(map(len, left))
        assert column(reply, "before") == list(map(len, [words, *left[:-1]]))
        named = [sorted(each) if len(each) <= 8 else None for each in left[:-1]]
        assert column(reply, "left") == [*named, None]
        path = [step["word"] for step in reply["bot"]]
        assert path[-1] == answer
        counts = [len(each) for each in fitting(words, answer, path, colouring)]
        assert [step["after"] for step in reply["bot"]] == counts


@pytest.mark.parametrize("hard", [False, True])
def test_the_hard_bot_itself_always_plays_the_best_word(hard):
    driver = GameDriver(Wordle, hard=hard)
    for _ in range(8):
        driver.deal()
        while not driver.over:
            driver.play("ann", driver.think("ann", "hard"))
        reply = finish(ask(driver))
        assert column(reply, "best") == column(reply, "word")
        assert set(column(reply, "skill")) == {"best"}


def test_in_hard_mode_the_advice_keeps_to_the_hints():
    free, bound = (coached("light", "night", "light", hard=hard) for hard in (False, True))
    assert not column(free, "best")[1].endswith("IGHT")
    assert column(bound, "best")[1].endswith("IGHT")


def test_skill_is_the_same_whatever_the_answer_and_luck_is_not():
    def verdict(answer, word):
        (step,) = coached(answer, word)["analysis"]
        return step["skill"], step["luck"]

    assert verdict("least", "slate") == ("best", "lucky")
    assert verdict("mummy", "slate") == ("best", "unlucky")
    assert verdict("fuzzy", "fuzzy") == ("weak", "lucky")
    assert verdict("least", "fuzzy")[0] == "weak"


def test_a_toss_between_two_words_is_luck_alone():
    opening = ["crane", "sight", "fight", "tight"]
    hit, miss = coached("light", *opening, "light"), coached("might", *opening, "light", "might")
    assert column(hit, "before")[4] == 2
    assert column(hit, "skill")[4:] + column(miss, "skill")[4:] == ["best"] * 3
    assert column(hit, "luck")[4:] + column(miss, "luck")[4:] == ["lucky", "unlucky", "even"]


def test_a_word_that_the_colours_have_ruled_out_is_marked():
    reply = coached("shake", "crane", "crane", "shake")
    assert column(reply, "fits") == [True, False, True]
    assert column(reply, "skill")[1] == "weak"
    assert column(reply, "after")[1] == column(reply, "before")[1]


def test_the_last_row_is_worth_only_a_try_at_the_answer():
    opening = ["night"] * 5
    assert column(coached("light", *opening, "might"), "skill")[-1] == "best"
    assert column(coached("light", *opening, "films"), "skill")[-1] == "weak"


@pytest.mark.parametrize("answer", ["shake", "shawm", "shaqe"])
def test_the_rest_of_a_hosts_list_changes_nothing(answer):
    replies = []
    for others in ([], ["shaze", "shaje", "shave", "qqqqq"]):
        driver = GameDriver(Wordle, words=[answer, *others], order="listed", dictionary=False)
        guess(driver.deal(), "crane", "shade", answer)
        replies.append(finish(ask(driver)))
    assert replies[0] == replies[1]


def test_a_word_that_is_not_an_answer_is_counted_in_the_dictionary():
    dictionary = list(LIBRARY.pack("en").guesses(5))
    reply = coached("shawm", "fuzzy", "crane", "shaft", "shawm")
    left = list(fitting(dictionary, "SHAWM", column(reply, "word"), "counted"))
    assert reply["among"] == "dictionary"
    assert column(reply, "before") == list(map(len, [dictionary, *left[:-1]]))
    reply = coached("shawm", "shawl")
    assert reply["analysis"][0]["after"] > 1
    assert column(reply, "left") == [["SHAWM"]]  # The dictionary's others are not named.


@pytest.mark.parametrize("answer", ["qwxzj", "кошка", "q\u0301wert", "x" * 24])
def test_a_word_that_no_list_has_is_counted_once_and_the_bot_runs_out(answer):
    length = 24 if len(answer) == 24 else 5
    reply = coached(answer, "z" * length, answer)
    assert reply["among"] == "unknown"
    assert reply["analysis"][0]["before"] == len(LIBRARY.pack("en").guesses(length)) + 1
    assert column(reply, "after")[-1] == 1
    assert all(set(step["colours"]) != {"green"} for step in reply["bot"])


def test_in_a_round_only_a_finished_player_may_ask_and_only_about_words_in_sight():
    driver = race("shake", ("ann", "bob", "cyd"))
    guess(driver, "crane", "shake")
    guess(driver, "slate", by="bob")
    driver.leave("cyd")
    for viewer in ("bob", "cyd", None):
        with driver.refused("not_allowed", reason="unfinished"):
            ask(driver, viewer, "ann")
    with driver.refused("not_allowed", reason="hidden"):
        ask(driver, "ann", "bob")
    with driver.refused("not_allowed", reason="absent"):
        ask(driver, "ann", "dan")
    assert finish(ask(driver))["bot"][-1]["word"] == "SHAKE"

    driver.play("bob", GiveUp())
    assert column(finish(ask(driver, None, "bob")), "word") == ["SLATE"]
    with driver.refused("bad_message"):
        ask(driver, None)


def test_whoever_has_lost_learns_no_more_than_their_colours_until_the_round_ends():
    replies = []
    for answer in ("light", "might"):
        driver = race(answer, ("ann", "bob"))
        guess(driver, "crane", "sight", "fight", "tight", "wight", "bight")
        replies.append(finish(ask(driver)))
    assert replies[0] == replies[1]
    assert column(replies[0], "after")[-1] == 2
    assert not any(word in orjson.dumps(replies[0]) for word in (b"LIGHT", b"MIGHT"))
    driver.play("bob", GiveUp())
    assert column(finish(ask(driver)), "left")[-1] == ["LIGHT", "MIGHT"]


def test_a_round_is_judged_by_its_own_settings_after_they_have_changed():
    driver = race("those", colouring="anywhere")
    assert drawn(guess(driver, "geese")[0]["colours"]) == "-OOGG"
    guess(driver, "those")
    before = finish(ask(driver))
    driver.configure(language="fi", colouring="counted", words=None)
    driver.configure(hard=True)
    driver.restart()
    assert finish(ask(driver)) == before
    guess(driver.deal(), driver.game.race.answer)
    finnish = LIBRARY.pack("fi").answers.select(plain=True, length=5)
    assert column(finish(ask(driver)), "before") == [len(finnish)]


def test_the_work_is_not_disturbed_by_the_next_round():
    driver = race("shake")
    with driver.refused("wrong_phase"):
        Wordle().answer("ann", Analyse(), driver.context, playing=False)
    guess(driver, "crane", "shake")
    expected, work = finish(ask(driver)), ask(driver)
    guess(driver.deal(), "slate")
    assert finish(work) == expected
