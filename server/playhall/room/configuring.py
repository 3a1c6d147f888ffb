"""Making a room, and changing its settings or its game."""

from msgspec import Struct

from playhall.games.game import Game, Prepared
from playhall.games.messages import Json, PlayerId, Refusal, tag_of
from playhall.games.settings import changed, impossible
from playhall.room import facts, views
from playhall.room.room import Room
from playhall.room.settings import AT_ANY_TIME, RoomSettings, split
from playhall.room.state import State, Stored
from playhall.words.library import Library


class Plan(Struct, frozen=True):
    """A host's wishes, with the slow work on them done."""

    game: type[Game]
    own: Json
    prepared: Prepared


def plan(game: type[Game], changes: Json, library: Library) -> Plan:
    """This blocks, and touches no room, so it runs in a thread."""
    own, theirs = split(changes)
    return Plan(game, own, game.prepare(theirs, library))


def new_room(plan: Plan, library: Library) -> State:
    """The state of a room that nobody has entered yet."""
    game = plan.game().configured(plan.prepared.changes, library)
    return Stored(game, _own_settings(RoomSettings(), plan, game, seated=0))


def configure(room: Room, player: PlayerId, plan: Plan) -> None:
    room.require_host(player)
    state = room.state
    switched = plan.game is not type(state.game)
    changes_game = switched or bool(plan.prepared.changes)
    if not state.between_rounds and (changes_game or not AT_ANY_TIME.issuperset(plan.own)):
        raise Refusal("wrong_phase", "Settings change between rounds.")
    game = plan.game() if switched else state.game
    if changes_game:
        game = game.configured(plan.prepared.changes, room.library)
    own = _own_settings(state.settings, plan, game, seated=len(state.seats))

    # The rounds that were played count toward a match only if it was one, and can still go on.
    before = state.settings.rounds
    outrun = own.rounds is not None and (before is None or own.rounds <= state.played)
    if changes_game:
        room.record(facts.GameChanged(game))
    room.record(facts.Configured(tag_of(game), views.settings(own, game), own))
    if own.rounds != before and state.played and outrun:
        room.record(facts.MatchStarted())


def _own_settings(before: RoomSettings, plan: Plan, game: Game, seated: int) -> RoomSettings:
    own = changed(before, plan.own)
    if seated > game.seats:
        message = f"{tag_of(game).title()} seats at most {game.seats} players."
        raise Refusal("bad_settings", message, setting="game")
    fewest = max(seated, game.fewest_players)
    too_many = "seats" in plan.own and (own.seats or 0) > game.seats
    if own.seats is not None and (own.seats < fewest or too_many):
        raise impossible("seats", f"must be {fewest} to {game.seats} here, or null")
    return own
