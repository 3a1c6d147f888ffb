"""Short ways to set up a round of Hangman and to move in it."""

from playhall.games.hangman.game import Hangman
from playhall.games.hangman.messages import Letter
from tests.games.words.driver import GameDriver

TRIO = ["ann", "bob", "cy"]


def hangman(word, players=("ann",), **settings):
    return GameDriver(Hangman, players, words=[word], **settings).deal()


def press(driver, letters, by="ann"):
    """What a spectator is told of the last of these letters."""
    return [driver.play(by, Letter(letter=letter)) for letter in letters][-1]


def board(driver):
    return driver.game.board(None)


def drawn(driver):
    return "".join(tile or "_" for tile in board(driver)["pattern"])
