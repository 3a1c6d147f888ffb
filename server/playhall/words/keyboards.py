"""On-screen keyboards that can spell every word of a list and give none of them away.

Keys come in fixed sets, so a great many different lists share each keyboard.
"""

import unicodedata
from collections.abc import Sequence, Set
from functools import lru_cache
from math import ceil

from playhall.words.alphabets import ALPHABETS, large_alphabet
from playhall.words.languages import KNOWN
from playhall.words.letters import normalise, unmarked
from playhall.words.lists import WordList

Row = tuple[str, ...]
Keys = tuple[Row, ...]

_WIDEST_ROW = 12
_FEWEST_NEW_KEYS = 4
_KEYS_WITH_DECOYS = 36
MOST_LETTERS = 1_000
"""A list with more gets no keys of its own: no screen holds them, and every board carries them."""


def keyboard(language: str, words: WordList) -> Keys:
    """Rows of upper-case keys: the language's own layout, and whatever else the words need."""
    letters = words.folded(language).alphabet
    return _layout(language, letters if len(letters) <= MOST_LETTERS else frozenset())


@lru_cache(maxsize=256)
def _layout(language: str, letters: frozenset[str]) -> Keys:
    native = [tuple(row) for row in KNOWN.get(language, KNOWN["en"]).keyboard.split()]
    # A list wholly in another script has no use for these keys, and a phone has no room for both.
    if letters and _script(native[0][0]) not in map(_script, letters):
        native = []
    rows = list(native)
    keys = {key for row in rows for key in row}
    while alphabet := _best_alphabet(letters - keys, keys):
        for row in alphabet.split():
            rows += _wrap([key for key in row if key not in keys])
        keys.update(alphabet)
    rows += _wrap(sorted(_with_decoys(letters - keys) - keys))
    # Extra letters go on top, as on a real keyboard, which leaves Enter beside Z.
    return tuple(rows[len(native) :] + native)


def _script(letter: str) -> str:
    base = unmarked(letter)[0]
    return "Latin" if base < "\u0250" else unicodedata.name(base, "").partition(" ")[0].lower()


def _best_alphabet(missing: Set[str], keys: Set[str]) -> str | None:
    # One that added only a key or two would point at the very letters that it was added for.
    useful = [
        alphabet
        for alphabet in ALPHABETS
        if not missing.isdisjoint(alphabet) and len(set(alphabet) - keys) >= _FEWEST_NEW_KEYS
    ]
    return max(useful, key=lambda alphabet: len(missing & set(alphabet)), default=None)


def _with_decoys(letters: Set[str]) -> set[str]:
    """Each letter, in a fixed bunch of others that would each bring the very same bunch."""
    if len(letters) > _KEYS_WITH_DECOYS:
        return set(letters)  # More than any one word holds: they hide each other.
    keys = set(letters)
    for letter in letters:
        base, marks = letter[0], letter[1:]
        alphabet = large_alphabet(base)
        bunch = max(2, min(_WIDEST_ROW, _KEYS_WITH_DECOYS // len(letters)))
        stride = max(1, len(alphabet) // bunch)
        others = alphabet[alphabet.index(base) % stride :: stride]
        keys.update(normalise(other + marks) for other in others)
    return keys


def _wrap(keys: Sequence[str]) -> list[Row]:
    """As few rows as fit a phone, of even length."""
    count = ceil(len(keys) / _WIDEST_ROW)
    return [
        tuple(keys[len(keys) * n // count : len(keys) * (n + 1) // count]) for n in range(count)
    ]
