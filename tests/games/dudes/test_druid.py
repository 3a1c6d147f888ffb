from playhall.dudes import use
from playhall.games.dudes.classes.druid import Druid
from playhall.games.dudes.classes.fighter import Fighter
from tests.games.dudes.sparring import Sparring

HEAL_ONCE = (use("regrowth", ("me", "health", "at_most", 10)),)


def test_thorns_deal_six():
    assert "b health -6 = 34 by thorns" in Sparring(Druid, Fighter).turn("a")


def test_regrowth_heals_its_caster_in_this_turn_and_the_next_two():
    duel = Sparring(Druid, Fighter, a_tactics=HEAL_ONCE)
    duel.a.health = 10
    assert duel.turn("a")[:4] == [
        "a hits a with regrowth",
        "a action_points -8 = 4 by regrowth",
        "a effect_applied regrowth",
        "a health +4 = 14 by regrowth",
    ]
    for _ in range(5):
        duel.turn("a")
    assert (duel.a.health, duel.a.effects) == (22, ())


def test_regrowth_is_rolled_against_the_casters_own_armor():
    duel = Sparring(Druid, Fighter, rolls=[5, 6], a_tactics=HEAL_ONCE)
    duel.a.health = 10
    assert duel.turn("a")[0] == "a misses a with regrowth"
    duel.a.action_points = 8
    assert duel.turn("a")[0] == "a hits a with regrowth"


def test_healing_stops_at_full_health():
    duel = Sparring(Druid, Fighter, a_tactics=(use("regrowth"),))
    duel.a.health = 35
    assert "a health +1 = 36 by regrowth" in duel.turn("a")
