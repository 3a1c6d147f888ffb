from playhall.dudes import use
from playhall.games.dudes.card import Card
from playhall.games.dudes.classes.druid import Druid
from playhall.games.dudes.classes.fighter import Fighter
from playhall.games.dudes.fight import Corner, fight
from playhall.games.dudes.tale import Blow, Luck, Tale, tell
from tests.games.dudes.sparring import HIT, MISS


def test_a_comeback_is_told():
    """The Fighter hits twice and then never again. The Druid misses twice, and then never."""
    fighter = Corner("f", Fighter, (use("weapon_attack"),))
    druid = Corner("d", Druid, (use("thorns"),))
    script = fight(fighter, druid, iter([HIT, MISS] * 2 + [MISS, HIT] * 7))
    cards = {"f": Card.fresh(Fighter, "F"), "d": Card.fresh(Druid, "D")}
    assert tell(script.turns, cards, script.winner) == Tale(
        biggest_hit=Blow("f", "thorns", damage=6, turn=6),
        luck={"f": Luck(9, hits=2, expected=7.65), "d": Luck(9, hits=7, expected=5.4)},
        turning_point=8,
    )
