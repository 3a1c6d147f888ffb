from playhall.dudes import use
from playhall.games.dudes.classes.fighter import Fighter
from playhall.games.dudes.classes.rogue import Rogue
from tests.games.dudes.sparring import IDLE, Sparring


def test_poison_hurts_at_the_start_of_four_turns():
    duel = Sparring(Rogue, Fighter, b_tactics=IDLE)
    duel.turn("a")
    assert [duel.turn("b")[0] for _ in range(5)] == [
        *(f"b health -1 = {health} by poison" for health in (39, 38, 37, 36)),
        "b passed",
    ]


def test_a_stab_deals_four():
    duel = Sparring(Rogue, Fighter, a_tactics=(use("stab"),))
    assert "b health -4 = 36 by stab" in duel.turn("a")


def test_a_stab_deals_two_more_for_each_effect_on_the_enemy():
    two_doses = (use("poison", ("enemy", "effects", "at_most", 1)), use("stab"))
    duel = Sparring(Rogue, Fighter, a_tactics=two_doses)
    duel.turn("a")
    duel.turn("a")
    assert "b health -8 = 32 by stab" in duel.turn("a")
