"""Following a playlist from round to round, past the games that do not suit the players."""

from playhall.room import facts, switching
from playhall.room.room import Room
from playhall.room.state import State


def position(state: State) -> int:
    """The place after that of the round which was played last."""
    if state.champions is not None or not state.played:
        return 0
    places = range(state.played + len(state.skipped))
    return [place for place in places if place not in state.skipped][state.played - 1] + 1


def playable(state: State) -> list[int]:
    """The places still to come whose games suit those who are here."""
    players, seated = len(state.players), len(state.seats)
    coming = list(enumerate(state.playlist))[position(state) :]
    return [place for place, entry in coming if entry.fewest <= players and seated <= entry.most]


def advance(room: Room) -> None:
    """Take up the game and the settings of the next playable round. There must be one."""
    state = room.state
    places = playable(state)
    coming = range(position(state), len(state.playlist))
    _skip(room, [place for place in coming if place not in places])
    entry = state.playlist[places[0]]
    kind = room.games.named(entry.game)
    game = switching.resumed(switching.history_of(state), kind, entry.changes, room.library)
    if game != state.game:
        switching.record_change(room, game, state.settings, keep=True)


def forget_skips_to_come(room: Room) -> None:
    """For a playlist that has changed. Without one, nothing counts as skipped any more."""
    if not room.state.playlist and room.state.skipped:
        room.record(facts.RoundsSkipped([]))
    elif room.state.champions is None:
        _skip(room, [])


def _skip(room: Room, coming: list[int]) -> None:
    state = room.state
    skipped = [place for place in state.skipped if place < position(state)] + coming
    if skipped != state.skipped:
        room.record(facts.RoundsSkipped(skipped))
