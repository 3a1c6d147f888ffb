import pytest

from playhall.games.dudes.classes.fighter import Fighter, Knockdown, WeaponAttack
from playhall.games.dudes.classes.wizard import Wizard
from tests.games.dudes.sparring import Sparring


def test_knockdown_takes_every_action_point_and_does_not_last():
    duel = Sparring(Fighter, Wizard)
    assert duel.turn("a")[1:3] == [
        "a action_points -8 = 0 by knockdown",
        "b action_points -7 = 0 by knockdown",
    ]
    assert duel.b.effects == ()
    assert duel.turn("b") == ["b passed", "b action_points +4 = 4 by regeneration"]


@pytest.mark.parametrize(
    ("own_points", "enemy_points", "enemy_health", "choice"),
    [
        (8, 5, 5, Knockdown),
        (7, 5, 5, WeaponAttack),
        (8, 4, 5, WeaponAttack),
        (8, 5, 4, WeaponAttack),
        (1, 5, 5, type(None)),
    ],
)
def test_the_fighter_knocks_down_an_enemy_with_points_to_lose(
    own_points, enemy_points, enemy_health, choice
):
    fighter, enemy = Fighter(), Wizard()
    fighter.action_points = own_points
    enemy.action_points, enemy.health = enemy_points, enemy_health
    assert type(fighter.choose_effect(enemy)) is choice
