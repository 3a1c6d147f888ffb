"""The keyboard that a board carries."""

from playhall.words.keyboards import keyboard
from playhall.words.lists import WordList

Keys = tuple[tuple[str, ...], ...]


def keys_for(language: str, words: WordList) -> Keys:
    return tuple(map(tuple, keyboard(language, words)))
