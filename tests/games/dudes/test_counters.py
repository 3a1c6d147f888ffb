"""The effects beyond the default loadouts, and how they answer one another."""

import pytest

from playhall.games.dudes.classes.druid import Druid
from playhall.games.dudes.classes.fighter import Fighter
from playhall.games.dudes.classes.rogue import Rogue
from playhall.games.dudes.classes.wizard import Wizard
from tests.games.dudes.sparring import Sparring


def names(dude):
    return [effect.name for effect in dude.effects]


def test_a_crushing_blow_needs_broken_armor():
    duel = Sparring(Fighter, Druid)
    assert duel.cast("a", "crushing_blow") == (0, 4)
    assert (duel.cast("a", "armor_break"), duel.b.armor) == ((0, 2), 8)
    assert duel.cast("a", "crushing_blow") == (0, 10)


def test_shield_walls_add_up_but_let_1_through():
    duel = Sparring(Fighter, Druid)
    wounds = []
    for _ in range(3):
        duel.cast("a", "shield_wall")
        wounds.append(duel.cast("b", "thorns")[0])
    assert wounds == [4, 2, 1]


def test_a_mirror_image_blunts_a_landslide_for_four_turns():
    duel = Sparring(Wizard, Druid)
    duel.cast("a", "mirror_image")
    wounds = []
    for _ in range(5):
        wounds.append(duel.cast("b", "landslide")[0])
        duel.a.health = 28
        duel.cast("a", "spiderweb")
    assert wounds == [4, 4, 4, 4, 12]


@pytest.mark.parametrize(
    ("caster", "effect", "number", "change", "enemy_turns"),
    [
        ("a", "slip_away", "armor", 5, 3),
        ("b", "oak_skin", "armor", 7, 4),
        ("a", "smoke_bomb", "accuracy", -6, 3),
    ],
)
def test_a_changed_number_comes_back(caster, effect, number, change, enemy_turns):
    duel = Sparring(Rogue, Druid)
    enemy, attack = ("b", "thorns") if caster == "a" else ("a", "poison")
    bearer = getattr(duel, enemy if change < 0 else caster)
    usual = getattr(bearer, number)
    duel.cast(caster, effect)
    changes = []
    for _ in range(enemy_turns + 1):
        changes.append(getattr(bearer, number) - usual)
        duel.cast(enemy, attack)
        duel.cast(caster, "pass")
    assert changes == [change] * enemy_turns + [0]


def test_a_spellbreak_turns_each_helpful_effect_into_damage():
    duel = Sparring(Wizard, Druid)
    duel.cast("a", "spiderweb")
    duel.cast("b", "oak_skin")
    assert duel.cast("a", "spellbreak") == (0, 7)
    assert (names(duel.b), duel.b.armor) == (["spiderweb"], 10)


def test_a_doom_rune_strikes_in_the_third_turn():
    duel = Sparring(Wizard, Druid)
    duel.cast("a", "doom_rune")
    assert [duel.cast("b", "pass")[1] for _ in range(4)] == [0, 0, 12, 0]


def test_rain_washes_off_a_doom_rune_and_a_firebolt_before_they_strike():
    duel = Sparring(Wizard, Druid)
    duel.b.health = 20
    duel.cast("b", "oak_skin")
    duel.cast("a", "doom_rune")
    duel.cast("a", "firebolt")
    assert duel.cast("b", "cleansing_rain") == (0, -4)
    assert names(duel.b) == ["oak_skin"]


def test_slipping_away_mends_broken_armor():
    duel = Sparring(Fighter, Rogue)
    duel.cast("a", "armor_break")
    duel.cast("b", "slip_away")
    assert (names(duel.b), duel.b.armor) == (["slip_away"], 19)


def test_a_deep_cut_stops_healing_for_two_turns():
    duel = Sparring(Rogue, Druid)
    assert duel.cast("a", "deep_cut") == (0, 4)
    healed = [-duel.cast("b", effect)[1] for effect in ("regrowth", "pass", "pass")]
    assert healed == [0, 0, 4]
