"""All that a new class of Dude needs. These names are stable; docs/dudes.md shows their use."""

from playhall.games.dudes.engine.dude import Dude
from playhall.games.dudes.engine.effect import Effect, TimedEffect
from playhall.games.dudes.engine.tactics import Build, follow, use

__all__ = ["Build", "Dude", "Effect", "TimedEffect", "follow", "use"]
