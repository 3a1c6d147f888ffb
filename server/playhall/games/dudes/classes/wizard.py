"""The Wizard: frail, but hits hard and seldom misses."""

from pathlib import Path

from playhall.games.dudes.engine.dude import Dude
from playhall.games.dudes.engine.effect import Effect, TimedEffect, dispel
from playhall.games.dudes.engine.named import english
from playhall.games.dudes.engine.tactics import Build, follow, lacks, use

_EFFECTS = Path(__file__).with_name("effects")


class Firebolt(TimedEffect):
    about = english("Deals 8 damage at the end of the enemy's next turn.")
    icon = "🔥"
    art = _EFFECTS / "firebolt.svg"
    animation = "throw"
    removable = True
    cost = 5
    turns = 1

    def on_turn_end(self, target: Dude) -> None:
        target.health -= 8
        super().on_turn_end(target)


class Spiderweb(TimedEffect):
    about = english("The enemy loses 1 action point at the start of each of its next two turns.")
    icon = "🕸️"
    art = _EFFECTS / "spiderweb.svg"
    animation = "spread"
    removable = True
    cost = 1
    turns = 2

    def on_turn_start(self, target: Dude) -> None:
        target.action_points -= 1


class MirrorImage(TimedEffect):
    about = english("No wound is larger than 4 during the enemy's next four turns.")
    icon = "🪞"
    art = _EFFECTS / "mirror_image.svg"
    animation = "guard"
    helps_caster = True
    removable = True
    cost = 2
    turns = 5

    def on_health_change(self, target: Dude, change: int) -> int:
        return max(-4, change)


class Spellbreak(TimedEffect):
    about = english("Ends the enemy's helpful effects, and deals 3 damage and 4 more for each.")
    icon = "⚡"
    art = _EFFECTS / "spellbreak.svg"
    animation = "throw"
    cost = 3

    def on_hit(self, target: Dude) -> None:
        broken = dispel(target, helpful=True)
        target.health -= 3 + 4 * broken


class DoomRune(TimedEffect):
    about = english("Deals 12 damage at the end of the enemy's third turn from now.")
    icon = "💀"
    art = _EFFECTS / "doom_rune.svg"
    animation = "spin"
    removable = True
    cost = 7
    turns = 3

    def on_turn_end(self, target: Dude) -> None:
        super().on_turn_end(target)
        if self.is_expired():
            target.health -= 12


class Wizard(Dude):
    about = english("Frail, but seldom misses. Sets enemies alight and slows them with webs.")
    art = Path(__file__).with_suffix(".svg")
    max_health = 28
    accuracy = 9
    armor = 11
    max_action_points = 7
    regeneration = 4
    repertoire = (Firebolt, Spiderweb)
    default_tactics = (use("firebolt"), use("spiderweb"))
    pool = (*repertoire, MirrorImage, Spellbreak, DoomRune)
    pool_tactics = (
        use("doom_rune", lacks("enemy", "doom_rune"), ("enemy", "health", "at_least", 17)),
        use("firebolt"),
        use("mirror_image", lacks("me", "mirror_image")),
        use("spellbreak"),
        use("spiderweb"),
        use("doom_rune"),
    )
    builds = (
        Build(
            english("Illusionist"),
            english("Blunts heavy blows with mirrors."),
            (
                use("spellbreak", ("enemy", "health", "at_most", 6)),
                use("firebolt"),
                use("mirror_image", lacks("me", "mirror_image")),
                use("spellbreak"),
            ),
        ),
        Build(
            english("Doomsayer"),
            english("Lights a slow fuse, then stalls with webs."),
            (
                use("doom_rune", lacks("enemy", "doom_rune"), ("enemy", "health", "at_least", 24)),
                use("firebolt"),
                use("spiderweb"),
            ),
        ),
        Build(
            english("Unraveller"),
            english("Turns shields and healing into wounds."),
            (
                use("doom_rune", ("me", "turn", "at_most", 2)),
                use(
                    "firebolt",
                    ("enemy", "effects", "at_most", 0),
                    ("enemy", "health", "at_least", 6),
                ),
                use("spellbreak"),
            ),
        ),
    )

    def choose_effect(self, target: Dude) -> Effect | None:
        return follow(self.default_tactics, self, target)
