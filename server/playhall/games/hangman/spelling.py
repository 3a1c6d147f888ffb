"""Letters and words as Hangman sees them: marks do not count, and only letters are hidden."""

from playhall.games.hangman.messages import Pattern
from playhall.games.messages import Refusal
from playhall.games.text import quoted
from playhall.games.wordplay.errors import INCOMPLETE_WORD, NOT_A_LETTER
from playhall.words.entries import fault, tidy
from playhall.words.letters import is_letter, tiles, unmarked
from playhall.words.reading import LONGEST, REASONS, SHORTEST


def bare(word: str) -> str:
    """The letters alone, without their marks: two tries are the same if this is."""
    return "".join(unmarked(tile) for tile in tiles(word) if is_letter(tile))


def masked(word: str) -> Pattern:
    return tuple(None if is_letter(tile) else tile for tile in tiles(word))


def read_letter(text: str) -> str:
    letter = tidy(text)
    if not is_letter(letter):
        raise Refusal(NOT_A_LETTER, f"{quoted(text)} is not a letter.")
    return letter


def read_word(text: str) -> str:
    """Anything that a word list could hold, or a refusal."""
    word = tidy(text)
    match fault(word):
        case None:
            return word
        case "no_word" | "too_short" | "too_long":
            message = f"A word has {SHORTEST} to {LONGEST} letters."
            raise Refusal(INCOMPLETE_WORD, message, fewest=SHORTEST, most=LONGEST)
        case _:
            raise Refusal(NOT_A_LETTER, REASONS["not_letters"])
