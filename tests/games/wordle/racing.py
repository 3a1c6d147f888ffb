"""Short ways to set up a race and to guess in it."""

from playhall.games.wordle.game import Wordle
from playhall.games.wordle.messages import Guess
from tests.games.words.driver import GameDriver

SIGNS = {"green": "G", "orange": "O", "grey": "-"}


def race(answer, players=("ann",), **settings):
    return GameDriver(Wordle, players, words=[answer], **{"dictionary": False} | settings).deal()


def guess(driver, *words, by="ann"):
    """What a spectator is told of the last of these guesses."""
    return [driver.play(by, Guess(word=word)) for word in words][-1]


def drawn(colours):
    return "".join(SIGNS[colour] for colour in colours)
