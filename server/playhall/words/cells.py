"""Whether one entry of a list is a word that a game can deal."""

import re

from playhall.words.letter_rules import USUAL, LetterRules
from playhall.words.letters import is_letter, is_word_alone, tiles
from playhall.words.reading import LONGEST, SHORTEST

Line = tuple[int, str]
"""A line's number, from 1, and a piece of its text."""

SAMPLE = 200
"""How many lines are looked at to tell how a file is laid out."""
WIDEST = 50
"""And how many columns."""

_QUOTES = {'""', "''", "“”", "””", "„“", "„”", "«»"}
# With each letter as an L. An apostrophe may stand at an end of a word: 'TIS, ROCK 'N' ROLL.
_SHAPE = re.compile(r"'?L+(?:(?:'|'?[- ]'?)L+)*'?")
# UTF-8 that some program took for Windows-1252, as in JÃ¤Ã¤TIS, or could not decode at all.
_GARBLED = re.compile("[ÃÅ][\x80-\xbfΜ„…]|Ã[ŒŸ]|^Ã-|\ufffd")
_MOST_CHARACTERS = 4 * LONGEST


def tidy(text: str, rules: LetterRules = USUAL) -> str:
    """The entry as a game would show it: normalised, without stray spaces or quotes."""
    if text.isascii() and text.isalpha() and not rules.written:
        return text.upper()
    # Normalising a long run of marks takes quadratic time, and no word is this long.
    word = " ".join(rules.normalise(" ".join(text.split())[: 4 * _MOST_CHARACTERS]).split())
    return word[1:-1].strip() if len(word) > 1 and word[0] + word[-1] in _QUOTES else word


def fault(word: str) -> str | None:
    """The reason why a tidied entry is not a word, or None if it is one."""
    if not word:
        return "no_word"
    if len(word) > _MOST_CHARACTERS:
        return "too_long"
    if not word.isascii() and _GARBLED.search(word):
        return "garbled"
    letters = len(word)
    if not word.isalpha():
        if any(map(str.isdigit, word)):
            return "has_digit"
        shape = "".join("L" if is_letter(tile) else tile for tile in tiles(word))
        if not _SHAPE.fullmatch(shape):
            return "not_letters"
        letters = shape.count("L")
    if letters < SHORTEST and not is_word_alone(word):
        return "too_short"
    return "too_long" if letters > LONGEST else None
