"""Players' names on a shared screen: telling a rude one, and friendly ones to hand out."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import product

from playhall.words.languages import FOLDER, KNOWN

_LISTED = [
    line
    for path in sorted(FOLDER.glob("*/rude-names.txt"))
    for line in path.read_text(encoding="utf-8").splitlines()
]
_LONG = 6
"""From this length a listed word is also known without its marks, and across spaces."""
_DISGUISES = str.maketrans("013457@$!", "oieastasi")
_LETTERS = re.compile(r"[^\W\d_]+")
_HUMP = re.compile(r"(?<=[a-zà-ÿ])(?=[A-ZÀ-Þ])")
_STRETCHED = re.compile(r"(.)\1{2,}")
_COMPOUND = re.compile(r"(?:big|mr|lil|dumb|x+)?(.{3,}?)(?:head|face|hole|bag|lord|boy|master|x+)?")


def _bare(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))


_WORDS = {line.casefold().replace(" ", "") for line in _LISTED if line[0] != "*"}
_WORDS |= {_bare(word) for word in _WORDS if len(word) >= _LONG}
_ANYWHERE = [line[1:].casefold() for line in _LISTED if line[0] == "*"]


def is_rude(name: str) -> bool:
    """In any language. Few listed words count inside another word, so Scunthorpe passes."""
    visible = "".join(c for c in name if unicodedata.category(c) != "Cf")
    written = unicodedata.normalize("NFKC", visible)
    if any(part in written for part in _ANYWHERE):  # It may be a sign rather than letters.
        return True
    # A number by itself is no disguise, or Guest 455 would be refused.
    parts = (p.translate(_DISGUISES) if _LETTERS.search(p) else p for p in written.split())
    spellings = {written, _HUMP.sub(" ", written), " ".join(parts)}
    spellings = {each.casefold() for each in spellings}
    spellings |= {_STRETCHED.sub(times, each) for each in spellings for times in (r"\1", r"\1\1")}
    spellings |= set(map(_bare, spellings))
    return any(
        word in _WORDS or any(part in word for part in _ANYWHERE)
        for spelling in spellings
        for word in _words_in(spelling)
    )


def _words_in(text: str) -> Iterator[str]:
    """Neighbours are also joined, but not so that Ana L. would be refused."""
    words = _LETTERS.findall(text)
    for first, word in enumerate(words):
        yield word
        if compound := _COMPOUND.fullmatch(word):
            yield compound[1]
        for last in range(first + 2, len(words) + 1):
            joined = "".join(words[first:last])
            if len(joined) == last - first or (len(joined) >= _LONG and joined in _WORDS):
                yield joined


@cache
def friendly_names(language: str) -> list[str]:
    """A language that has none gets the English ones."""
    parts = (language in KNOWN and KNOWN[language].friendly_names) or KNOWN["en"].friendly_names
    return [" ".join(words) for words in product(*(part.split() for part in parts))]
