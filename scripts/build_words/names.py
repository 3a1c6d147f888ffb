"""Each language's list of the words that a name on a shared screen may not be."""

import json
import re
import sys
from pathlib import Path

from playhall.words.languages import FOLDER, LANGUAGES
from scripts.build_words.sources import labelled, naughty_words


def build(node_modules: Path) -> None:
    for code in LANGUAGES:
        phrases = (re.sub("[- ]+", " ", each.lower()) for each in _listed(node_modules, code))
        words = {each for each in phrases if each.replace(" ", "").isalpha()}
        words = words - labelled("names-allowed") | labelled(f"{code}-rude-names")
        text = "".join(f"{word}\n" for word in sorted(words))
        (FOLDER / code / "rude-names.txt").write_text(text, encoding="utf-8", newline="\n")


def _listed(node_modules: Path, code: str) -> set[str]:
    """naughty-words has no Estonian."""
    if code != "et":
        return naughty_words(node_modules, code)
    lists = node_modules / "washyourmouthoutwithsoap" / "data" / "build.json"
    return set(json.loads(lists.read_bytes())[code])


if __name__ == "__main__":
    build(Path(sys.argv[1]))
