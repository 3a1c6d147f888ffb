"""The classes that players can choose from: ours, and those of other installed packages."""

import logging
from collections.abc import Mapping
from functools import cache
from importlib.metadata import entry_points

from playhall.game import listed, quoted
from playhall.games.dudes.classes.druid import Druid
from playhall.games.dudes.classes.fighter import Fighter
from playhall.games.dudes.classes.rogue import Rogue
from playhall.games.dudes.classes.wizard import Wizard
from playhall.games.dudes.dude import Dude
from playhall.games.dudes.namesakes import giving_way
from playhall.games.dudes.vetting import vetted

BUILT_IN: tuple[type[Dude], ...] = (Fighter, Wizard, Rogue, Druid)
ENTRY_POINT_GROUP = "playhall.dudes"

log = logging.getLogger(__name__)


@cache
def classes() -> Mapping[str, type[Dude]]:
    """Every class by name, ours first."""
    theirs: list[type[Dude]] = []
    for entry in sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda entry: entry.name):
        try:
            theirs.append(vetted(entry.load(), beside=(*BUILT_IN, *theirs), yielding=BUILT_IN))
        except (Exception, SystemExit) as error:  # Another's package must not stop the server.
            log.warning("Skipped the Dude %s (%s): %r", entry.name, entry.value, error)
    return {kind.name: kind for kind in (*giving_way(BUILT_IN, theirs), *theirs)}


def no_such_class(name: str) -> str:
    return f"There is no class {quoted(name)}. Choose {listed(list(classes()), 'or')}."
