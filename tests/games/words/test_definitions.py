import re

import orjson
import pytest
from msgspec.structs import replace

from playhall.games.hangman.game import Hangman
from playhall.games.hangman.messages import SetWord
from playhall.words.languages import KNOWN
from playhall.words.library import Library
from playhall.words.lists import WordList
from tests.games.words.driver import LIBRARY, GameDriver
from tests.room.driver import RoomDriver

ENGLISH = LIBRARY.pack("en")
OTTER = "freshwater carnivorous mammal having webbed and clawed feet and dark brown fur"
both_games = pytest.mark.parametrize("game", ["wordle", "hangman"])


def define(word):
    return ENGLISH.define(word, ENGLISH.answers)


def ended(game, **settings):
    room = RoomDriver(game, "Ann", countdown=0, **settings)
    room.do("p1", "start")
    room.restart()
    room.do("p1", "end_round")
    return room.heard(kind="round_ended")[0]


def test_nearly_every_answer_has_a_short_and_decent_definition():
    definitions = list(filter(None, map(define, ENGLISH.answers)))
    assert len(definitions) > 0.99 * len(ENGLISH.answers)
    assert max(map(len, definitions)) <= 200
    unfit = re.compile(r'["_()]|offensive (term|name)|obscene|vulgar|street name|intercourse')
    assert list(filter(unfit.search, definitions)) == []


@pytest.mark.parametrize(
    ("word", "sense"),
    [("CRANE", "bird"), ("TIGER", "feline"), ("SPADE", "shovel"), ("CHESS", "board game")],
)
def test_the_sense_is_the_everyday_one_and_not_wordnets_first(word, sense):
    assert sense in define(word)


@both_games
@pytest.mark.parametrize("clues", ["start", "late"])
def test_a_definition_comes_at_the_end_and_is_never_a_clue(game, clues):
    room = RoomDriver(game, "Ann", "Bob", countdown=0, clues=clues)
    room.do("p1", "start")
    answer = room.state.game.outcome().answer
    if game == "wordle":
        for word in ("aahed", "abaci", "abaft"):
            room.do("p1", "guess", word=word)
    else:
        for letter in sorted(set("QXZJVKW") - set(answer))[:2]:
            room.do("p1", "letter", letter=letter)
    told = orjson.dumps([[room.view(viewer), room.heard(viewer)] for viewer in ("p1", None)])
    assert define(answer).encode() not in told
    assert b'"clue"' not in told
    room.do("p1", "end_round")
    for result in room.heard(kind="round_ended")[0], room.view()["result"]:
        assert (result["meaning"], result["credit"]) == (define(answer), "WordNet")


@both_games
def test_a_hosts_own_meaning_wins_and_a_word_without_one_is_defined(game):
    own = ended(game, words=[{"word": "otter", "clue": "saukko"}])
    assert (own["meaning"], own.get("credit")) == ("saukko", None)
    assert ended(game, words=["otter"])["meaning"] == OTTER


@both_games
def test_a_word_of_another_language_gets_no_english_definition(game):
    german = ["otter", "katze", "vogel", "pferd"]
    assert "meaning" not in ended(game, words=german, order="listed")
    assert "meaning" not in ended(game, words=["otter"], language="fi")


def test_nor_does_a_word_of_the_operators_list_in_another_language():
    pack = Library(WordList(["pain", "poisson", "oiseau", "voiture", "chien"])).pack("en")
    assert define("PAIN")
    assert pack.define("PAIN", pack.answers) is None


def test_another_language_defines_its_answers_and_credits_its_own_dictionary(monkeypatch, tmp_path):
    (tmp_path / "fr").mkdir()  # It has no guesses, which are optional.
    lines = "\ufeffécole\tlieu où l'on apprend\n\ncœur\torgane\n\n"
    (tmp_path / "fr/definitions.txt").write_text(lines, encoding="utf-8")
    monkeypatch.setattr("playhall.words.library.FOLDER", tmp_path)
    french = Library()

    def outcome(word):
        driver = GameDriver(Hangman, library=french, language="fr", words=[word])
        return driver.deal().game.outcome()

    assert (outcome("école").meaning, outcome("cœur").meaning) == ("lieu où l'on apprend", "organe")
    assert outcome("école").credit == "Français"
    monkeypatch.setitem(KNOWN, "fr", replace(KNOWN["fr"], credit="Littré"))
    assert outcome("école").credit == "Littré"


def test_a_setters_word_is_defined_and_the_definition_does_not_outlast_its_round():
    driver = GameDriver(Hangman, ("ann", "bob"), setter=True).deal()
    (told,) = driver.play("ann", SetWord(word="otter"))
    assert OTTER not in str([told, driver.game.board("bob")])
    assert driver.game.outcome().meaning == OTTER
    assert driver.deal().game.outcome().meaning is None
    driver.wait(driver.due)  # The setter gives none, so one is dealt.
    outcome = driver.game.outcome()
    assert outcome.meaning == define(outcome.answer)
