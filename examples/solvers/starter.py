"""A Wordle solver to start from. Try its folder with: playhall league . --game wordle"""


def guess(rows: list[tuple[str, list[str]]], words: list[str]) -> str:
    """The next guess.

    `rows` has the guesses so far, such as ("CRANE", ["green", "grey", "orange", "grey", "grey"]).
    `words` has every word that can be an answer, whatever has been guessed.
    """
    tried = [word for word, _ in rows]
    for word in words:
        if word not in tried and all(fits(word, *row) for row in rows):
            return word
    return words[0]


def fits(word: str, guessed: str, colours: list[str]) -> bool:
    """Whether the word could be the answer. This learns nothing from grey letters yet."""
    for place, colour in enumerate(colours):
        letter = guessed[place]
        if colour == "green" and word[place] != letter:
            return False
        if colour == "orange" and letter not in word:
            return False
    return True
