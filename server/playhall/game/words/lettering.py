"""A board's `letters`: what a client must know to treat letters as the server does."""

from functools import lru_cache

from playhall.game.messages import Json
from playhall.words.keyboards import Keys
from playhall.words.languages import rules_of
from playhall.words.letter_rules import LetterRules
from playhall.words.letters import is_letter, is_right_to_left, is_syllable, tiles

MOST_KEYS, MOST_ROWS = 48, 5
"""With more, a phone has no room for the tiles, so players type on their device's keyboard."""


def letters_field(language: str | None, keys: Keys, word: str | None) -> Json:
    """The field, to add to a board. It is left out where nothing is unusual."""
    letters = dict(_for_keyboard(language, keys))
    if word and not word.isascii():
        if is_right_to_left(word):
            letters["rtl"] = True
        # A list of very many letters gets no keys of its own.
        key = rules_of(language).key
        if not {*map(key, filter(is_letter, tiles(word)))} <= {
            key(it) for row in keys for it in row
        }:
            letters["device"] = True
    return {"letters": letters} if letters else {}


def rules_on(board: Json) -> LetterRules:
    """The rules that a board tells of."""
    letters = board.get("letters", {})
    return LetterRules(letters.get("written", {}), letters.get("same", {}), letters.get("own", ""))


@lru_cache(maxsize=256)
def _for_keyboard(language: str | None, keys: Keys) -> Json:
    every = {key for row in keys for key in row}
    rules = rules_of(language).on_keyboard(every)
    letters = {
        "written": rules.written,
        "same": rules.same,
        "own": rules.own,
        "device": len(every) > MOST_KEYS or len(keys) > MOST_ROWS or any(map(is_syllable, every)),
    }
    return {name: value for name, value in letters.items() if value}
