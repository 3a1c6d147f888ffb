"""A word's meaning as a clue that does not give the word away."""

import re

from playhall.words.letters import is_letter, normalise, tiles, unmarked

MASK = "___"


def masked_clue(meaning: str, answer: str) -> str:
    """The meaning without the answer, whatever its case, accents, hyphens and spaces.

    A longer word that holds the answer goes whole: `edu___ion` would spell CAT.
    """
    signs = tiles(meaning)
    plain = "".join(_plain(sign) if is_letter(sign) else " " for sign in signs)
    parts = "".join(_plain(tile) if is_letter(tile) else " " for tile in tiles(answer)).split()
    holding = re.compile(rf"\S*{' *'.join(map(re.escape, parts))}\S*")
    for found in reversed(list(holding.finditer(plain))):
        signs[found.start() : found.end()] = [MASK]
    return "".join(signs)


def _plain(letter: str) -> str:
    """One character for each letter, so that places in the two texts agree."""
    return unmarked(normalise(letter))[:1] or " "
