"""The installed packages that the lists are made from."""

import json
import re
from collections.abc import Iterable
from pathlib import Path

_LABELS = Path(__file__).parent / "labels"


def labelled(name: str) -> set[str]:
    """The words of one of our own model-labelled files."""
    text = (_LABELS / f"{name}.txt").read_text(encoding="utf-8")
    return set(re.sub("#.*", "", text).split())


def frequencies(language: str) -> dict[str, float]:
    """How often each word is used, per million words."""
    import wordfreq  # type: ignore[import-not-found]

    shares = wordfreq.get_frequency_dict(language, "large")
    return {word: share * 1e6 for word, share in shares.items()}


def naughty_words(node_modules: Path, language: str) -> set[str]:
    return set(json.loads((node_modules / "naughty-words" / f"{language}.json").read_bytes()))


def cuss(node_modules: Path) -> set[str]:
    """The words that `cuss` rates as profane or maybe so. Its rating 0 is for ABUSE and ADULT."""
    source = (node_modules / "cuss" / "index.js").read_text(encoding="utf-8")
    return set(re.findall(r"^ +'?([a-z]+)'?: [12],?$", source, re.MULTILINE))


def spelt_with(alphabet: str, words: Iterable[str], shortest: int, longest: int) -> set[str]:
    """Those in these letters alone. A lower-case alphabet leaves out names."""
    return set(filter(re.compile(f"[{alphabet}]{{{shortest},{longest}}}").fullmatch, words))
