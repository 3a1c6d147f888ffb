"""Which language a list seems to be in, and leaving its articles out."""

import pytest

from playhall.cli import main
from playhall.game.words.clues import masked_clue
from playhall.words.languages import LANGUAGES, rules_of
from playhall.words.likely_languages import likely_languages
from playhall.words.reader import read_words
from playhall.words.reading import Choices


@pytest.mark.parametrize(
    ("words", "languages"),
    [
        ("Mädchen, schön, Käse, Apfel", ["de"]),
        ("der Bär, die Möwe", ["de"]),
        ("élève, fenêtre", ["fr"]),
        ("maison, chien, pomme", ["fr"]),
        ("niño, árbol", ["es"]),
        ("kissa, koira, pöytä", ["fi"]),
        ("fågel, blomma, äpple", ["sv"]),
        ("õun, jäätis", ["et"]),
        ("house, water, café, window, bread, chair, garden", ["en"]),
        ("xqzt, zzkv", list(LANGUAGES)),
        ("νερό, ήλιος", []),
        ("sınır, kitap", []),
    ],
)
def test_the_language_is_told_by_letters_and_familiar_words(words, languages):
    assert likely_languages(read_words(words.split(", "))) == languages


def test_articles_are_left_out_only_when_asked():
    entries = ["der Hund - dog", "l’école", "las casas", "sich freuen", "derb", "la", "la y"]
    assert read_words(entries).words[:3] == ("DER HUND", "L'ÉCOLE", "LAS CASAS")
    bare = read_words(entries, choices=Choices(articles=False))
    assert bare.words == ("HUND", "ÉCOLE", "CASAS", "SICH FREUEN", "DERB", "LA", "LA Y")
    assert bare.clues == {"HUND": "der Hund: dog", "ÉCOLE": "l’école", "CASAS": "las casas"}


def test_nouns_that_differ_by_their_article_keep_both_meanings():
    reading = read_words("der See - lake\ndie See - sea", choices=Choices(articles=False))
    assert reading.clues == {"SEE": "der See: lake; die See: sea"}
    assert masked_clue(reading.clues["SEE"], "SEE", rules_of("de")) == "der ___: lake; die ___: sea"


def test_the_command_leaves_articles_out(tmp_path, capsys):
    (path := tmp_path / "list.txt").write_text("der Hund\ndie Katze\n")
    assert main(["words", str(path), "--no-articles"]) == 0
    assert capsys.readouterr().out.split() == ["HUND", "KATZE"]


@pytest.mark.parametrize(("word", "language"), [("jäätelö", "fi"), ("Eichhörnchen", "de")])
def test_spelling_orders_the_languages_that_suit_equally(word, language):
    assert likely_languages(read_words([word]))[0] == language
