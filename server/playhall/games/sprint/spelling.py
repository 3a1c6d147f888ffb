"""A word or a phrase as it is typed: its letters are guessed, and its other signs are given."""

from playhall.game import Refusal
from playhall.game.words import INCOMPLETE_WORD, NOT_A_LETTER, LetterRules, is_letter, tiles

_SIGNS = " -'"
_MOST_CHARACTERS = 200  # No word has so many, and normalising a flood of marks is slow.


def letters_of(word: str) -> list[str]:
    return list(filter(is_letter, tiles(word)))


def pattern_of(answer: str) -> list[str | None]:
    return [None if is_letter(tile) else tile for tile in tiles(answer)]


def read_guess(text: str, answer: str, rules: LetterRules) -> str:
    """The guess, with the answer's spaces and signs whether or not they were typed."""
    pattern = pattern_of(answer)
    length = pattern.count(None)
    given = tiles(rules.normalise(text[:_MOST_CHARACTERS]))
    letters = [tile for tile in given if tile not in _SIGNS and tile not in pattern]
    if not all(map(is_letter, letters)):
        raise Refusal(NOT_A_LETTER, "A guess is made of letters alone.")
    if len(letters) > length or len(text) > _MOST_CHARACTERS:
        raise Refusal(INCOMPLETE_WORD, f"The word has only {length} letters.", length=length)
    if len(letters) < length:
        raise Refusal(INCOMPLETE_WORD, "Give a complete word before pressing Enter!", length=length)
    rest = iter(letters)
    return "".join(sign or next(rest) for sign in pattern)
