"""Giving a room another game, or its game other settings, and telling the viewers."""

import msgspec

from playhall.game import Game, Json, PlayerId, Settings, tag_of
from playhall.room import facts, views
from playhall.room.room import Room
from playhall.room.state import State


def chosen_settings(room: Room, game: type[Game]) -> Settings:
    """Those that the host has chosen for a game, over the mode's defaults."""
    state, library = room.state, room.rulebook.library
    return state.mode.game_settings(game, state.choices, state.words.own, library, {})


def change_game(room: Room, game: type[Game], settings: Settings) -> None:
    """Take up that game as it was left, with the room's own words."""
    if room.state.words.borrowing:
        room.emit(facts.ListReturned())
    if type(room.state.game) is not game or room.state.game.settings != settings:
        room.emit(facts.GameChanged(tag_of(game), msgspec.to_builtins(settings)))


def announce(room: Room, game_before: str) -> None:
    state = room.state
    tells_choices = state.game_name != game_before and not state.settings.is_crowd
    players = _about_players(state) if tells_choices else ({}, {})
    shown = views.settings(state, room.rulebook.modes)
    mode = tag_of(state.mode)
    room.emit(facts.Configured(state.game_name, state.is_installed, mode, shown, *players))


def _about_players(
    state: State,
) -> tuple[dict[PlayerId, Json], dict[PlayerId, dict[PlayerId, Json]]]:
    """What the game adds to each player: for spectators, and for each viewer who sees more."""

    def seen_by(viewer: PlayerId | None) -> dict[PlayerId, Json]:
        return {each: about for each in state.seats if (about := views.about(state, each, viewer))}

    public = seen_by(None)
    return public, {viewer: seen for viewer in state.seats if (seen := seen_by(viewer)) != public}
