"""A word's meaning as a clue that does not give the word away."""

import re

from playhall.words.letter_rules import LetterRules
from playhall.words.letters import is_letter, tiles, unmarked

MASK = "___"


def masked_clue(meaning: str, answer: str, rules: LetterRules) -> str:
    """The meaning without the answer, whatever its case, accents, ligatures, hyphens and spaces.

    A longer word that holds the answer goes whole: `edu___ion` would spell CAT.
    """
    signs = tiles(meaning)
    letters = [(place, each) for place, sign in enumerate(signs) for each in _plain(sign, rules)]
    parts = "".join(_plain(tile, rules) for tile in tiles(answer)).split()
    holding = re.compile(rf"\S*{' *'.join(map(re.escape, parts))}\S*")
    for found in reversed(list(holding.finditer("".join(each for _, each in letters)))):
        signs[letters[found.start()][0] : letters[found.end() - 1][0] + 1] = [MASK]
    return "".join(signs)


def _plain(sign: str, rules: LetterRules) -> str:
    """One sign may be two letters, as Œ is in French and ß in capitals."""
    if not is_letter(sign):
        return " "
    return "".join(map(unmarked, tiles(rules.fold(rules.normalise(sign)).upper()))) or " "
