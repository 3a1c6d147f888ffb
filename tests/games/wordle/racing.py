"""Short ways to set up a race and to guess in it."""

from playhall.games.wordle.game import Wordle
from playhall.games.wordle.messages import Guess
from tests.games.wordplay.sitting import Sitting

SIGNS = {"green": "G", "orange": "O", "grey": "-"}


def race(answer, players=("ann",), **settings):
    return Sitting(Wordle, players, words=[answer], **{"dictionary": False} | settings).deal()


def guess(sitting, *words, by="ann"):
    """What a spectator is told of the last of these guesses."""
    return [sitting.play(by, Guess(word=word)) for word in words][-1]


def drawn(colours):
    return "".join(SIGNS[colour] for colour in colours)
