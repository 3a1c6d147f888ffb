import pytest

from playhall.dudes import use
from playhall.games.dudes.classes.fighter import Fighter
from playhall.games.dudes.classes.wizard import Firebolt, Spiderweb, Wizard
from tests.games.dudes.sparring import IDLE, Sparring

WEBS = (use("spiderweb"),)


def test_a_firebolt_burns_once_at_the_end_of_the_targets_next_turn():
    duel = Sparring(Wizard, Fighter, b_tactics=IDLE)
    assert "b effect_applied firebolt" in duel.turn("a")
    assert duel.b.health == 40
    assert duel.turn("b") == [
        "b passed",
        "b health -8 = 32 by firebolt",
        "b effect_expired firebolt",
    ]
    assert duel.turn("b") == ["b passed"]


def test_two_webs_stack_and_run_out_separately():
    duel = Sparring(Wizard, Fighter, a_tactics=WEBS, b_tactics=IDLE)

    def webs_in_a_turn():
        return [line for line in duel.turn("b") if "spiderweb" in line]

    duel.turn("a")
    assert webs_in_a_turn() == ["b action_points -1 = 7 by spiderweb"]
    duel.turn("a")
    assert webs_in_a_turn() == [
        "b action_points -1 = 7 by spiderweb",
        "b action_points -1 = 6 by spiderweb",
        "b effect_expired spiderweb",
    ]
    assert webs_in_a_turn() == ["b action_points -1 = 7 by spiderweb", "b effect_expired spiderweb"]
    assert webs_in_a_turn() == []


def test_a_web_never_takes_action_points_below_zero():
    duel = Sparring(Wizard, Fighter, a_tactics=WEBS)
    duel.turn("a")
    duel.b.action_points = 0
    assert duel.turn("b") == ["b passed", "b action_points +3 = 3 by regeneration"]


@pytest.mark.parametrize(("points", "choice"), [(5, Firebolt), (4, Spiderweb), (0, type(None))])
def test_the_wizard_casts_the_dearest_spell_that_it_can_pay_for(points, choice):
    wizard = Wizard()
    wizard.action_points = points
    assert type(wizard.choose_effect(Fighter())) is choice
