"""The installed packages that the lists are made from."""

import json
import os
import re
import subprocess
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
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


@cache
def lemmas(language: str) -> dict[str, str]:
    """Every word form that simplemma knows, and its base form."""
    from simplemma.strategies import DefaultDictionaryFactory  # type: ignore[import-not-found]

    return dict(DefaultDictionaryFactory().get_dictionary(language))


def word_list(node_modules: Path) -> list[str]:
    return (node_modules / "word-list" / "words.txt").read_text(encoding="utf-8").split()


def hunspell(dictionary: str, words: Iterable[str]) -> set[str]:
    """Those that the dictionary takes for correct."""
    checked = subprocess.run(
        ["hunspell", "-G", "-i", "utf-8", "-d", dictionary],
        input="\n".join(words),
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"LC_ALL": "C.UTF-8"},
        check=True,
    )
    return set(checked.stdout.split())


def lookalikes(words: set[str], longest: int) -> Iterator[str]:
    """Every short string in which each run of three letters is also in some short word."""
    follows: dict[str, set[str]] = defaultdict(set)
    for word in (f"^^{word}$" for word in words if len(word) <= longest + 2):
        for at in range(2, len(word)):
            follows[word[at - 2 : at]].add(word[at])
    starts = ["^^"]
    for _ in range(longest):
        starts = [start + letter for start in starts for letter in follows[start[-2:]] - {"$"}]
        yield from (start[2:] for start in starts if len(start) > 3 and "$" in follows[start[-2:]])


def naughty_words(node_modules: Path, language: str) -> set[str]:
    return set(json.loads((node_modules / "naughty-words" / f"{language}.json").read_bytes()))


def cuss(node_modules: Path) -> set[str]:
    """The words that `cuss` rates as profane or maybe so. Its rating 0 is for ABUSE and ADULT."""
    source = (node_modules / "cuss" / "index.js").read_text(encoding="utf-8")
    return set(re.findall(r"^ +'?([a-z]+)'?: [12],?$", source, re.MULTILINE))


def spelt_with(alphabet: str, words: Iterable[str], shortest: int, longest: int) -> set[str]:
    """Those in these letters alone. A lower-case alphabet leaves out names."""
    return set(filter(re.compile(f"[{alphabet}]{{{shortest},{longest}}}").fullmatch, words))
