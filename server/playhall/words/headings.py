"""What a header's cell says of its column, by the words of `languages/headings.toml`."""

import re
import tomllib

from playhall.words.languages import FOLDER
from playhall.words.letters import normalise, unmarked

# The first that a cell has is its role: `Word class` and `English meaning` do not name the words.
_RANKING = ("meaning", "other", "heading", "word", "language", "total")
_BETWEEN = re.compile(r"[\s\d_/().:#°º*-]+")


def _parts(text: str) -> list[str]:
    return [part for part in _BETWEEN.split("".join(map(unmarked, normalise(text)))) if part]


_LISTS = tomllib.loads((FOLDER / "headings.toml").read_text(encoding="utf-8"))
_ROLES = {part: role for role in _RANKING for part in _parts(_LISTS[role])}


def role(cell: str) -> str | None:
    """A phrase has one only if it is written as a name, as `New words` and `word_text` are."""
    parts = _parts(cell[:60])
    # Alone a language's code is its name, and in a phrase it is `de` or `en` of some language.
    found = [_ROLES.get(part) if len(part) > 2 or not part.isascii() else None for part in parts]
    if len(parts) == 1 or cell == "#":
        return _ROLES.get(parts[0]) if parts else "other"
    is_name = len(parts) <= 3 and (all(found) or cell[0].isupper() or "_" in cell)
    return next((each for each in _RANKING if each in found), None) if is_name else None


def names_words(cell: str) -> bool:
    return role(cell) in ("heading", "word")


def speaks_of_words(title: str) -> bool:
    return any(_ROLES.get(part) == "heading" for part in _parts(title[:200]))
