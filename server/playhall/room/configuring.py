"""Making a room, and changing its settings or its game."""

from msgspec import Struct

from playhall.games.game import Game, Prepared
from playhall.games.messages import Json, PlayerId, Refusal, tag_of
from playhall.games.settings import changed, impossible
from playhall.room import facts, rounds, views
from playhall.room.room import Room
from playhall.room.settings import AT_ANY_TIME, RoomSettings, split
from playhall.room.state import State, Stored
from playhall.words.library import Library


class Plan(Struct, frozen=True):
    """A host's wishes, with the slow work on them done."""

    game: type[Game]
    own: Json
    prepared: Prepared
    keep: bool
    """Whether a switch of game keeps what has been chosen, rather than start from defaults."""


def plan(game: type[Game], changes: Json, library: Library, *, keep: bool = False) -> Plan:
    """This blocks, and touches no room, so it runs in a thread."""
    own, theirs = split(changes)
    return Plan(game, own, game.prepare(theirs, library), keep)


def new_room(plan: Plan, library: Library) -> State:
    """The state of a room that nobody has entered yet."""
    game = plan.game().configured(plan.prepared.changes, library)
    return Stored(game, _own_settings(RoomSettings(), plan, game, seated=0))


def configure(room: Room, player: PlayerId, plan: Plan) -> None:
    room.require_host(player)
    state = room.state
    if state.absent_host and "host_role" in plan.own:
        raise Refusal("not_allowed", "A stand-in cannot change the host's role.", reason="stand_in")
    switched = plan.game is not type(state.game)
    changes_game = switched or bool(plan.prepared.changes)
    if not state.between_rounds and (changes_game or not AT_ANY_TIME.issuperset(plan.own)):
        raise Refusal("wrong_phase", "Settings change between rounds.")
    game = _changed_game(room, plan) if changes_game else state.game
    own = _own_settings(state.settings, plan, game, seated=len(state.seats))

    rounds_before = state.settings.rounds
    if changes_game:
        part = game.without_shared([state.game, *state.other_games])
        room.record(facts.GameChanged(game) if part is None else facts.GameChangedInPart(part))
    players = _about_players(state) if switched and plan.keep else ({}, {})
    room.record(facts.Configured(tag_of(game), views.settings(own, game), own, *players))
    if own.rounds not in (None, rounds_before):
        _follow_match_length(room, was_match=rounds_before is not None)


def _changed_game(room: Room, plan: Plan) -> Game:
    state, changes = room.state, plan.prepared.changes
    if plan.game is type(state.game):
        return state.game.configured(changes, room.library)
    if not plan.keep:
        return plan.game().configured(changes, room.library)
    since = [state.game]
    for game in state.other_games:
        if type(game) is plan.game:
            return game.resumed(since, changes, room.library)
        since.append(game)
    return plan.game().resumed(since, changes, room.library)


def _about_players(
    state: State,
) -> tuple[dict[PlayerId, Json], dict[PlayerId, dict[PlayerId, Json]]]:
    """What the game adds to each player: for spectators, and for each viewer who sees more."""

    def seen_by(viewer: PlayerId | None) -> dict[PlayerId, Json]:
        return {each: about for each in state.seats if (about := state.game.about(each, viewer))}

    public = seen_by(None)
    return public, {viewer: seen for viewer in state.seats if (seen := seen_by(viewer)) != public}


def _follow_match_length(room: Room, *, was_match: bool) -> None:
    state = room.state
    if not state.played or state.champions is not None:
        return  # A match that has ended keeps its podium until the rematch starts.
    if not was_match:
        room.record(facts.MatchStarted())  # Casual rounds do not count toward a match.
    elif state.played >= (state.settings.rounds or 0):
        rounds.end_match(room)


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
