"""Giving a room another game, or its game other settings."""

from collections.abc import Sequence

from playhall.game import Game, Json, PlayerId, tag_of
from playhall.room import facts, views
from playhall.room.room import Room
from playhall.room.settings import RoomSettings
from playhall.room.state import State
from playhall.words.library import Library

History = Sequence[Game]
"""A room's games as they were left, with the present one first."""


def history_of(state: State) -> History:
    return [state.game, *state.other_games]


def followed_by(history: History, game: Game) -> History:
    return [game, *(other for other in history if type(other) is not type(game))]


def resumed(history: History, kind: type[Game], changes: Json, library: Library) -> Game:
    """That game as it was left, with these changes and with what follows the room."""
    for age, game in enumerate(history):
        if type(game) is kind and age == 0:
            return game.configured(changes, library)
        if type(game) is kind:
            return game.resumed(history[:age], changes, library)
    return kind().resumed(history, changes, library)


def record_change(room: Room, game: Game, own: RoomSettings, *, keep: bool) -> None:
    """`keep` tells whether another game comes with what its players had chosen."""
    state = room.state
    switched = type(game) is not type(state.game)
    if game is not state.game:
        part = game.without_shared(history_of(state))
        room.record(facts.GameChanged(game) if part is None else facts.GameChangedInPart(part))
    players = _about_players(state) if switched and keep else ({}, {})
    shown = views.settings(own, game, state.playlist)
    room.record(facts.Configured(tag_of(game), shown, own, *players))


def _about_players(
    state: State,
) -> tuple[dict[PlayerId, Json], dict[PlayerId, dict[PlayerId, Json]]]:
    """What the game adds to each player: for spectators, and for each viewer who sees more."""

    def seen_by(viewer: PlayerId | None) -> dict[PlayerId, Json]:
        return {each: about for each in state.seats if (about := state.game.about(each, viewer))}

    public = seen_by(None)
    return public, {viewer: seen for viewer in state.seats if (seen := seen_by(viewer)) != public}
