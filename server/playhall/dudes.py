"""All that a new class of Dude needs. These names are stable; docs/dudes.md shows their use."""

from playhall.games.dudes.build import Build
from playhall.games.dudes.dude import Dude
from playhall.games.dudes.effect import Effect, TimedEffect
from playhall.games.dudes.tactics import follow, use

__all__ = ["Build", "Dude", "Effect", "TimedEffect", "follow", "use"]
