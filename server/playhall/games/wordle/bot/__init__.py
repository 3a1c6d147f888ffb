"""A Wordle player that knows its own rows and the language's lists, and nothing else."""
