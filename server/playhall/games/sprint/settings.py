"""Sprint's settings."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from playhall.game import Countdown, Switch
from playhall.game.words import Clues, Dealer, Length, Seconds, WordSettings
from playhall.games.sprint.challenge import CODE

USUAL_LENGTH = 5

_Challenge = Annotated[
    Annotated[str, Meta(pattern=CODE)] | None,
    Meta(description="the challenge of an earlier round's board, or null"),
]


class SprintSettings(WordSettings, frozen=True, kw_only=True):
    length: Length = USUAL_LENGTH
    seconds: Seconds = 180
    clues: Clues = "start"
    countdown: Countdown = 3
    dictionary: Switch = True
    """It holds for a language's words. No dictionary has all of a host's."""
    challenge: _Challenge = None

    def dealable(self, words: Dealer) -> Sequence[str]:
        if words.own:
            return super().dealable(words)
        return words.listed(self).select(plain=True, length=self.length)

    def usual_length(self, words: Dealer) -> int | None:
        has_some = not words.own and words.listed(self).select(plain=True, length=USUAL_LENGTH)
        return USUAL_LENGTH if has_some else None
