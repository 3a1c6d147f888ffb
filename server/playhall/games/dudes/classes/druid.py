"""The Druid: easy to hit, but heals."""

from pathlib import Path

from playhall.games.dudes.engine.dude import Dude
from playhall.games.dudes.engine.effect import Effect, TimedEffect, dispel
from playhall.games.dudes.engine.named import english
from playhall.games.dudes.engine.tactics import Build, follow, has, lacks, use

_EFFECTS = Path(__file__).with_name("effects")


class Thorns(TimedEffect):
    about = english("Deals 6 damage.")
    icon = "🌵"
    art = _EFFECTS / "thorns.svg"
    animation = "rise"
    cost = 2

    def on_hit(self, target: Dude) -> None:
        target.health -= 6


class Regrowth(TimedEffect):
    about = english("Heals the Druid by 4 at the end of this turn and of its next two.")
    icon = "🌿"
    art = _EFFECTS / "regrowth.svg"
    animation = "rise"
    helps_caster = True
    removable = True
    cost = 8
    turns = 3

    def on_turn_end(self, target: Dude) -> None:
        target.health += 4
        super().on_turn_end(target)


class CleansingRain(TimedEffect):
    about = english("Ends the Druid's harmful effects, and heals 2 for each.")
    icon = "🌧️"
    art = _EFFECTS / "cleansing_rain.svg"
    animation = "rain"
    helps_caster = True
    cost = 3

    def on_hit(self, target: Dude) -> None:
        washed = dispel(target, helpful=False)
        target.health += 2 * washed


class OakSkin(TimedEffect):
    about = english("Gives 7 armor for the enemy's next four turns.")
    icon = "🌳"
    art = _EFFECTS / "oak_skin.svg"
    animation = "guard"
    helps_caster = True
    removable = True
    cost = 3
    turns = 5

    def on_hit(self, target: Dude) -> None:
        target.armor += 7

    def on_removed(self, target: Dude) -> None:
        target.armor -= 7


class Landslide(TimedEffect):
    about = english("Deals 12 damage.")
    icon = "⛰️"
    art = _EFFECTS / "landslide.svg"
    animation = "smash"
    cost = 9

    def on_hit(self, target: Dude) -> None:
        target.health -= 12


class Druid(Dude):
    about = english("Easy to hit, hard to finish. Lashes out with thorns and heals its own wounds.")
    art = Path(__file__).with_suffix(".svg")
    max_health = 36
    accuracy = 4
    armor = 10
    max_action_points = 12
    regeneration = 3
    repertoire = (Thorns, Regrowth)
    default_tactics = (use("regrowth", ("me", "health", "at_most", 16)), use("thorns"))
    pool = (*repertoire, CleansingRain, OakSkin, Landslide)
    pool_tactics = (
        use("cleansing_rain", ("me", "effects", "at_least", 2)),
        use("landslide"),
        use("oak_skin", lacks("me", "oak_skin")),
        *default_tactics,
    )
    builds = (
        Build(
            english("Mountain"),
            english("Saves up behind bark for a landslide."),
            (
                use("landslide"),
                use("oak_skin", lacks("me", "oak_skin"), ("enemy", "health", "at_least", 18)),
                use("thorns"),
            ),
        ),
        Build(
            english("Healer"),
            english("Puts out fires and grows back."),
            (
                use("cleansing_rain", has("me", "firebolt")),
                use("regrowth", lacks("me", "regrowth"), ("me", "health", "at_most", 28)),
                use("thorns"),
            ),
        ),
        Build(
            english("Storm"),
            english("Hits hard and washes off what piles up."),
            (
                use("cleansing_rain", ("me", "effects", "at_least", 2)),
                use("landslide"),
                use("thorns"),
            ),
        ),
    )

    def choose_effect(self, target: Dude) -> Effect | None:
        return follow(self.default_tactics, self, target)
