"""Hangman's settings."""

from playhall.games.settings import Switch
from playhall.games.wordplay.settings import WordSettings


class HangmanSettings(WordSettings, frozen=True, kw_only=True):
    turns: Switch = False
    setter: Switch = False
