"""Reading a guess into tiles."""

from playhall.games.messages import Refusal
from playhall.words.letters import is_plain, normalise, tiles

_MOST_CHARACTERS = 200  # No word has so many, and normalising a flood of marks is slow.


def spell(text: str, length: int) -> tuple[str, list[str]]:
    """The word and its tiles, or a refusal if it does not fill a row with letters."""
    word = normalise(text[:_MOST_CHARACTERS])
    if word and not is_plain(word):
        raise Refusal("not_a_letter", "A guess is made of letters alone.")
    row = tiles(word)
    if len(row) > length or len(text) > _MOST_CHARACTERS:
        raise Refusal("incomplete_word", f"The word has only {length} letters.", length=length)
    if len(row) < length:
        message = "Give a complete word before pressing Enter!"
        raise Refusal("incomplete_word", message, length=length)
    return word, row
