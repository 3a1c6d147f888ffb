"""Estonian: a model's choice of everyday words, and the forms of myspell-et and simplemma."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from scripts.build_words.sources import labelled, lemmas, spelt_with

_DICTIONARY = Path("/usr/share/hunspell/et_EE.dic")
_ALPHABET = "a-zõäöüšž"
_LONGEST = 12
_LONGEST_IN_EVERY_FORM = 8
# Every form of every word would be five million guesses. Long words go without the endings that
# any word can take: -gi and -ki, most cases, and the superlatives and diminutives of participles.
_ADDED_ENDING = re.compile(r"(?:[gk]i|[gtn]a|ni|ks|lt|le?|st|sse|(?<=te)s|(?<=[aeu]i)s)$")
_OF_A_PARTICIPLE = re.compile(r".{4}(?:nu|tu|du|va|ja)(?:im|kene|kes|ke$)")

Suffixes = list[tuple[int, str]]
"""How many letters to take off a stem, and what to put in their place."""


def guesses() -> set[str]:
    short_or_common = (
        word for word in _forms() if len(word) <= _LONGEST_IN_EVERY_FORM or _is_main_form(word)
    )
    listed = spelt_with(_ALPHABET, lemmas("et"), 2, _LONGEST)
    newer = (word for word in listed if len(word) <= 7 or lemmas("et")[word] == word)
    return {*short_or_common, *newer, *labelled("et-extra-guesses")}


def answers() -> set[str]:
    chosen = labelled("et-answers")
    if unknown := [word for word in chosen if not _can_spell(word)]:
        raise SystemExit(f"myspell-et cannot spell these answers: {' '.join(unknown)}")
    return chosen


def _is_main_form(word: str) -> bool:
    ending = _ADDED_ENDING.search(word)
    return not (ending and word[: ending.start()] in _forms()) and not _OF_A_PARTICIPLE.search(word)


def _can_spell(word: str) -> bool:
    """The dictionary lists no compounds: it lets any two of its words join."""
    parts = ((word[:at], word[at:]) for at in range(2, len(word) - 1))
    return word in _forms() or any(_forms().issuperset(pair) for pair in parts)


@cache
def _forms() -> set[str]:
    return spelt_with(_ALPHABET, _inflect(), 2, _LONGEST)


def _inflect() -> Iterator[str]:
    """Every stem, and what its flags make of it. This dictionary has no prefixes."""
    rules = _suffix_rules()
    for line in _lines(_DICTIONARY)[1:]:
        stem, _, flags = line.partition("/")
        yield stem
        for flag in flags:
            for ending, suffixes in rules.get(flag, ()):
                if ending.search(stem):
                    yield from (stem[: len(stem) - cut] + added for cut, added in suffixes)


def _suffix_rules() -> dict[str, list[tuple[re.Pattern[str], Suffixes]]]:
    """For each flag, the suffixes that go with each kind of ending."""
    rules: dict[str, dict[str, Suffixes]] = defaultdict(lambda: defaultdict(list))
    for line in _lines(_DICTIONARY.with_suffix(".aff")):
        match line.split():
            case ["SFX", flag, cut, added, ending]:
                rules[flag][ending].append((len(cut.strip("0")), added.strip("0")))
    return {
        flag: [(re.compile(f"{ending}$"), suffixes) for ending, suffixes in endings.items()]
        for flag, endings in rules.items()
    }


def _lines(path: Path) -> list[str]:
    return path.read_text(encoding="iso-8859-15").splitlines()
