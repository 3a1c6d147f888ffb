"""What a player's guesses were worth, judged with the language's lists and never the host's."""
