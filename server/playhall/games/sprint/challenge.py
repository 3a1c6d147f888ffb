"""A challenge names a round's words without spelling them, so that its link spoils nothing.

Each word is its checksum. Unlike a seed, that still means the same word once the list is edited.
"""

from collections.abc import Iterable
from zlib import crc32

MOST_WORDS = 100
"""In one round."""
_DIGITS = 8
CODE = rf"^([0-9A-F]{{{_DIGITS}}}){{1,{MOST_WORDS}}}\Z"


def code_of(words: Iterable[str]) -> str:
    return "".join(f"{crc32(word.encode()):0{_DIGITS}X}" for word in words)


def words_in(code: str, among: Iterable[str]) -> tuple[str, ...]:
    """No words at all if one is missing, because the results could then not be compared."""
    sums = dict.fromkeys(int(code[at : at + _DIGITS], 16) for at in range(0, len(code), _DIGITS))
    found = {each: word for word in among if (each := crc32(word.encode())) in sums}
    return tuple(map(found.__getitem__, sums)) if len(found) == len(sums) else ()
