"""Sending each viewer their board when it changes, for a game whose page has no reducer."""

from copy import deepcopy

from playhall.game import Crowds
from playhall.room import facts
from playhall.room.room import Room


def of_everyone(room: Room) -> facts.BoardChanged:
    """A spectator's board, and those of the players who see another."""
    game = room.state.game
    public = game.board(None)
    has_crowd_boards = room.state.settings.is_crowd and isinstance(game, Crowds)
    seats = () if has_crowd_boards else room.state.seats
    own = {seat: board for seat in seats if (board := game.board(seat)) != public}
    if not game.has_reducer:  # A board that held the game's own list would never seem to change.
        public, own = deepcopy((public, own))
    return facts.BoardChanged(public, own)


def send_changes(room: Room) -> None:
    """Call it after a step. A change that no board shows is not told of."""
    may_differ = room.has_changed and room.state.phase == "playing"
    if may_differ and (boards := of_everyone(room)) != room.boards_sent:
        room.boards_sent = boards
        room.emit(boards)
    room.has_changed = False
