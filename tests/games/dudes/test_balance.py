from itertools import combinations, product

import pytest

from playhall.dudes import use
from playhall.games.dudes.builds.sparring import measure, simulate_seeded
from playhall.games.dudes.builds.spec import DudeSpec
from playhall.games.dudes.classes.fighter import Fighter
from playhall.games.dudes.classes.rogue import Rogue
from playhall.games.dudes.classes.roster import BUILT_IN
from playhall.games.dudes.classes.wizard import Wizard
from playhall.games.dudes.engine.events import Passed
from playhall.games.dudes.engine.simulation import Side
from playhall.games.dudes.engine.tactics import has, lacks

pytestmark = pytest.mark.slow


def seeds(runs):
    return map(str, range(runs))


# 2,000 duels give the rate to about 1 point. `playhall duel --table` fights 10,000.
@pytest.mark.parametrize(("one", "other"), list(combinations(BUILT_IN, 2)))
def test_every_pairing_is_close(one, other):
    assert 0.42 < measure(Side("a", one), Side("b", other), seeds(2000)).share < 0.58


def test_the_fighter_wins_half_against_the_wizard_in_17_turns():
    odds = measure(Side("a", Fighter), Side("b", Wizard), seeds(4000))
    assert odds.share == pytest.approx(0.495, abs=0.02)
    assert odds.mean_turns == pytest.approx(16.8, abs=0.2)


@pytest.mark.parametrize(
    ("fighters", "wizards", "share"),
    [((use("weapon_attack"),), None, 0.36), (None, (use("firebolt"),), 0.58)],
    ids=["knockdown", "spiderweb"],
)
def test_each_side_needs_its_second_effect(fighters, wizards, share):
    odds = measure(Side("a", Fighter, fighters), Side("b", Wizard, wizards), seeds(2000))
    assert odds.share == pytest.approx(share, abs=0.03)


@pytest.mark.parametrize(("bully", "victim"), list(product(BUILT_IN, repeat=2)))
def test_nobody_is_locked_out_even_by_one_effect_used_over_and_over(bully, victim):
    spammers = (DudeSpec(bully, (each.name,), (use(each.name),)) for each in bully.pool)
    for spec in (DudeSpec(bully), *spammers):
        for seed in seeds(15):
            script = simulate_seeded(spec.side("bully"), Side("victim", victim), seed)
            own_turns = script.turns[script.order.index("victim") :: 2]
            moves = "".join("-" if Passed in map(type, turn) else "x" for turn in own_turns)
            assert "---" not in moves


READY_MADE = {
    build.title["en"]: DudeSpec.of(kind, build) for kind in BUILT_IN for build in kind.builds
}


@pytest.mark.parametrize(
    ("build", "counter"),
    [
        ("Healer", "Viper"),
        ("Viper", "Storm"),
        ("Storm", "Breaker"),
        ("Doomsayer", "Illusionist"),
        ("Illusionist", "Healer"),
        ("Unraveller", "Doomsayer"),
    ],
)
def test_builds_answer_one_another(build, counter):
    assert (
        measure(READY_MADE[counter].side("a"), READY_MADE[build].side("b"), seeds(300)).share > 0.55
    )


def test_the_rogue_for_which_the_search_finds_no_counter_has_one():
    slip = use("slip_away", ("me", "effects", "at_least", 1), lacks("me", "slip_away"))
    no_smoke = lacks("enemy", "smoke_bomb")
    finish = use("stab", ("enemy", "health", "at_most", 5))
    smoker = (finish, slip, use("smoke_bomb", no_smoke), use("pass", no_smoke), use("stab"))
    cutter = (slip, use("stab", has("enemy", "slip_away")), use("deep_cut"))
    counter = Side("a", Rogue, cutter, ("slip_away", "stab", "deep_cut"))
    build = Side("b", Rogue, smoker, ("slip_away", "stab", "smoke_bomb"))
    assert measure(counter, build, seeds(2000)).share == pytest.approx(0.65, abs=0.01)
