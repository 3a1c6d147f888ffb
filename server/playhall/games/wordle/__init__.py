"""Wordle: a race to one hidden word, in six guesses each."""
