"""The name that a player gets: one that is fit for the room's screens, and unlike the others."""

import unicodedata
from collections import Counter
from collections.abc import Mapping
from itertools import chain, count

from playhall.game import PlayerId, Refusal
from playhall.game.text import LONGEST_NAME, likeness, sanitise
from playhall.game.words.dealer import DEFAULT_LANGUAGE
from playhall.room.room import Room
from playhall.room.state import State
from playhall.words.names import friendly_names, is_rude


def for_newcomer(room: Room, wanted: str) -> str:
    """Whoever makes the room keeps their own."""
    state = room.state
    if not state.arrivals:
        return wanted
    if state.settings.names != "friendly":
        require_clean(state, wanted)
        return wanted
    names = friendly_names(state.choices.shared.get("language", DEFAULT_LANGUAGE))
    taken = set(state.names.values())
    return room.dice.choice([name for name in names if name not in taken] or names)


def require_clean(state: State, name: str) -> None:
    if state.settings.names != "any" and is_rude(name[: 10 * LONGEST_NAME]):
        raise Refusal("bad_name", "That name cannot be shown here. Choose another.", reason="rude")


def told_apart(state: State, name: str, of: PlayerId | None = None) -> str:
    taken = {likeness(other) for player, other in state.names.items() if player != of}
    others = (f"{sanitise(name[: LONGEST_NAME - len(str(n)) - 1])} {n}" for n in count(2))
    return next(free for free in chain([name], others) if likeness(free) not in taken)


def numbered(names: Mapping[PlayerId, str]) -> dict[PlayerId, str]:
    """For a report. A name is free again once its player has left, so two may have had the same."""
    apart, seen = {}, Counter[str]()
    for player, name in names.items():
        while seen[name]:
            seen[name] += 1
            name = f"{name} ({seen[name]})"
        apart[player], seen[name] = name, 1
    return apart


def searchable(text: str) -> str:
    """Without case and marks, so that `paivi` finds Päivi."""
    return likeness(unicodedata.normalize("NFD", text).translate(_NO_MARKS))


_NO_MARKS = dict.fromkeys(range(0x300, 0x370))
