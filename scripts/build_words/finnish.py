"""Finnish: the words of wordfreq, as Voikko judges them."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from scripts.build_words.sources import frequencies, labelled, naughty_words, spelt_with

_ALPHABET = "a-zåäö"
_CLASSES = {"nimisana", "laatusana", "nimisana_laatusana", "teonsana"}


def guesses() -> set[str]:
    import libvoikko  # type: ignore[import-not-found]

    spell = libvoikko.Voikko("fi").spell
    used = set(filter(spell, spelt_with(_ALPHABET + "šž", frequencies("fi"), 2, 24)))
    # A rare word is still a fair guess, and short words are few enough to find by trying.
    return used | set(filter(spell, _lookalikes(used, longest=5)))


def answers(node_modules: Path) -> set[str]:
    import libvoikko

    analyse = libvoikko.Voikko("fi").analyze
    per_million = frequencies("fi")
    familiar = {
        word
        for word in spelt_with(_ALPHABET, per_million, 3, 12)
        if per_million[word] >= (1.5 if len(word) == 5 else 8)
        and _is_base_form(word, analyse(word))
    }
    return familiar - naughty_words(node_modules, "fi") - labelled("fi-excluded")


def _lookalikes(words: set[str], longest: int) -> Iterator[str]:
    """Every short string in which each run of three letters is also in some short word."""
    follows: dict[str, set[str]] = defaultdict(set)
    for word in (f"^^{word}$" for word in words if len(word) <= longest + 2):
        for at in range(2, len(word)):
            follows[word[at - 2 : at]].add(word[at])
    starts = ["^^"]
    for _ in range(longest):
        starts = [start + letter for start in starts for letter in follows[start[-2:]] - {"$"}]
        yield from (start[2:] for start in starts if len(start) > 3 and "$" in follows[start[-2:]])


def _is_base_form(word: str, analyses: list[dict[str, str]]) -> bool:
    """Whether it is a noun, adjective or verb as a dictionary lists it, and not a participle."""
    return any(
        analysis.get("BASEFORM") == word
        and analysis.get("CLASS") in _CLASSES
        and "PARTICIPLE" not in analysis
        for analysis in analyses
    )
