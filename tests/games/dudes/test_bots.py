from random import Random
from statistics import mean

import pytest

from playhall.game import BotView
from playhall.games.dudes.builds.bots import PLAYBOOKS
from playhall.games.dudes.builds.sparring import measure
from playhall.games.dudes.classes import roster
from playhall.games.dudes.engine.simulation import Side
from playhall.games.dudes.engine.tactics import loadout_for
from playhall.games.dudes.game import Dudes
from tests.games.dudes.driver import DudesDriver


def thought(driver, level, seed):
    view = BotView("p1", level, {}, None, Random(seed), driver.words.library)
    with pytest.raises(StopIteration) as done:
        next(Dudes.think(view))
    return done.value.value


def strength(level, runs=400):
    """How often a bot of this level beats the four classes with their own tactics."""
    return mean(
        measure(
            Side("bot", roster.classes()[name], tactics, tactics and loadout_for(tactics)),
            Side("rival", rival),
            (f"{name} {rival.name} {run}" for run in range(runs)),
        ).share
        for name, tactics in PLAYBOOKS[level].items()
        for rival in roster.BUILT_IN
    )


def test_a_bot_chooses_once_and_at_once():
    driver = DudesDriver()
    assert driver.game.bot_pause("p1", "normal", playing=False) == 0
    assert driver.game.bot_pause("p1", "normal", playing=True) is None
    driver.choose("p1", "druid")
    assert driver.game.bot_pause("p1", "normal", playing=False) is None


@pytest.mark.parametrize("level", PLAYBOOKS)
def test_every_choice_of_a_bot_is_a_legal_move(level):
    driver = DudesDriver()
    moves = [thought(driver, level, seed) for seed in range(20)]
    chosen = [driver.game.play("p1", move, driver.context)[0] for move in moves]
    assert {dude.kind: dude.tactics for dude in chosen} == PLAYBOOKS[level]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("level", "least", "most"), [("easy", 0.2, 0.35), ("normal", 0.47, 0.53), ("hard", 0.62, 0.72)]
)
def test_a_harder_bot_wins_more_often(level, least, most):
    assert least < strength(level) < most
