"""Which team is which, after the host has changed their list."""

from collections.abc import Mapping
from typing import TypeVar

Place = TypeVar("Place")


def heirs_of(before: Mapping[Place, str], now: Mapping[Place, str]) -> dict[Place, Place]:
    """The new place of each team that goes on, from the names in each place then and now.

    A team goes on under its name, or else under a new name that has its place in the list.
    """
    by_name = {name: place for place, name in now.items()}
    newly_named = {place for place, name in now.items() if name not in before.values()}
    return {
        place: by_name.get(name, place)
        for place, name in before.items()
        if name in by_name or place in newly_named
    }
