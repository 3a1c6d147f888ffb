"""A bot's one decision: its Dude. The levels differ in their tactics, never in their dice."""

from collections.abc import Mapping
from random import Random

from playhall.games.dudes.facts import ChooseDude
from playhall.games.dudes.roster import BUILT_IN
from playhall.games.dudes.tactics import Tactics, shown, use
from playhall.games.game import Level

PLAYBOOKS: Mapping[Level, Mapping[str, Tactics | None]] = {
    "easy": {
        "fighter": (use("weapon_attack", ("me", "action_points", "at_least", 8)),),
        "wizard": (use("firebolt", ("me", "action_points", "at_least", 6)), use("spiderweb")),
        "rogue": (use("stab"),),
        "druid": (use("regrowth", ("me", "health", "at_most", 8)), use("thorns")),
    },
    "normal": {kind.name: None for kind in BUILT_IN},
    # The Fighter's and the Wizard's own tactics leave too little to improve on.
    "hard": {
        "rogue": (
            use(
                "poison",
                ("enemy", "health", "at_least", 28),
                ("me", "action_points", "at_least", 5),
            ),
            use("stab", ("enemy", "health", "at_most", 13)),
            use("poison", ("enemy", "effects", "at_most", 1)),
            use("stab"),
        ),
        "druid": (
            use("regrowth", ("me", "health", "at_most", 30), ("enemy", "health", "at_least", 7)),
            use("thorns"),
        ),
    },
}


def choose(level: Level, dice: Random) -> ChooseDude:
    kind, tactics = dice.choice(list(PLAYBOOKS[level].items()))
    return ChooseDude(kind=kind, tactics=None if tactics is None else shown(tactics))
