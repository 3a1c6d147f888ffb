"""What Wordle and Hangman share: their settings, the host's own list and the deck."""
