"""What the effects that end other effects have in common."""

from playhall.games.dudes.dude import Dude


def strip(dude: Dude, *, helpful: bool) -> int:
    """End the helpful or the harmful effects on a Dude, and say how many there were."""
    found = [each for each in dude.effects if each.removable and each.helps_caster == helpful]
    for effect in found:
        dude.end_effect(effect)
    return len(found)
