import shutil
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path

import pytest

from playhall.assets import bundled
from playhall.words.keyboards import keyboard
from playhall.words.languages import LANGUAGES
from playhall.words.library import Library, open_library
from playhall.words.lists import WordList
from playhall.words.reader import read_word_file
from playhall.words.reading import WordFileError

LIBRARY = Library()


@pytest.mark.parametrize(
    ("language", "total", "of_five"),
    [("en", 3000, 1200), ("fi", 2000, 400), ("et", 2000, 400)]
    + [(language, 2000, 500) for language in ("de", "es", "fr", "sv")],
)
def test_each_pack_has_enough_answers_of_3_to_12_letters(language, total, of_five):
    answers = LIBRARY.pack(language).answers
    assert len(answers.select(plain=True)) == len(answers) >= total
    assert len(answers.select(plain=True, length=5)) >= of_five
    assert {len(word) for word in answers} == set(range(3, 13))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_next_answer_does_not_follow_from_the_alphabet(language):
    words = LIBRARY.pack(language).answers.words
    assert 0.45 < sum(a < b for a, b in pairwise(words)) / len(words) < 0.55


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_answer_is_among_the_guesses_and_needs_no_extra_key(language):
    pack = LIBRARY.pack(language)
    assert all(word in pack.guesses(len(word)) for word in pack.folded)
    assert len(keyboard(language, pack.answers)) == 3


@pytest.mark.parametrize(
    ("language", "fair_guesses"),
    [
        ("en", "CRANE AAHED WORDS COLOUR COLOR ADMIN CYBER INTRO LEANT MORPH DICTIONARIES"),
        ("fi", "PÖYTÄ POTKU TALOT KOIRAN JUOKSEN AHKIO KIRJASTOSSA"),
        ("et", "JÄÄTIS MAJAS KOERA LAULAN SÕBRAGA RAAMATUD ŠOKOLAADI ARMASTUSE PITSA"),
        ("en", "OUTRO PANKO JANKY"),
        ("fi", "BAGEL DIILI FUTIS KILSA"),
        ("et", "BRÄND ÜLEÖÖ PIZZA MEEMI"),
        ("de", "GRÖßE HÄUSER GINGST HANDY ZEBRA KARTOFFELN"),
        ("es", "CAÑON NIÑOS COMIO FUIMOS ARBOL BIBLIOTECAS"),
        ("fr", "COEUR ETAIT AIMES CHEVAUX MANGIONS FRAMBOISES"),
        ("sv", "HUSET ÄPPLEN SPRANG FIKAT SMÖRGÅS JORDGUBBAR"),
    ],
)
def test_guesses_take_in_rare_words_and_inflected_forms(language, fair_guesses):
    pack = LIBRARY.pack(language)
    assert [word for word in fair_guesses.split() if not pack.accepts(word)] == []
    assert not any(map(pack.accepts, ["QWERT", "ÄÄÄÄÄ", "", "A" * 30]))
    assert len(pack.guesses(5)) > 6000


def test_names_plurals_and_rude_words_are_guesses_but_not_answers():
    pack = LIBRARY.pack("en")
    for word in ["PETER", "WORDS", "GEESE", "TRIED", "WHORE"]:
        assert pack.accepts(word)
        assert word not in pack.answers


def test_only_lengths_with_enough_answers_are_offered():
    assert LIBRARY.lengths("en") == list(range(3, 13))
    assert 12 not in LIBRARY.lengths("et")
    assert Library(WordList(["ox", "crane"])).lengths("en") == [2, 5]


def test_the_bundled_file_is_clean_and_begins_account_act():
    reading = read_word_file(bundled("words.txt"))
    assert reading.words[:2] == ("ACCOUNT", "ACT")
    assert (reading.skipped, reading.notes) == (0, {})


def test_threads_that_ask_together_get_one_pack():
    library = Library()
    with ThreadPoolExecutor(4) as pool:
        packs = list(pool.map(library.load, ["en"] * 4))
    assert all(pack is library.pack("en") for pack in packs)


def test_an_operators_list_replaces_only_the_english_answers():
    library = Library(WordList(["zzyzx", "crane"]))
    english = library.pack("en")
    assert (english.answers.words, english.bundled) == (("ZZYZX", "CRANE"), False)
    assert english.accepts("ZZYZX")
    assert english.accepts("SLATE")
    assert sorted(english.guesses(5)) == sorted([*LIBRARY.pack("en").guesses(5), "ZZYZX"])
    assert library.pack("fi").bundled


def test_the_given_file_comes_before_the_working_directorys(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "words.txt").write_text("nearby\n")
    (tmp_path / "given.txt").write_text("given\n")
    assert open_library(tmp_path / "given.txt")[0].pack("en").answers.words == ("GIVEN",)
    library, reading = open_library(None)
    assert library.pack("en").answers.words == reading.words == ("NEARBY",)


@pytest.mark.parametrize("copied", [False, True])
def test_no_words_txt_or_a_copy_of_ours_means_the_bundled_answers(tmp_path, monkeypatch, copied):
    monkeypatch.chdir(tmp_path)
    if copied:
        shutil.copy(bundled("words.txt"), tmp_path)
    library, reading = open_library(None)
    assert library.pack("en").bundled
    assert reading is None


def test_a_broken_words_txt_is_an_error_and_not_a_quiet_fallback(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "words.txt").touch()
    with pytest.raises(WordFileError, match=r"words\.txt: The list is empty"):
        open_library(None)


@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {"et"}))
def test_no_answer_is_labelled_as_excluded(language):
    labels = Path(__file__).parents[2] / f"scripts/build_words/labels/{language}-excluded.txt"
    lines = labels.read_text(encoding="utf-8").splitlines()
    excluded = WordList(word for line in lines if line[:1] != "#" for word in line.split())
    assert [word for word in LIBRARY.pack(language).answers if word in excluded] == []
