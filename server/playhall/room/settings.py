"""The settings that belong to the room, and all that its host has chosen.

A setting has its default, unless the mode has another, unless the host has chosen one. Only the
host's choices are stored, so a mode's defaults come and go with the mode.
"""

from collections.abc import Container
from typing import Annotated, Literal, Self

from msgspec import UNSET, Meta, Struct
from msgspec.structs import replace

from playhall.game import Crowds, Game, Json, Settings, Switch, tag_of
from playhall.game.settings import changed, impossible, kinds_in
from playhall.game.words import Dealer, WordSettings
from playhall.words.trimming import without_article

HostRole = Literal["passes", "returns", "stays"]
Scoring = Literal["points", "places"]
Names = Literal["any", "clean", "friendly"]
_Wait = Annotated[int, Meta(ge=0, le=600)]
MOST_ROUNDS = 100
_Count = Annotated[int, Meta(ge=1, le=MOST_ROUNDS)]
USUAL_SEATS = 50
"""A room with more is a crowd."""
MOST_SEATS = 1000
_Seats = Annotated[int, Meta(ge=1, le=MOST_SEATS)]
CROWD_DEFAULTS: Json = {"chat": False, "scoring": "places", "names": "clean", "host_role": "stays"}


class RoomSettings(Struct, frozen=True, gc=False):
    public: Switch = False
    rounds: Annotated[_Count | None, Meta(description="1 to 100, or null")] = None
    seats: Annotated[_Seats | None, Meta(description="1 to 1000, or null")] = None
    locked: Switch = False
    hide_code: Switch = False
    host_role: Annotated[HostRole, Meta(description="passes, returns or stays")] = "returns"
    chat: Switch = True
    auto_start: Annotated[_Wait | None, Meta(description="0 to 600 seconds, or null")] = None
    scoring: Annotated[Scoring, Meta(description="points or places")] = "points"
    title: Annotated[str | None, Meta(description="a text, or null")] = None
    teams: Annotated[tuple[str, ...] | None, Meta(description="names, or null")] = None
    names: Annotated[Names, Meta(description="any, clean or friendly")] = "any"

    @property
    def is_crowd(self) -> bool:
        return (self.seats or 0) > USUAL_SEATS

    @property
    def is_listed(self) -> bool:
        """A listing would give a hidden code away."""
        return self.public and not self.hide_code


AT_ANY_TIME = {"locked", "hide_code", "host_role", "chat", "auto_start", "title", "names"}
_SHARED = ("countdown", "language")
_SHARED_WITH_A_LIST = (*_SHARED, "order", "clues")


class Choices(Struct, frozen=True, omit_defaults=True):
    modes: tuple[str, ...] = ()
    """Those that have been asked for. The room has one of them."""
    room: Json = {}
    games: dict[str, Json] = {}
    shared: Json = {}
    """The choices that hold in every game which has such a setting."""
    words_tag: str | None = None
    """The host's label for the list, by which a page knows that the room still has it."""

    @property
    def is_crowd(self) -> bool:
        seats = self.room.get("seats")
        return type(seats) is int and seats > USUAL_SEATS

    def of(self, game: type[Game], changes: Json) -> Json:
        """What is chosen for a game once these changes are made."""
        kind = type(game().settings)
        shared = {name: value for name, value in self.shared.items() if name in kinds_in(kind)}
        chosen = self.games.get(tag_of(game), {}) | shared | kind.implied_by(changes) | changes
        return {name: value for name, value in chosen.items() if value is not UNSET}

    def with_game(self, game: type[Game], chosen: Json, *, has_list: bool) -> Self:
        shared = without(self.shared, kinds_in(type(game().settings))) | chosen
        names = _SHARED_WITH_A_LIST if has_list else _SHARED
        shared = {name: shared[name] for name in names if name in shared}
        return replace(self, games=self.games | {tag_of(game): chosen}, shared=shared)


def most_seats(game: type[Game]) -> int:
    return MOST_SEATS if issubclass(game, Crowds) else game.seats


def without(settings: Json, names: Container[str]) -> Json:
    return {name: value for name, value in settings.items() if name not in names}


def settings_of(game: type[Game], wanted: Json, words: Dealer, changes: Json) -> Settings:
    """A game's settings. A length that is not among the latest changes gives way to the list."""
    settings = changed(game().settings, wanted)
    if not isinstance(settings, WordSettings) or "length" in changes:
        return settings
    if "length" in wanted and settings.dealable(words):
        return settings
    return replace(settings, length=settings.usual_length(words))


def require_playable(settings: Settings, words: Dealer, changes: Json) -> None:
    if isinstance(settings, WordSettings) and not settings.dealable(words):
        suspects = {"length": changes.get("length"), "words": words.own, "language": True}
        own = words.own.words if words.own else ()
        advice = ". Put commas between separate words" if len(own) == 1 and " " in own[0] else ""
        if any(without_article(word) != word for word in own):
            advice = '. Leave out the articles with "articles": false in words_layout'
        culprit = next(name for name, given in suspects.items() if given)
        raise impossible(culprit, f"leaves no word to deal{advice}")
