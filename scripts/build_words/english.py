"""English: SCOWL for spelling, WordNet for base forms and wordfreq for familiarity."""

from collections.abc import Iterator
from pathlib import Path

from scripts.build_words import wordnet
from scripts.build_words.sources import (
    cuss,
    frequencies,
    labelled,
    lemmas,
    naughty_words,
    spelt_with,
    word_list,
)

_SCOWL = Path("/usr/share/dict/scowl")
_US = ("english", "american")
_US_AND_UK = (*_US, "british", "british_z", "variant_1", "variant_2", "british_variant_1")


def guesses(node_modules: Path) -> set[str]:
    listed = (*_scowl(_US_AND_UK, 80), *word_list(node_modules), *lemmas("en"))
    return spelt_with("a-z", listed, 2, 24) | labelled("en-extra-guesses")


def answers(node_modules: Path) -> set[str]:
    bases = {part: _first_fields(f"index.{part}") for part in wordnet.PARTS_OF_SPEECH}
    irregular = _irregular_forms()
    per_million = frequencies("en")
    familiar = {
        word
        for word in spelt_with("a-z", _scowl(_US, 35), 3, 12)
        if any(word in words for words in bases.values())
        # The standard game needs many five-letter words, so rarer ones may pass there.
        and per_million.get(word, 0) >= (0.5 if len(word) == 5 else 5)
        and word not in irregular
        and not _is_inflected(word, bases["noun"], bases["verb"], bases["adj"])
    }
    blocked = naughty_words(node_modules, "en") | cuss(node_modules)
    return (familiar - blocked - labelled("en-excluded")) | labelled("en-included")


def _scowl(spellings: tuple[str, ...], highest_level: int) -> Iterator[str]:
    for spelling in spellings:
        for path in _SCOWL.glob(f"{spelling}-words.*"):
            if int(path.suffix[1:]) <= highest_level:
                yield from path.read_text(encoding="utf-8").split()


def _first_fields(name: str) -> set[str]:
    lines = (wordnet.FOLDER / name).read_text(encoding="utf-8").splitlines()
    return {line.partition(" ")[0] for line in lines}


def _irregular_forms() -> set[str]:
    """GEESE, WROTE and the like. WordNet lists BED as a form of itself, to say that it is none."""
    lines = (
        line.split()
        for part in wordnet.PARTS_OF_SPEECH
        for line in (wordnet.FOLDER / f"{part}.exc").read_text(encoding="utf-8").splitlines()
    )
    return {form for form, *bases in lines if form not in bases}


def _is_inflected(word: str, nouns: set[str], verbs: set[str], adjectives: set[str]) -> bool:
    """WordNet has ARMS, TIRED and GOING as lemmas, but a player takes them for inflections."""
    endings = (
        *(("s", "", nouns), ("s", "", verbs), ("es", "", nouns), ("ies", "y", nouns)),
        *(("ed", "", verbs), ("ed", "e", verbs), ("ing", "", verbs), ("ing", "e", verbs)),
        *(("est", "", adjectives), ("est", "e", adjectives)),
    )
    return not word.endswith(("ss", "eed")) and any(
        word.endswith(ending) and len(base := word[: -len(ending)] + tail) > 2 and base in bases
        for ending, tail, bases in endings
    )
