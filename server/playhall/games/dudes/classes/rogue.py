"""The Rogue: hard to hit, and patient enough to let poison do the work."""

from pathlib import Path

from playhall.games.dudes.engine.dude import Dude
from playhall.games.dudes.engine.effect import Effect, TimedEffect, dispel
from playhall.games.dudes.engine.named import english
from playhall.games.dudes.engine.tactics import Build, follow, lacks, use

_EFFECTS = Path(__file__).with_name("effects")


class Stab(TimedEffect):
    about = english("Deals 4 damage, and 2 more for each effect on the enemy.")
    icon = "🗡️"
    art = _EFFECTS / "stab.svg"
    cost = 3

    def on_hit(self, target: Dude) -> None:
        target.health -= 4 + 2 * len(target.effects)


class Poison(TimedEffect):
    about = english("Deals 1 damage at the start of each of the enemy's next four turns.")
    icon = "🧪"
    art = _EFFECTS / "poison.svg"
    animation = "throw"
    removable = True
    cost = 3
    turns = 4

    def on_turn_start(self, target: Dude) -> None:
        target.health -= 1


class DeepCut(TimedEffect):
    about = english("Deals 4 damage, and the enemy cannot heal in its next two turns.")
    icon = "🩸"
    art = _EFFECTS / "deep_cut.svg"
    animation = "slash"
    removable = True
    cost = 3
    turns = 2

    def on_hit(self, target: Dude) -> None:
        target.health -= 4

    def on_health_change(self, target: Dude, change: int) -> int:
        return min(0, change)


class SmokeBomb(TimedEffect):
    about = english("The enemy has 6 less accuracy in its next three turns.")
    icon = "💨"
    art = _EFFECTS / "smoke_bomb.svg"
    animation = "spread"
    removable = True
    cost = 4
    turns = 3

    def on_hit(self, target: Dude) -> None:
        target.accuracy -= 6

    def on_removed(self, target: Dude) -> None:
        target.accuracy += 6


class SlipAway(TimedEffect):
    about = english(
        "Ends the Rogue's harmful effects, and gives 5 armor for the enemy's next three turns."
    )
    icon = "🌀"
    art = _EFFECTS / "slip_away.svg"
    animation = "spin"
    helps_caster = True
    removable = True
    cost = 3
    turns = 4

    def on_hit(self, target: Dude) -> None:
        dispel(target, helpful=False)
        target.armor += 5

    def on_removed(self, target: Dude) -> None:
        target.armor -= 5


class Rogue(Dude):
    about = english("Hard to hit. Poisons first, then stabs where it hurts.")
    art = Path(__file__).with_suffix(".svg")
    max_health = 26
    accuracy = 7
    armor = 14
    max_action_points = 7
    regeneration = 3
    repertoire = (Stab, Poison)
    default_tactics = (use("poison", ("enemy", "effects", "at_most", 0)), use("stab"))
    pool = (*repertoire, DeepCut, SmokeBomb, SlipAway)
    pool_tactics = (
        use("slip_away", ("me", "effects", "at_least", 1), lacks("me", "slip_away")),
        use("smoke_bomb", lacks("enemy", "smoke_bomb"), ("enemy", "health", "at_least", 12)),
        use("deep_cut", lacks("enemy", "deep_cut"), ("enemy", "health", "at_least", 12)),
        *default_tactics,
        use("deep_cut"),
        use("poison"),
    )
    builds = (
        Build(
            english("Ghost"),
            english("Hides in smoke and shakes off curses."),
            (
                use("slip_away", ("me", "effects", "at_least", 1), lacks("me", "slip_away")),
                use("smoke_bomb", lacks("enemy", "smoke_bomb"), ("enemy", "health", "at_least", 9)),
                use("stab"),
            ),
        ),
        Build(
            english("Cutthroat"),
            english("Blinds, cuts deep and stabs."),
            (
                use(
                    "smoke_bomb", lacks("enemy", "smoke_bomb"), ("enemy", "health", "at_least", 12)
                ),
                use("deep_cut", lacks("enemy", "deep_cut"), ("enemy", "health", "at_least", 9)),
                use("stab"),
            ),
        ),
        Build(
            english("Viper"),
            english("Poisons, and lets no wound heal."),
            (
                use("poison", lacks("enemy", "poison"), ("enemy", "health", "at_least", 13)),
                use("deep_cut", lacks("enemy", "deep_cut"), ("enemy", "health", "at_least", 9)),
                use("stab"),
            ),
        ),
    )

    def choose_effect(self, target: Dude) -> Effect | None:
        return follow(self.default_tactics, self, target)
