"""Finnish: the words of wordfreq as Voikko judges them, and simplemma's for guesses."""

from pathlib import Path

from scripts.build_words.sources import (
    frequencies,
    labelled,
    lemmas,
    lookalikes,
    naughty_words,
    spelt_with,
)

_ALPHABET = "a-zåäö"
_CLASSES = {"nimisana", "laatusana", "nimisana_laatusana", "teonsana"}


def guesses() -> set[str]:
    import libvoikko  # type: ignore[import-not-found]

    spell = libvoikko.Voikko("fi").spell
    used = set(filter(spell, spelt_with(_ALPHABET + "šž", frequencies("fi"), 2, 24)))
    # A rare word is still a fair guess, and short words are few enough to find by trying.
    listed = spelt_with(_ALPHABET + "šž", lemmas("fi"), 2, 24)
    rare = {word for word in listed if len(word) <= 7 or lemmas("fi")[word] == word}
    return used | rare | set(filter(spell, lookalikes(used | rare, longest=5)))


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


def _is_base_form(word: str, analyses: list[dict[str, str]]) -> bool:
    """Whether it is a noun, adjective or verb as a dictionary lists it, and not a participle."""
    return any(
        analysis.get("BASEFORM") == word
        and analysis.get("CLASS") in _CLASSES
        and "PARTICIPLE" not in analysis
        for analysis in analyses
    )
