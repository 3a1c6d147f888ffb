"""What a browser is told of the languages."""

from playhall.game import Json
from playhall.words.languages import KNOWN, LANGUAGES
from playhall.words.library import Library


def word_languages(library: Library) -> Json:
    """For the catalogue: the lengths to offer, and the letters that are special to a language."""
    return {
        code: {
            "lengths": library.lengths(code),
            "letters": _added_letters(code),
            "own": KNOWN[code].letters.own,
        }
        for code in LANGUAGES
    }


def _added_letters(code: str) -> str:
    language = KNOWN[code]
    letters = "".join([language.keyboard, *language.letters.same.values()])
    return "".join(letter for letter in letters if not letter.isascii())
