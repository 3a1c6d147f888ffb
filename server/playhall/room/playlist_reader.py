"""Reading a host's playlist, and making sure that every round of it can be played."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from playhall.game import Game, Json, Refusal, impossible, tag_of
from playhall.room.games import Games
from playhall.room.settings import MOST_ROUNDS, Playlist, PlaylistEntry
from playhall.room.switching import History, followed_by, resumed
from playhall.words.library import Library

MOST_BYTES = 64 * 1024
"""A round's settings are taken into use on the event loop, so its word list cannot be long."""


class _Given(Struct, forbid_unknown_fields=True):
    game: str
    settings: Json | None = None


class Wish(Struct, frozen=True):
    """A round as the host gave it, with the slow work on its settings done."""

    game: type[Game]
    given: Json | None
    changes: Json


def read(playlist: object, games: Games, library: Library) -> list[Wish]:
    """This blocks, and touches no room, so it runs in a thread."""
    if playlist is None:
        return []
    try:
        rounds = msgspec.convert(
            playlist, Annotated[list[_Given], Meta(min_length=1, max_length=MOST_ROUNDS)]
        )
    except msgspec.ValidationError:
        why = f"must be 1 to {MOST_ROUNDS} of {{game, settings}}, or null"
        raise impossible("playlist", why) from None
    _require_small(rounds)
    wishes = []
    for number, given in enumerate(rounds, 1):
        with _blaming(number):
            game = games.named(given.game)
            changes = game.prepare(given.settings or {}, library).changes
        wishes.append(Wish(game, given.settings, changes))
    return wishes


def written_out(wishes: Sequence[Wish], history: History, library: Library) -> Playlist:
    """Each round gets the room's present settings, and its own over them.

    Whatever one round changes, the others set back, so that no round's settings outlast it.
    """
    games = []
    for number, wish in enumerate(wishes, 1):
        with _blaming(number):
            games.append(resumed(history, wish.game, wish.changes, library))
    stored = [game.settings_to_store() for game in games]
    varied = {name for wish in wishes for name in wish.changes}
    first: dict[type[Game], Json] = {}
    for game, settings in zip(games, stored, strict=True):
        usual = first.setdefault(type(game), settings)
        varied.update(name for name in settings if settings[name] != usual[name])
    playlist = []
    for wish, game, settings in zip(wishes, games, stored, strict=True):
        public = game.shown_settings()
        shown = wish.given and {name: public[name] for name in wish.given if name in public}
        changes = wish.changes | {name: settings[name] for name in settings if name in varied}
        playlist.append(PlaylistEntry(tag_of(game), shown, changes, 0, 0))
    _require_small(playlist)
    return playlist


def rehearsed(playlist: Playlist, history: History, games: Games, library: Library) -> Playlist:
    """Set up each round in turn, to find how many can play it. Or refuse the first that fails."""
    entries = []
    for number, entry in enumerate(playlist, 1):
        with _blaming(number):
            game = resumed(history, games.named(entry.game), entry.changes, library)
        history = followed_by(history, game)
        entries.append(replace(entry, fewest=game.fewest_players, most=game.seats))
    return entries


def _require_small(rounds: Sequence[Struct]) -> None:
    if len(msgspec.json.encode(rounds)) > MOST_BYTES:
        why = f"holds at most {MOST_BYTES // 1024} KiB. Give a long word list to the room instead"
        raise impossible("playlist", why)


@contextmanager
def _blaming(number: int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        message = f"Round {number} of the playlist cannot be played. {refusal.message}"
        raise Refusal("bad_settings", message, setting="playlist", round=number) from None
