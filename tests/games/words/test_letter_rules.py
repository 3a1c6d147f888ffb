"""What counts as one letter, in both games, by the room's language and the list's script."""

import pytest

from playhall.games.hangman.game import Hangman
from playhall.games.hangman.messages import Letter, SetWord, Solve
from playhall.games.wordle.coach.analysis import Analyse
from playhall.games.wordle.game import Wordle
from playhall.games.wordle.messages import Guess
from tests.games.hangman import hanging
from tests.games.hangman.hanging import hangman, press
from tests.games.wordle.racing import drawn, guess, race
from tests.games.words.driver import GameDriver
from tests.room.driver import RoomDriver
from tests.support.work import finish


def korean(count):
    return [chr(0xAC00 + 2 * n) + chr(0xAC01 + 2 * n) for n in range(count)]


@pytest.mark.parametrize(
    ("language", "answer", "typed", "colours"),
    [
        ("fr", "école", "ecole", "GGGGG"),
        ("fr", "ecran", "écran", "GGGGG"),
        ("fr", "cœur", "coeur", "GGGGG"),
        ("fr", "coeur", "cœur", "GGGGG"),
        ("fr", "leçon", "crème", "O-O--"),
        ("es", "cañón", "cañon", "GGGGG"),
        ("es", "cañón", "canon", "GG-GG"),
        ("de", "größe", "große", "GG-GG"),
        ("de", "größe", "GRÖẞE", "GGGGG"),
        ("sv", "hålla", "hälla", "G-GGG"),
        ("en", "école", "ecole", "-GGGG"),
        ("fi", "potku", "pöytä", "G--O-"),
        ("en", "νερό", "ΝΕΡΟ", "GGGG"),
        ("en", "καΐκι", "καικι", "GGGGG"),
        ("en", "שלום", "מלוש", "OGGO"),
        ("en", "שָׁלוֹם", "שלום", "GGGG"),
        ("en", "كَتَبَ", "كتب", "GGG"),
        ("en", "KİTAP", "kitap", "GGGGG"),
        ("en", "KİTAP", "KİTAP".lower(), "GGGGG"),
        ("en", "sınır", "sinir", "G-G-G"),
        ("en", "पानी", "पनी", "-G"),
    ],
)
def test_wordle_colours_by_the_lists_letters(language, answer, typed, colours):
    driver = race(answer, language=language)
    driver.restart()
    assert drawn(guess(driver, typed)[0]["colours"]) == colours
    assert driver.over == (set(colours) == {"G"})


@pytest.mark.parametrize(
    ("language", "word", "letters", "shown", "tries"),
    [
        ("en", "לחם", "מ", "__ם", 5),
        ("en", "מים", "ם", "מ_ם", 5),
        ("en", "νερό", "ο", "___Ό", 5),
        ("en", "ılık iş", "i", "____ İ_", 5),
        ("en", "ılık iş", "ıs", "I_I_ __", 4),
        ("en", "पानी", "प", "पा_", 5),
        ("fr", "sœur aînée", "ei", "__E__ _Î_ÉE", 5),
        ("es", "cañón", "no", "___ÓN", 5),
        ("es", "canon", "ñ", "_____", 4),
        ("de", "bäcker", "aä", "_Ä____", 4),
        ("sv", "påläggsa", "a", "_______A", 5),
        ("fi", "päivää", "a", "_Ä__ÄÄ", 5),
    ],
)
def test_hangman_opens_by_the_lists_letters(language, word, letters, shown, tries):
    driver = hangman(word, language=language)
    driver.restart()
    press(driver, letters)
    assert (hanging.drawn(driver), hanging.board(driver)["tries"]) == (shown, tries)


def test_a_whole_hindi_word_needs_its_vowel_signs():
    driver = hangman("पानी")
    assert driver.play("ann", Solve(word="पान"))[0]["type"] == "missed"
    assert driver.play("ann", Solve(word="पानी"))[0]["remaining"] == 0


def test_votes_for_a_languages_own_letter_are_counted_apart():
    driver = hangman("bäcker", hanging.TRIO, language="de", vote=True)
    for player, letter in zip(hanging.TRIO, "aää", strict=True):
        driver.play(player, Letter(letter=letter))
    assert driver.wait()[0]["votes"]["letters"] == {"Ä": 2, "A": 1}


def test_a_turkish_list_keeps_both_of_its_i_and_gets_its_keyboard():
    driver = GameDriver(Wordle, words=["sınır", "sinir", "kitap"], order="listed")
    driver.configure(hard=True)
    assert driver.answers(3) == ["SINIR", "SİNİR", "KİTAP"]
    assert "".join(driver.game.board(None)["keys"][1]) == "ASDFGHJKLŞİ"


def test_the_lists_language_goes_with_it_through_a_restart_and_into_another_game():
    room = RoomDriver("wordle", "Aino", words=["sınır"])
    room.restart()
    room.do("p1", "configure", game="hangman")
    assert room.room.context().words.language(room.state.game.settings) == "tr"
    room.do("p1", "configure", settings={"words": None})
    assert room.room.context().words.language(room.state.game.settings) == "en"


def test_one_turkish_name_does_not_make_a_list_turkish():
    cities = ["İzmir", "Paris", *(f"{letter}town" for letter in "abcdefghijkl")]
    assert GameDriver(Wordle, words=cities, order="listed").answers(2) == ["İZMIR", "PARIS"]


def test_a_language_that_is_named_after_the_list_was_given_rewrites_it():
    driver = GameDriver(Wordle, words=[{"word": "cœur", "clue": "heart"}])
    driver.configure(language="fr")
    assert (driver.answers(1), driver.game.outcome().meaning) == (["COEUR"], "heart")
    driver.configure(language="en")
    assert driver.answers(1) == ["CŒUR"]


def test_accents_make_no_new_guess_and_meet_hard_mode():
    driver = race("élève", language="fr", dictionary=True, hard=True)
    guess(driver, "ecole")
    with driver.refused("already_tried"):
        driver.play("ann", Guess(word="école"))
    with driver.refused("not_a_word"):
        driver.play("ann", Guess(word="élzzé"))
    assert drawn(guess(driver, "élite")[0]["colours"]) == "GG--G"


def test_the_coach_finds_an_accented_answer_among_the_answers():
    driver = race("école", language="fr")
    guess(driver, "crème", "ecole")
    reply = finish(driver.game.answer("ann", Analyse(), driver.context, playing=False))
    assert (reply["among"], reply["analysis"][-1]["after"]) == ("answers", 1)


@pytest.mark.parametrize("language", ["en", "fi", "et"])
def test_an_ordinary_board_tells_of_no_rules(language):
    for game in Wordle, Hangman:
        assert "letters" not in GameDriver(game, language=language).deal().game.board(None)


def test_a_setters_hebrew_word_brings_its_rules_with_its_keys():
    driver = hangman("secret", ["ann", "bob"], setter=True)
    [told] = driver.play("ann", SetWord(word="לחם"))
    assert told["letters"] == hanging.board(driver)["letters"]
    assert (told["letters"]["rtl"], told["letters"]["same"]["מ"]) == (True, "ם")


@pytest.mark.parametrize(
    ("words", "device"),
    [
        (["ábčďé"], None),
        (["ábčďé", "слово"], True),
        (["学校"], True),
        *((korean(count), True) for count in (2, 100, 600)),
    ],
)
def test_the_devices_own_keyboard_is_used_for_syllables_and_past_so_many_keys(words, device):
    board = GameDriver(Wordle, words=words).deal().game.board(None)
    assert board.get("letters", {}).get("device") == device
