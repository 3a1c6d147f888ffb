"""Checking a host's changes to a group of settings."""

from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct

from playhall.game.messages import Json, Refusal
from playhall.game.text import quoted, sanitise

S = TypeVar("S", bound=Struct)

Countdown = Annotated[int, Meta(ge=0, le=60, description="0 to 60 seconds")]
Switch = Annotated[bool, Meta(description="true or false")]


def changed(settings: S, changes: Json) -> S:
    """A copy of the settings with these changes, or a refusal that names the wrong one.

    Each field is annotated with a `Meta` whose description says what it may be.
    """
    kinds = {field.name: field.type for field in msgspec.structs.fields(settings)}
    checked = {}
    for name, value in changes.items():
        if name not in kinds:
            message = f"There is no setting {quoted(name)}."
            raise Refusal("bad_settings", message, setting=sanitise(name[:32]))
        try:
            checked[name] = msgspec.convert(value, kinds[name])
        except msgspec.ValidationError:
            raise impossible(name, f"must be {kinds[name].__metadata__[0].description}") from None
    return msgspec.structs.replace(settings, **checked)


def impossible(name: str, why: str) -> Refusal:
    return Refusal("bad_settings", f"The setting {name} {why}.", setting=name)
