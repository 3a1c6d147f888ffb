"""The languages: each is a folder of `languages/` that has a `language.toml`."""

import re
from collections.abc import Sequence
from pathlib import Path

import msgspec

from playhall.assets import bundled
from playhall.words.letter_rules import USUAL, LetterRules

FOLDER = bundled("languages")

_TELLING_SHARE = 0.1


class Language(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    """In the language itself."""
    keyboard: str
    """Its keys. A space ends a row."""
    letters: LetterRules = USUAL
    telltales: str = ""
    """Letters that show a host's list to be in this language, whatever the room's is."""
    articles: str = ""
    """Those that a vocabulary list puts before its nouns, with spaces between them."""
    credit: str = ""
    """The dictionary that its definitions come from."""
    friendly_names: tuple[str, ...] = ()
    """A name that is handed out has one word from each of these, in this order."""


def find_languages(folder: Path) -> dict[str, Language]:
    """By code, with English first."""
    found = {}
    for path in sorted(folder.glob("*/language.toml"), key=lambda p: (p.parent.name != "en", p)):
        try:
            found[path.parent.name] = msgspec.toml.decode(path.read_bytes(), type=Language)
        except msgspec.DecodeError as error:
            raise ValueError(f"{path}: {error}") from None
    return found


KNOWN = find_languages(FOLDER)


def answers_file(code: str) -> Path:
    return bundled("words.txt") if code == "en" else FOLDER / code / "answers.txt"


LANGUAGES = tuple(code for code in KNOWN if answers_file(code).exists())
"""Those that have words, so that a room can be in them."""


def rules_of(code: str | None) -> LetterRules:
    """A stored room may name a language whose folder has since been taken away."""
    return KNOWN[code].letters if code in KNOWN else USUAL


def credit_of(code: str) -> str:
    """Never empty, because a meaning without a credit is taken for the host's own."""
    return (KNOWN[code].credit or KNOWN[code].name) if code in KNOWN else code


def telltale_language(words: Sequence[str]) -> str | None:
    """The language that these words, in the case that they were given in, are plainly in."""
    for code, language in KNOWN.items():
        if language.telltales and words:
            tells = re.compile(f"[{re.escape(language.telltales)}]").search
            if sum(map(bool, map(tells, words))) >= _TELLING_SHARE * len(words):
                return code
    return None
