"""Wordle's settings, and the two rule sets that fill them in."""

from typing import Annotated, Literal

from msgspec import Meta

from playhall.game import Countdown, Json, Switch, changed
from playhall.games.wordle.colours import Colouring
from playhall.games.wordplay.settings import Length, Seconds, WordSettings

STANDARD_LENGTH = 5

Rules = Literal["standard", "classic"]
_Grace = Annotated[
    Annotated[int, Meta(ge=0, le=3600)] | None, Meta(description="0 to 3600 seconds, or null")
]


class WordleSettings(WordSettings, frozen=True, kw_only=True):
    rules: Annotated[Rules, Meta(description="standard or classic")] = "standard"
    colouring: Annotated[Colouring, Meta(description="counted or anywhere")] = "counted"
    dictionary: Switch = True
    hard: Switch = False
    length: Length = STANDARD_LENGTH
    seconds: Seconds = 180
    countdown: Countdown = 3
    grace: _Grace = None
    peek: Switch = False

    def with_changes(self, changes: Json) -> "WordleSettings":
        """A copy with these changes, over the defaults of any rule set that they name."""
        settings = changed(self, changes)
        if "rules" not in changes:
            return settings
        return changed(self, _RULE_SETS[settings.rules] | changes)


_CLASSIC: Json = {
    "colouring": "anywhere",
    "dictionary": False,
    "order": "listed",
    "length": None,
    "seconds": None,
    "countdown": 0,
}
_RULE_SETS: dict[Rules, Json] = {
    "classic": _CLASSIC,
    "standard": {name: getattr(WordleSettings(), name) for name in _CLASSIC},
}
