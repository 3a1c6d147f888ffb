"""The licence texts that ship with the packs."""

import shutil
from importlib.metadata import distribution
from pathlib import Path

_DOC = Path("/usr/share/doc")
_DEBIAN = (
    "scowl",
    "wordnet-base",
    "voikko-fi",
    "myspell-et",
    "wspanish",
    "hunspell-de-de",
    "hunspell-fr-comprehensive",
)
_COMMON = ("GPL-2", "GPL-3", "LGPL-2.1", "LGPL-3", "MPL-2.0")
_NPM = {
    "cuss": "license",
    "naughty-words": "LICENSE",
    "washyourmouthoutwithsoap": "LICENSE",
    "word-list": "license",
}
# Debian has one notice for all of LibreOffice's dictionaries, with a paragraph for each.
_LIBREOFFICE = {"hunspell-es": "dictionaries/es/*", "hunspell-sv": "dictionaries/sv_SE/*"}


def copy_licences(node_modules: Path, folder: Path) -> None:
    files = {
        **{package: _DOC / package / "copyright" for package in _DEBIAN},
        **{name: Path("/usr/share/common-licenses", name) for name in _COMMON},
        **{package: node_modules / package / name for package, name in _NPM.items()},
    }
    for name, source in files.items():
        shutil.copyfile(source, folder / f"{name}.txt")
    simplemma = distribution("simplemma").read_text("licenses/LICENSE")
    texts = {
        "wordfreq": _described("wordfreq", "## License"),
        "simplemma": f"{simplemma}\n{_described('simplemma', '## Credits', '## Contributions')}",
        **{package: _paragraph(package, about) for package, about in _LIBREOFFICE.items()},
    }
    for name, text in texts.items():
        (folder / f"{name}.txt").write_text(text, encoding="utf-8")


def _described(package: str, first: str, stop: str | None = None) -> str:
    """The sections of a PyPI package's description that give its data's terms and credits."""
    description = str(distribution(package).metadata.json["description"])
    return description[description.index(first) : description.index(stop) if stop else None]


def _paragraph(package: str, files: str) -> str:
    paragraphs = (_DOC / package / "copyright").read_text(encoding="utf-8").split("\n\n")
    return next(f"{it}\n" for it in paragraphs if it.startswith(f"Files: {files}\n"))
