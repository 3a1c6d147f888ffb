"""A game's settings, and checking a host's changes to any group of settings."""

from functools import cache
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from playhall.game.messages import Json, Refusal
from playhall.game.text import quoted, sanitise

S = TypeVar("S", bound=Struct)

Countdown = Annotated[int, Meta(ge=0, le=60, description="0 to 60 seconds")]
Switch = Annotated[bool, Meta(description="true or false")]


class Settings(Struct, frozen=True, kw_only=True, gc=False):
    """Each field is a setting, whose `Meta` may have a description of what it can be.

    One whose name begins with `_` is the game's own, which no host sets or sees.
    """

    countdown: Countdown = 0

    @property
    def fewest_players(self) -> int:
        return 1

    @classmethod
    def implied_by(cls, changes: Json) -> Json:
        """What else these changes set, unless they say otherwise. `UNSET` takes a choice back."""
        return {}

    def shown(self) -> Json:
        return {name: getattr(self, name) for name in kinds_in(type(self))}


def changed(settings: S, changes: Json) -> S:
    """A copy of the settings with these changes, or a refusal that names the wrong one."""
    kinds, checked = kinds_in(type(settings)), {}
    for name, value in changes.items():
        if name not in kinds:
            message = f"There is no setting {quoted(name)}."
            raise Refusal("bad_settings", message, setting=sanitise(name[:32]))
        try:
            checked[name] = msgspec.convert(value, kinds[name])
        except msgspec.ValidationError as error:
            raise impossible(name, _demand_of(kinds[name], error)) from None
    return msgspec.structs.replace(settings, **checked)


def _demand_of(kind: Any, error: msgspec.ValidationError) -> str:
    described = (getattr(meta, "description", None) for meta in getattr(kind, "__metadata__", ()))
    description = next(filter(None, described), None)
    return f"must be {description}" if description else f"is not valid: {sanitise(str(error)[:80])}"


@cache
def kinds_in(settings: type[Struct]) -> dict[str, Any]:
    """The type of each setting."""
    fields = msgspec.structs.fields(settings)
    return {field.name: field.type for field in fields if not field.name.startswith("_")}


def impossible(name: str, why: str) -> Refusal:
    return Refusal("bad_settings", f"The setting {name} {why}.", setting=name)
