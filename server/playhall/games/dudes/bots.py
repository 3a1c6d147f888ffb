"""A bot's one decision: its Dude."""

from random import Random

from playhall.games.dudes import roster
from playhall.games.dudes.facts import ChooseDude
from playhall.games.game import Level


def choose(level: Level, dice: Random) -> ChooseDude:
    return ChooseDude(kind=dice.choice(roster.BUILT_IN).name)
