import pytest

from playhall.dudes import Dude, Effect, TimedEffect, use
from playhall.games.dudes.classes.fighter import Fighter
from playhall.games.dudes.classes.wizard import Wizard
from tests.games.dudes.sparring import IDLE, MISS, Sparring, wielding


def test_dude_is_abstract_and_effect_is_an_interface():
    assert Dude.__abstractmethods__ == {"choose_effect"}
    assert Effect.__abstractmethods__ == {
        "on_hit",
        "on_turn_start",
        "on_turn_end",
        "required_action_points",
        "is_expired",
    }


def test_a_turn_is_effects_then_one_attack_then_effects_then_regeneration():
    duel = Sparring(Wizard, Fighter)
    duel.turn("a")
    duel.a.action_points = 1
    duel.turn("a")
    assert duel.turn("b") == [
        "b action_points -1 = 7 by spiderweb",
        "b hits a with weapon_attack",
        "b action_points -2 = 5 by weapon_attack",
        "a health -4 = 24 by weapon_attack",
        "b health -8 = 32 by firebolt",
        "b effect_expired firebolt",
        "b action_points +3 = 8 by regeneration",
    ]


@pytest.mark.parametrize(("roll", "health"), [(4, 28), (5, 24)])
def test_an_attack_hits_when_roll_and_accuracy_reach_the_armor(roll, health):
    duel = Sparring(Fighter, Wizard, rolls=[roll], a_tactics=(use("weapon_attack"),))
    duel.turn("a")
    assert duel.b.health == health


@pytest.mark.parametrize(("roll", "armor", "verb"), [(1, 7, "hits"), (20, 27, "misses")])
def test_a_natural_1_or_20_is_not_special(roll, armor, verb):
    duel = Sparring(Fighter, Wizard, rolls=[roll])
    duel.b.armor = armor
    assert duel.turn("a")[0] == f"a {verb} b with knockdown"


def test_a_miss_is_paid_for():
    assert Sparring(Wizard, Fighter, rolls=[MISS]).turn("a") == [
        "a misses b with firebolt",
        "a action_points -5 = 2 by firebolt",
        "a action_points +4 = 6 by regeneration",
    ]


def test_a_dude_passes_rather_than_use_what_it_cannot_afford():
    class Meteor(TimedEffect):
        cost = 6

    assert Sparring(wielding(Meteor), Fighter).turn("a") == ["a passed"]


def test_action_points_regenerate_only_to_the_maximum():
    duel = Sparring(Fighter, Wizard, a_tactics=IDLE)
    duel.a.action_points = 7
    assert duel.turn("a") == ["a passed", "a action_points +1 = 8 by regeneration"]


def test_a_class_can_be_tried_outside_any_duel():
    fighter, wizard = Fighter(), Wizard()
    fighter.take_turn(wizard)
    assert fighter.action_points == 3
