"""A bot's one decision: its Dude. The levels differ in their builds, never in their dice."""

from collections.abc import Mapping
from random import Random

from playhall.game import Level
from playhall.games.dudes.builds.choosing import ChooseDude
from playhall.games.dudes.classes.roster import BUILT_IN
from playhall.games.dudes.engine.tactics import Tactics, has, lacks, loadout_for, shown, use

PLAYBOOKS: Mapping[Level, Mapping[str, Tactics | None]] = {
    "easy": {
        "fighter": (use("weapon_attack", ("me", "action_points", "at_least", 8)),),
        "wizard": (use("firebolt", ("me", "action_points", "at_least", 6)), use("spiderweb")),
        "rogue": (use("stab"),),
        "druid": (use("regrowth", ("me", "health", "at_most", 8)), use("thorns")),
    },
    "normal": {kind.name: None for kind in BUILT_IN},
    # Each is a plain form of its class's best build against the field that bench/dudes finds.
    "hard": {
        "fighter": (
            use("weapon_attack", ("enemy", "health", "at_most", 4)),
            use("weapon_attack", ("me", "action_points", "at_most", 5)),
            use("crushing_blow", has("enemy", "armor_break")),
            use("armor_break"),
        ),
        "wizard": (
            use("spellbreak", ("enemy", "effects", "at_least", 1)),
            use("spellbreak", ("enemy", "health", "at_most", 6)),
            use("firebolt"),
            use("mirror_image", lacks("me", "mirror_image")),
            use("spellbreak"),
        ),
        "rogue": (
            use("stab", ("enemy", "health", "at_most", 6)),
            use("slip_away", ("me", "effects", "at_least", 1), lacks("me", "slip_away")),
            use("smoke_bomb", lacks("enemy", "smoke_bomb")),
            use("stab"),
        ),
        "druid": (
            use("landslide", ("enemy", "effects", "at_most", 0)),
            use("oak_skin", lacks("me", "oak_skin"), ("enemy", "health", "at_least", 18)),
            use("thorns"),
        ),
    },
}


def choose(level: Level, dice: Random) -> ChooseDude:
    kind, tactics = dice.choice(list(PLAYBOOKS[level].items()))
    if tactics is None:
        return ChooseDude(kind=kind)
    return ChooseDude(kind=kind, tactics=shown(tactics), loadout=list(loadout_for(tactics)))
