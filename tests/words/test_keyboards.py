import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playhall.words.alphabets import ALPHABETS
from playhall.words.keyboards import keyboard
from playhall.words.languages import LANGUAGES, rules_of
from playhall.words.letters import is_letter, normalise, tiles
from playhall.words.lists import WordList

FOREIGN = [
    *("größe", "żółw", "niño", "cœur", "příliš", "þjóð", "İzmir", "người", "ẹ\u0301kọ", "ŋɔɔ"),
    *("ёжик", "їжак", "љубав", "λόγος", "բարեւ", "გამარჯობა", "שלום", "كتاب", "किताब", "สวัสดี"),
    *("ありがとう", "コーヒー", "朋友", "図書館", "사랑"),
]


def drawn(language, *words):
    return ["".join(row) for row in keyboard(language, WordList(words))]


def keys(language, *words):
    return [key for row in keyboard(language, WordList(words).written(language)) for key in row]


def test_each_language_has_its_native_layout():
    assert drawn("en", "crane") == ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"]
    assert drawn("fi", "pöytä") == ["QWERTYUIOPÅ", "ASDFGHJKLÖÄ", "ZXCVBNM"]
    assert drawn("et", "žürii") == ["QWERTYUIOPÜÕ", "ASDFGHJKLÖÄ", "ZXCVBNMŠŽ"]
    assert drawn("de", "größe") == ["QWERTZUIOPÜ", "ASDFGHJKLÖÄ", "YXCVBNMß"]
    assert drawn("es", "cañón") == ["QWERTYUIOP", "ASDFGHJKLÑ", "ZXCVBNM"]
    assert drawn("fr", "élève") == ["AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"]
    assert drawn("sv", "succé") == ["QWERTYUIOPÅ", "ASDFGHJKLÖÄ", "ZXCVBNM"]


def test_hyphens_and_apostrophes_get_no_key():
    assert drawn("en", "rock 'n' roll", "x-ray") == drawn("en", "crane")


def test_a_marked_letter_brings_its_whole_group():
    assert drawn("en", "żółw")[0] == "ĄĆĘŁŃÓŚŹŻ"
    assert drawn("en", "żółw") == drawn("en", "gęś")
    assert drawn("en", "jäätis") == drawn("en", "größe")


def test_a_russian_list_gets_the_russian_layout_alone():
    assert drawn("en", "да") == ["ЙЦУКЕНГШЩЗХЪ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮЁ"]


def test_a_list_in_two_scripts_gets_both_layouts():
    assert sorted(drawn("en", "да", "yes")) == sorted(drawn("en", "да") + drawn("en", "yes"))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("word", FOREIGN)
def test_a_single_word_can_be_typed_hides_among_other_keys_and_fits_a_phone(language, word):
    rules = rules_of(language)
    rows = keyboard(language, WordList([word]))
    added = set(keys(language, word)) - set(keys(language, "crane"))
    needed = set(tiles(rules.fold(rules.normalise(word))))
    assert needed <= set(keys(language, word))
    assert not added or len(added - needed) >= 3
    assert len(rows) <= 7
    assert max(map(len, rows)) <= 12


def test_any_decoy_would_have_given_the_same_keyboard():
    shown = keys("en", "水水")
    assert len(shown) >= 12
    assert all(keys("en", decoy * 2) == shown for decoy in shown)


def test_every_key_of_every_alphabet_is_a_normalised_letter():
    for alphabet in ALPHABETS:
        assert normalise(alphabet) == alphabet
        assert all(map(is_letter, alphabet.replace(" ", "")))


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.text(st.characters(categories=["L", "M"]), min_size=2), min_size=1, max_size=5))
def test_every_letter_of_any_list_has_exactly_one_key(words):
    shown = keys("et", *words)
    assert WordList(words).folded("et").alphabet <= set(shown)
    assert len(shown) == len(set(shown))
