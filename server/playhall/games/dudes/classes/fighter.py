"""The Fighter: steady blows, and a shove that spoils the enemy's plans."""

from pathlib import Path

from playhall.games.dudes.engine.dude import Dude
from playhall.games.dudes.engine.effect import Effect, TimedEffect
from playhall.games.dudes.engine.named import english
from playhall.games.dudes.engine.tactics import Build, follow, has, lacks, use

_EFFECTS = Path(__file__).with_name("effects")


class WeaponAttack(TimedEffect):
    about = english("Deals 4 damage.")
    icon = "⚔️"
    art = _EFFECTS / "weapon_attack.svg"
    animation = "slash"
    cost = 2

    def on_hit(self, target: Dude) -> None:
        target.health -= 4


class Knockdown(TimedEffect):
    about = english("The enemy loses all its action points.")
    icon = "💥"
    art = _EFFECTS / "knockdown.svg"
    cost = 8

    def on_hit(self, target: Dude) -> None:
        target.action_points = 0


class ShieldWall(TimedEffect):
    about = english(
        "Every wound is 2 smaller, though at least 1, during the enemy's next six turns."
    )
    icon = "🛡️"
    art = _EFFECTS / "shield_wall.svg"
    animation = "guard"
    helps_caster = True
    removable = True
    cost = 5
    turns = 7

    def on_health_change(self, target: Dude, change: int) -> int:
        return min(-1, change + 2) if change < 0 else change


class ArmorBreak(TimedEffect):
    about = english("Deals 2 damage, and the enemy has 2 less armor for three of its turns.")
    icon = "🪓"
    art = _EFFECTS / "armor_break.svg"
    animation = "shatter"
    removable = True
    cost = 3
    turns = 3

    def on_hit(self, target: Dude) -> None:
        target.health -= 2
        target.armor -= 2

    def on_removed(self, target: Dude) -> None:
        target.armor += 2


class CrushingBlow(TimedEffect):
    about = english("Deals 10 damage while Armor break is on the enemy, and otherwise 4.")
    icon = "🔨"
    art = _EFFECTS / "crushing_blow.svg"
    animation = "smash"
    cost = 6

    def on_hit(self, target: Dude) -> None:
        broken = any(isinstance(effect, ArmorBreak) for effect in target.effects)
        target.health -= 10 if broken else 4


class Fighter(Dude):
    about = english("Tough and steady. Knocks down anyone who is saving up for something big.")
    art = Path(__file__).with_suffix(".svg")
    max_health = 40
    accuracy = 6
    armor = 13
    max_action_points = 8
    regeneration = 3
    repertoire = (WeaponAttack, Knockdown)
    default_tactics = (
        use(
            "knockdown",
            ("enemy", "action_points", "at_least", 5),
            ("enemy", "health", "at_least", 5),
        ),
        use("weapon_attack"),
    )
    pool = (*repertoire, ShieldWall, ArmorBreak, CrushingBlow)
    pool_tactics = (
        use("crushing_blow", has("enemy", "armor_break")),
        use("armor_break", lacks("enemy", "armor_break"), ("me", "action_points", "at_least", 5)),
        use("shield_wall", lacks("me", "shield_wall")),
        *default_tactics,
        use("crushing_blow"),
        use("armor_break"),
    )
    builds = (
        Build(
            english("Breaker"),
            english("Cracks the armor, then crushes."),
            (
                use("crushing_blow", has("enemy", "armor_break")),
                use(
                    "armor_break",
                    lacks("enemy", "armor_break"),
                    ("me", "action_points", "at_least", 5),
                ),
                use("weapon_attack"),
            ),
        ),
        Build(
            english("Bulwark"),
            english("Outlasts small blows behind a shield."),
            (
                use(
                    "shield_wall",
                    ("enemy", "action_points", "at_most", 3),
                    ("enemy", "health", "at_least", 24),
                ),
                use("knockdown", ("enemy", "action_points", "at_least", 6)),
                use("weapon_attack"),
            ),
        ),
        Build(
            english("Bully"),
            english("Never lets the enemy save up."),
            (
                use("knockdown", ("enemy", "health", "at_least", 11)),
                use(
                    "armor_break",
                    lacks("enemy", "armor_break"),
                    ("enemy", "action_points", "at_most", 3),
                    ("enemy", "health", "at_least", 24),
                ),
                use("weapon_attack"),
            ),
        ),
    )

    def choose_effect(self, target: Dude) -> Effect | None:
        return follow(self.default_tactics, self, target)
