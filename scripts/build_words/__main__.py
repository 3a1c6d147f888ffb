"""Build words.txt and the word packs. docs/languages.md says what to install first."""

import argparse
import secrets
from collections.abc import Callable
from functools import partial
from pathlib import Path

from playhall.words.languages import FOLDER, KNOWN, answers_file
from playhall.words.packed import write_packed
from scripts.build_words import definitions, english, estonian, finnish, names
from scripts.build_words.licences import copy_licences
from scripts.build_words.recipes import RECIPES

Words = Callable[[], set[str]]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.build_words", description=__doc__)
    parser.add_argument("node_modules", type=Path, help="where npm put the word packages")
    parser.add_argument("--only", choices=KNOWN, help="build one language")
    arguments = parser.parse_args()
    for code, (answers, guesses) in _makers(arguments.node_modules).items():
        if arguments.only in (None, code):
            _write_pack(code, answers(), guesses())
    if arguments.only in (None, "en"):
        definitions.build(answers_file("en").read_text(encoding="utf-8").split())
    names.build(arguments.node_modules)
    copy_licences(arguments.node_modules, FOLDER / "licences")


def _makers(node_modules: Path) -> dict[str, tuple[Words, Words]]:
    """For each language, what makes its answers and what makes its guesses."""
    return {
        "en": (partial(english.answers, node_modules), partial(english.guesses, node_modules)),
        "fi": (partial(finnish.answers, node_modules), finnish.guesses),
        "et": (estonian.answers, estonian.guesses),
        **{it.code: (partial(it.answers, node_modules), it.guesses) for it in RECIPES},
    }


def _write_pack(code: str, answers: set[str], guesses: set[str]) -> None:
    rules = KNOWN[code].letters
    answers = {rules.write(word).lower() for word in answers}
    _write_answers(answers_file(code), answers)
    accepted = {rules.fold(rules.normalise(word)) for word in guesses | answers}
    write_packed(FOLDER / code / "guesses.txt.gz", accepted)
    for name, words in ("answers", answers), ("guesses", accepted):
        five = sum(len(word) == 5 for word in words)
        print(f"{code}: {len(words):,} {name}, {five:,} of five letters")


def _write_answers(path: Path, answers: set[str]) -> None:
    """The classic game deals in file order. So words keep their places, and new ones come last,
    in an order that follows from nothing in the project."""
    before = path.read_text(encoding="utf-8").split() if path.exists() else []
    new = list(answers.difference(before))
    secrets.SystemRandom().shuffle(new)
    words = [word for word in before if word in answers] + new
    path.write_text("".join(f"{word}\n" for word in words), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
