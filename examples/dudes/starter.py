"""A Dude to start from. Try it with: playhall duel starter.py wizard"""

from playhall.dudes import Dude, Effect, TimedEffect


class Bite(TimedEffect):
    """An effect that is over at once. `self.caster` is the Dude who used it."""

    about = {"en": "Deals 4 damage, and heals the biter by 1."}
    cost = 3

    def on_hit(self, target: Dude) -> None:
        target.health -= 4
        self.caster.health += 1


class Bats(TimedEffect):
    """An effect that stays on its target for some turns."""

    about = {"en": "Deals 2 damage at the start of each of the enemy's next three turns."}
    cost = 4
    turns = 3

    def on_turn_start(self, target: Dude) -> None:
        target.health -= 2


class Vampire(Dude):
    # These may cost 110 points in all. Here they cost 32 + 12 + 24 + 8 + 18 = 94.
    max_health = 32  # 1 point each
    accuracy = 6  # 2 points each
    armor = 12  # 2 points each
    max_action_points = 8  # 1 point each
    regeneration = 3  # 6 points each
    repertoire = (Bite, Bats)

    def choose_effect(self, target: Dude) -> Effect | None:
        """Look at anything, change nothing, and return a new effect. None passes the turn."""
        has_bats = any(isinstance(effect, Bats) for effect in target.effects)
        if not has_bats and self.can_afford(Bats()):
            return Bats()
        return Bite()
