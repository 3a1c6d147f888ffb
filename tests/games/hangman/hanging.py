"""Short ways to set up a round of Hangman and to move in it."""

from playhall.games.hangman.game import Hangman
from playhall.games.hangman.messages import Letter
from tests.games.wordplay.sitting import Sitting

TRIO = ["ann", "bob", "cy"]


def hangman(word, players=("ann",), **settings):
    return Sitting(Hangman, players, words=[word], **settings).deal()


def press(sitting, letters, by="ann"):
    """What a spectator is told of the last of these letters."""
    return [sitting.play(by, Letter(letter=letter)) for letter in letters][-1]


def board(sitting):
    return sitting.game.board(None)


def drawn(sitting):
    return "".join(tile or "_" for tile in board(sitting)["pattern"])
