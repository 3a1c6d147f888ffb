"""Build words.txt and the language packs. docs/words.md says what to install first."""

import argparse
import secrets
import shutil
from importlib.metadata import metadata
from pathlib import Path

from playhall.words.letters import normalise
from playhall.words.packed import write_packed
from scripts.build_words import definitions, english, estonian, finnish

_ROOT = Path(__file__).parents[2]
_PACKS = _ROOT / "server/playhall/words/packs"
_FIRST_WORDS = ["account", "act"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.build_words", description=__doc__)
    parser.add_argument("node_modules", type=Path, help="where npm put naughty-words and cuss")
    parser.add_argument("--only", choices=("en", "fi", "et"), help="build one language")
    arguments = parser.parse_args()
    node_modules = arguments.node_modules
    if arguments.only in (None, "en"):
        answers = english.answers(node_modules)
        _write_pack("en", answers, english.guesses(), _ROOT / "words.txt", _FIRST_WORDS)
        definitions.build(answers)
    if arguments.only in (None, "fi"):
        answers = finnish.answers(node_modules)
        _write_pack("fi", answers, finnish.guesses(), _PACKS / "fi/answers.txt", [])
    if arguments.only in (None, "et"):
        _write_pack("et", estonian.answers(), estonian.guesses(), _PACKS / "et/answers.txt", [])
    _copy_licences(node_modules)


def _write_pack(
    language: str, answers: set[str], guesses: set[str], path: Path, first: list[str]
) -> None:
    # The classic game deals in file order, so the order must follow from nothing in the project.
    rest = list(answers.difference(first))
    secrets.SystemRandom().shuffle(rest)
    path.write_text("".join(f"{word}\n" for word in first + rest), encoding="utf-8", newline="\n")
    write_packed(_PACKS / language / "guesses.txt.gz", map(normalise, guesses | answers))
    for name, words in ("answers", answers), ("guesses", guesses | answers):
        five = sum(len(word) == 5 for word in words)
        print(f"{language}: {len(words):,} {name}, {five:,} of five letters")


def _copy_licences(node_modules: Path) -> None:
    debian = ("scowl", "wordnet-base", "voikko-fi", "myspell-et")
    licences = {
        **{package: Path("/usr/share/doc", package, "copyright") for package in debian},
        "GPL-2": Path("/usr/share/common-licenses/GPL-2"),
        "LGPL-2.1": Path("/usr/share/common-licenses/LGPL-2.1"),
        "cuss": node_modules / "cuss/license",
        "naughty-words": node_modules / "naughty-words/LICENSE",
    }
    for name, source in licences.items():
        shutil.copyfile(source, _PACKS / "licences" / f"{name}.txt")
    (_PACKS / "licences/wordfreq.txt").write_text(_wordfreq_licence(), encoding="utf-8")


def _wordfreq_licence() -> str:
    """Its terms and the credits that they ask for are the last sections of its description."""
    description = str(metadata("wordfreq").json["description"])
    return description[description.index("## License") :]


if __name__ == "__main__":
    main()
