"""Letters and words as Hangman sees them: most marks do not count, and only letters are hidden."""

import re

from playhall.game import Refusal, quoted
from playhall.game.words import (
    INCOMPLETE_WORD,
    LONGEST,
    NOT_A_LETTER,
    REASONS,
    SHORTEST,
    Keys,
    LetterRules,
    fault,
    is_letter,
    script_of,
    tidy,
    tiles,
)
from playhall.games.hangman.messages import Pattern

_VOWELS_AS_SIGNS = re.compile("[\u0900-\u0eff]")  # The scripts of India, Thailand and Laos.


def bare(word: str, rules: LetterRules) -> str:
    """The letters that open it, in order."""
    return "".join(rules.key(tile) for tile in tiles(word) if is_letter(tile))


def spelling(word: str, rules: LetterRules) -> str:
    """Two whole words are the same if this is. Without its vowel signs, पानी would be पान."""
    letters = "".join(
        tile if _VOWELS_AS_SIGNS.match(tile) else bare(tile, rules) for tile in tiles(word)
    )
    # GRÖSSE is how Größe is written in capitals. As a letter, ß stays its own.
    return letters.replace("ß", "SS") if len(word) > 1 else letters


def require_script(given: str, word: str, keys: Keys) -> None:
    """A keyboard left in another script costs nothing. The round's own keys all count."""
    scripts = {*map(script_of, word), *(script_of(key) for row in keys for key in row)}
    if script_of(given) not in scripts:
        message = f"{quoted(given)} is in another script than the word."
        raise Refusal(NOT_A_LETTER, message, reason="script")


def masked(word: str) -> Pattern:
    return tuple(None if is_letter(tile) else tile for tile in tiles(word))


def read_letter(text: str, rules: LetterRules) -> str:
    letter = tidy(text, rules)
    if not is_letter(letter):
        raise Refusal(NOT_A_LETTER, f"{quoted(text)} is not a letter.")
    return letter


def read_word(text: str, rules: LetterRules) -> str:
    """Anything that a word list could hold, or a refusal."""
    word = tidy(text, rules)
    match fault(word):
        case None:
            return word
        case "no_word" | "too_short" | "too_long":
            message = f"A word has {SHORTEST} to {LONGEST} letters."
            raise Refusal(INCOMPLETE_WORD, message, fewest=SHORTEST, most=LONGEST)
        case _:
            raise Refusal(NOT_A_LETTER, REASONS["not_letters"])
