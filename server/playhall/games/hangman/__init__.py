"""Hangman: one hidden word and five tries for the whole room."""
