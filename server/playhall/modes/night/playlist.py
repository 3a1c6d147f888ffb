"""A playlist's rounds: as a host gives them, or filled in for so many minutes."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle
from typing import Annotated

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from playhall.game import Json, Refusal, tag_of
from playhall.game.settings import impossible
from playhall.room.games import Games
from playhall.room.plan import Plan
from playhall.room.settings import MOST_ROUNDS
from playhall.room.words import HostList
from playhall.words.library import Library

MOST_BYTES = 64 * 1024
"""A playlist is stored with the room's state, so its word lists cannot be long."""
MOST_MINUTES = 240
_MINUTES = {"wordle": 2.5, "hangman": 2, "dudes": 4.5, "sprint": 2.5}
_USUAL_MINUTES = 3


class PlannedRound(Struct, frozen=True, omit_defaults=True):
    game: str
    settings: Json | None = None
    """For this round alone, over the room's."""
    words: HostList | UnsetType | None = UNSET
    skip: int | None = None
    fewest: int = 0
    most: int = 0
    """How many can play it."""

    def shown(self) -> Json:
        return {"game": self.game} | ({} if self.settings is None else {"settings": self.settings})


class _Given(Struct, forbid_unknown_fields=True):
    game: str
    settings: Json | None = None


def minutes_of(game: str) -> float:
    """About how long a round takes, with the wait before it."""
    return _MINUTES.get(game, _USUAL_MINUTES)


def filled(minutes: object, games: Games) -> list[PlannedRound]:
    """The games in turn, and at the end the first again, which the fewest parties have to skip."""
    if type(minutes) is not int or not 1 <= minutes <= MOST_MINUTES:
        raise impossible("minutes", f"must be 1 to {MOST_MINUTES}")
    names = [tag_of(game) for game in games]
    rounds: list[PlannedRound] = []
    left = minutes - minutes_of(names[0])
    for name in cycle(names):
        if minutes_of(name) / 2 > left or len(rounds) == MOST_ROUNDS - 1:
            break
        rounds.append(PlannedRound(name))
        left -= minutes_of(name)
    return [*rounds, PlannedRound(names[0])]


def read(playlist: object, games: Games, library: Library) -> list[PlannedRound]:
    """This blocks."""
    if playlist is None:
        return []
    try:
        given = msgspec.convert(
            playlist, Annotated[list[_Given], Meta(min_length=1, max_length=MOST_ROUNDS)]
        )
    except msgspec.ValidationError:
        why = f"must be 1 to {MOST_ROUNDS} of {{game, settings}}, or null"
        raise impossible("playlist", why) from None
    _require_small(given)
    rounds = []
    for number, each in enumerate(given, 1):
        with blaming(number):
            plan = Plan(games.named(each.game), dict(each.settings or {}))
            if "first_words" in plan.changes:
                raise impossible("first_words", "belongs to the room")
            plan.read_words(library)
        settings = None if each.settings is None else plan.changes
        rounds.append(PlannedRound(each.game, settings, plan.words, plan.skip))
        if plan.words:
            _require_small(rounds)  # A small file may hold many words.
    return rounds


def _require_small(rounds: object) -> None:
    if len(msgspec.json.encode(rounds)) > MOST_BYTES:
        why = f"holds at most {MOST_BYTES // 1024} KiB. Give a long word list to the room instead"
        raise impossible("playlist", why)


@contextmanager
def blaming(number: int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        message = f"Round {number} of the playlist cannot be played. {refusal.message}"
        raise Refusal("bad_settings", message, setting="playlist", round=number) from None
