"""The settings that both word games have."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from playhall.game import Countdown
from playhall.words.languages import LANGUAGES
from playhall.words.reading import LONGEST, SHORTEST

DEFAULT_LANGUAGE = "en"

Language = Annotated[
    str, Meta(pattern=rf"^({'|'.join(LANGUAGES)})\Z", description=f"one of {', '.join(LANGUAGES)}")
]
Order = Annotated[Literal["listed", "shuffled"], Meta(description="listed or shuffled")]
Length = Annotated[
    Annotated[int, Meta(ge=SHORTEST, le=LONGEST)] | None,
    Meta(description=f"{SHORTEST} to {LONGEST} letters, or null for any"),
]
Seconds = Annotated[
    Annotated[int, Meta(ge=1, le=3600)] | None,
    Meta(description="1 to 3600, or null for no clock"),
]


class WordSettings(Struct, frozen=True, kw_only=True, gc=False):
    language: Language = DEFAULT_LANGUAGE
    order: Order = "shuffled"
    length: Length = None
    seconds: Seconds = None
    countdown: Countdown = 0
    clues: Annotated[Literal["off", "start", "late"], Meta(description="off, start or late")] = (
        "off"
    )
