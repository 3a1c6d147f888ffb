"""Another package's class, whose effects have the names of the Wizard's and the Druid's."""

from playhall.dudes import Dude, TimedEffect, follow, use


class Hearth(TimedEffect):
    name = "firebolt"
    title = {"en": "Hearth", "fi": "Liesi"}  # noqa: RUF012
    icon = "🏮"
    helps_caster = True
    cost = 2
    turns = 100

    def on_turn_start(self, target):
        target.health += 1


class Landslide(TimedEffect):
    title = {"en": "Rockfall"}  # noqa: RUF012
    cost = 1

    def on_hit(self, target):
        target.health -= 1


class Giant(Dude):
    max_health = 40
    accuracy = 20
    armor = 0
    max_action_points = 6
    regeneration = 3
    repertoire = (Hearth, Landslide)
    default_tactics = (use("firebolt", ("me", "turn", "at_most", 2)), use("landslide"))

    def choose_effect(self, target):
        return follow(self.default_tactics, self, target)
