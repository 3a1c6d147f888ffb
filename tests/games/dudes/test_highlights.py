from playhall.dudes import use
from playhall.games.dudes.classes.druid import Druid
from playhall.games.dudes.classes.fighter import Fighter
from playhall.games.dudes.engine.dude import DudeStatus
from playhall.games.dudes.engine.simulation import Side, simulate
from playhall.games.dudes.tournament.highlights import Blow, Highlights, Luck, highlights_of
from tests.games.dudes.sparring import HIT, MISS


def test_a_comeback_is_told():
    """The Fighter hits twice and then never again. The Druid misses twice, and then never."""
    fighter = Side("f", Fighter, (use("weapon_attack"),))
    druid = Side("d", Druid, (use("thorns"),))
    script = simulate(fighter, druid, iter([HIT, MISS] * 2 + [MISS, HIT] * 7))
    dudes = {"f": DudeStatus.fresh(Fighter, "F"), "d": DudeStatus.fresh(Druid, "D")}
    assert highlights_of(script.turns, dudes, script.winner) == Highlights(
        biggest_hit=Blow("f", "thorns", damage=6, turn=6, own=False),
        luck={"f": Luck(9, hits=2, expected=7.65), "d": Luck(9, hits=7, expected=5.4)},
        turning_point=8,
    )
