"""Short definitions of a language's answers, kept as lines of a word, a tab and its definition."""

from collections.abc import Mapping
from pathlib import Path

from playhall.words.letter_rules import LetterRules


def write_definitions(path: Path, definitions: Mapping[str, str]) -> None:
    lines = (f"{word}\t{definitions[word]}\n" for word in sorted(definitions))
    path.write_text("".join(lines), encoding="utf-8", newline="\n")


def read_definitions(path: Path, rules: LetterRules) -> dict[str, str]:
    """By the normalised word. A language without the file has none."""
    if not path.exists():
        return {}
    lines = (line.partition("\t") for line in path.read_text(encoding="utf-8-sig").splitlines())
    return {rules.normalise(word): definition for word, _, definition in lines if definition}
