"""Wordle's settings, and the two rule sets that fill them in."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import UNSET, Meta

from playhall.game import Countdown, Json, Switch
from playhall.game.words import Colouring, Dealer, Length, Seconds, WordSettings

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
    _daily: bool = False
    """Whoever has lost is told the answer too."""

    @classmethod
    def implied_by(cls, changes: Json) -> Json:
        if changes.get("rules") == "standard":
            return dict.fromkeys(_CLASSIC, UNSET)
        return _CLASSIC if changes.get("rules") == "classic" else {}

    def dealable(self, words: Dealer) -> Sequence[str]:
        return words.listed(self).select(plain=True, length=self.length)

    def usual_length(self, words: Dealer) -> int | None:
        if words.own or self.rules == "classic":
            return None
        has_some = words.listed(self).select(plain=True, length=STANDARD_LENGTH)
        return STANDARD_LENGTH if has_some else None


_CLASSIC: Json = {
    "colouring": "anywhere",
    "dictionary": False,
    "order": "listed",
    "length": None,
    "seconds": None,
    "countdown": 0,
}
