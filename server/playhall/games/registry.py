"""The games that the server offers."""

from playhall.game import Game
from playhall.games.dudes.game import Dudes
from playhall.games.hangman.game import Hangman
from playhall.games.sprint.game import Sprint
from playhall.games.wordle.game import Wordle

GAMES: tuple[type[Game], ...] = (Wordle, Hangman, Dudes, Sprint)
