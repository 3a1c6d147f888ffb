"""Which effects a player may take from a class's pool."""

from playhall.game import GameCode, Refusal, listed, quoted
from playhall.games.dudes.build import Loadout
from playhall.games.dudes.dude import Dude, pool_of

BAD_LOADOUT = GameCode("bad_loadout")

SLOTS = 3


def slots(kind: type[Dude]) -> int:
    """Another package's class may come with more effects than the usual number."""
    return max(SLOTS, len(kind.repertoire))


def read_loadout(sent: object, kind: type[Dude]) -> Loadout:
    most, pool = slots(kind), [effect.name for effect in pool_of(kind)]
    if not isinstance(sent, list) or len(sent) > most or not all(type(one) is str for one in sent):
        raise Refusal(BAD_LOADOUT, f"A loadout is a list of up to {most} names of effects.")
    for name in sent:
        if name not in pool:
            offer = f"The {kind.name} has {listed(pool, 'and')}"
            raise Refusal(BAD_LOADOUT, f"The loadout cannot have {quoted(name)}. {offer}.")
        if sent.count(name) > 1:
            raise Refusal(BAD_LOADOUT, f"The loadout has {name} more than once.")
    return tuple(sent)
