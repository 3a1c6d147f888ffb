"""Short definitions of a language's answers, kept as lines of a word, a tab and its definition."""

from collections.abc import Mapping
from pathlib import Path

from playhall.words.letters import normalise

CREDIT = "WordNet"


def write_definitions(path: Path, definitions: Mapping[str, str]) -> None:
    lines = (f"{word}\t{definitions[word]}\n" for word in sorted(definitions))
    path.write_text("".join(lines), encoding="utf-8", newline="\n")


def read_definitions(path: Path) -> dict[str, str]:
    """By the normalised word. A language without the file has none."""
    if not path.exists():
        return {}
    pairs = (line.split("\t") for line in path.read_text(encoding="utf-8").splitlines())
    return {normalise(word): definition for word, definition in pairs}
