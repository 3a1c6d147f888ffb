from playhall.dudes import TimedEffect, use
from playhall.games.dudes.classes.fighter import Fighter
from playhall.games.dudes.classes.rogue import Rogue
from playhall.games.dudes.classes.wizard import Wizard
from tests.games.dudes.sparring import IDLE, Sparring, fought, wielding


def test_a_burning_dude_that_fells_its_enemy_survives():
    duel = Sparring(Wizard, Fighter)
    duel.turn("a")
    duel.a.health = duel.b.health = 3
    assert duel.turn("b")[-1] == "a health -3 = 0 by weapon_attack"
    assert (duel.a.is_alive(), duel.b.is_alive()) == (False, True)


def test_a_dude_that_falls_at_the_start_of_its_turn_does_not_attack():
    duel = Sparring(Rogue, Fighter)
    duel.turn("a")
    duel.b.health = 1
    assert duel.turn("b") == ["b health -1 = 0 by poison"]


def test_nothing_that_an_effect_does_after_the_fall_counts():
    class Mercy(TimedEffect):
        cost = 0
        turns = 2

        def on_hit(self, target):
            target.health = 0
            target.health = 10
            target.action_points = 0

    duel = Sparring(wielding(Mercy), Fighter)
    assert duel.turn("a") == ["a hits b with mercy", "b health -40 = 0 by mercy"]


def test_the_duel_ends_with_the_turn_in_which_a_dude_falls():
    script = fought(Fighter, Wizard, a_tactics=(use("weapon_attack"),), b_tactics=IDLE)
    assert (script.winner, len(script.turns)) == ("a", 13)


def test_after_200_turns_the_larger_share_of_health_wins():
    # The Fighter keeps 32 of 40, and the Wizard less health but a larger share: 24 of 28.
    one_blow = (use("weapon_attack", ("enemy", "health", "at_least", 28)),)
    one_bolt = (use("firebolt", ("enemy", "health", "at_least", 40)),)
    script = fought(Fighter, Wizard, a_tactics=one_blow, b_tactics=one_bolt)
    assert (script.winner, len(script.turns)) == ("b", 200)


def test_equal_shares_draw():
    assert fought(Fighter, Wizard, a_tactics=IDLE, b_tactics=IDLE).winner is None
