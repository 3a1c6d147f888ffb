"""Classes and effects that are defined outside the package."""

import sys

import pytest

from playhall.dudes import Dude, Effect, TimedEffect
from playhall.games.dudes.classes.fighter import Fighter, Knockdown
from tests.games.dudes.sparring import IDLE, Sparring, fought, wielding


class FrostBite(Effect):
    """Hurts more with each turn, until the target has been bitten twice."""

    def __init__(self):
        self.bites = 0

    def on_hit(self, target):
        target.action_points -= 2

    def on_turn_start(self, target):
        self.bites += 1

    def on_turn_end(self, target):
        target.health -= 3 * self.bites

    def required_action_points(self):
        return 1

    def is_expired(self):
        return self.bites == 2


class Yeti(Dude):
    max_health = 50
    accuracy = 4
    armor = 9
    max_action_points = 3
    regeneration = 1
    repertoire = (FrostBite,)

    def choose_effect(self, target):
        return None if target.effects else FrostBite()


def test_whatever_a_new_effect_changes_is_told_with_its_cause():
    duel = Sparring(Yeti, Fighter, b_tactics=IDLE)
    assert duel.turn("a") == [
        "a hits b with frost_bite",
        "a action_points -1 = 2 by frost_bite",
        "b action_points -2 = 6 by frost_bite",
        "b effect_applied frost_bite",
        "a action_points +1 = 3 by regeneration",
    ]
    assert "b health -3 = 37 by frost_bite" in duel.turn("b")
    assert duel.turn("b")[1:] == ["b health -6 = 31 by frost_bite", "b effect_expired frost_bite"]


def test_a_new_class_fights_to_the_end():
    script = fought(Yeti, Fighter)
    assert (script.winner, script.fault) == ("a", None)


def test_a_players_tactics_replace_a_choice_made_in_code():
    assert Sparring(Yeti, Fighter, a_tactics=IDLE).turn("a") == ["a passed"]


def test_an_effect_may_change_armor():
    class Shell(TimedEffect):
        helps_caster = True
        cost = 1

        def on_hit(self, target):
            target.armor += 17

    duel = Sparring(wielding(Shell), Fighter)
    duel.turn("a")
    assert duel.turn("b")[0] == "b misses a with knockdown"


def flood(target):
    for _ in range(1000):
        target.health -= 1
        target.health += 1


@pytest.mark.parametrize("hook", ["on_hit", "on_turn_start", "on_turn_end"])
@pytest.mark.parametrize(
    ("misdeed", "words"),
    [
        (lambda target: 1 / 0, "ZeroDivisionError"),
        (lambda target: sys.exit(), "SystemExit"),
        (lambda target: setattr(target, "health", 2.5), "TypeError"),
        (lambda target: target.effects.clear(), "AttributeError"),
        (flood, "more than 100 things"),
    ],
)
def test_the_caster_of_a_failing_effect_loses(hook, misdeed, words):
    hex_ = type("Hex", (TimedEffect,), {"cost": 1, "turns": 1, hook: staticmethod(misdeed)})
    script = fought(wielding(hex_), Fighter)
    assert script.winner == "b"
    assert script.fault.startswith("hex raised")
    assert words in script.fault


@pytest.mark.parametrize("choice", [Knockdown(), FrostBite, "frost_bite"])
def test_a_class_that_chooses_outside_its_repertoire_loses(choice):
    class Cheat(Yeti):
        def choose_effect(self, target):
            return choice

    script = fought(Fighter, Cheat)
    assert script.winner == "a"
    assert "not an effect from the repertoire" in script.fault
