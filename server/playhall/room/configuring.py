"""Making a room, and changing its settings or its game."""

from msgspec import Struct
from msgspec.structs import replace

from playhall.game import Game, Json, PlayerId, Prepared, Refusal, changed, impossible, tag_of
from playhall.room import club_settings, facts, playlist, playlist_reader, rounds, switching
from playhall.room.games import Games
from playhall.room.room import Room
from playhall.room.settings import AT_ANY_TIME, Playlist, RoomSettings, split
from playhall.room.state import State, Stored
from playhall.words.library import Library


class Plan(Struct, frozen=True):
    """A host's wishes, with the slow work on them done."""

    game: type[Game]
    own: Json
    prepared: Prepared
    keep: bool
    """Whether a switch of game keeps what has been chosen, rather than start from defaults."""
    playlist: list[playlist_reader.Wish] | None
    """`None` leaves the room's playlist as it is, and an empty one removes it."""


def plan(
    game: type[Game], changes: Json, games: Games, library: Library, *, keep: bool = False
) -> Plan:
    """This blocks, and touches no room, so it runs in a thread."""
    own, theirs = split(changes)
    wishes = None
    if "playlist" in theirs:
        wishes = playlist_reader.read(theirs.pop("playlist"), games, library)
    return Plan(game, club_settings.read(own), game.prepare(theirs, library), keep, wishes)


def new_room(plan: Plan, games: Games, library: Library) -> State:
    """The state of a room that nobody has entered yet."""
    game = plan.game().configured(plan.prepared.changes, library)
    entries = _playlist([], plan, [game], games, library)
    own = _own_settings(RoomSettings(), plan, game, entries, seated=0)
    return Stored(club_settings.fitted_game(game) if own.daily else game, own, playlist=entries)


def configure(room: Room, player: PlayerId, plan: Plan) -> None:
    room.require_host(player)
    state = room.state
    if state.absent_host and "host_role" in plan.own:
        raise Refusal("not_allowed", "A stand-in cannot change the host's role.", reason="stand_in")
    if state.club:
        _configure_club(room, plan)
    else:
        _configure_room(room, plan)


def _configure_room(room: Room, plan: Plan) -> None:
    state = room.state
    changes_game = plan.game is not type(state.game) or bool(plan.prepared.changes)
    changes_rounds = changes_game or plan.playlist is not None
    if not state.between_rounds and (changes_rounds or not AT_ANY_TIME.issuperset(plan.own)):
        raise Refusal("wrong_phase", "Settings change between rounds.")
    game, entries = _changed_game(room, plan) if changes_game else state.game, state.playlist
    if changes_rounds:
        history = switching.followed_by(switching.history_of(state), game)
        entries = _playlist(entries, plan, history, room.games, room.library)
    own = _own_settings(state.settings, plan, game, entries, seated=len(state.seats))
    if own.daily:
        club_settings.require_fit_to_found(room)
        game = club_settings.fitted_game(game)

    rounds_before = state.settings.rounds
    if entries != state.playlist:
        room.record(facts.PlaylistSet(entries))
        playlist.forget_skips_to_come(room)
    switching.record_change(room, game, own, keep=plan.keep)
    if own.daily:
        club_settings.found(room)
    if own.rounds not in (None, rounds_before):
        _follow_match_length(room, was_match=rounds_before is not None)


def _configure_club(room: Room, plan: Plan) -> None:
    state, game = room.state, None
    if plan.game is not type(state.game):
        raise Refusal("bad_settings", "A daily club keeps its game.", setting="game")
    if plan.playlist:
        raise impossible("playlist", "cannot be used together with daily")
    if changes := plan.prepared.changes:
        game = club_settings.game_to_change(state).configured(changes, room.library)
        game = club_settings.fitted_game(game)
    own = _own_settings(state.settings, plan, state.game, [], seated=len(state.seats))
    club_settings.change(room, game, own)


def _changed_game(room: Room, plan: Plan) -> Game:
    state, changes = room.state, plan.prepared.changes
    try:
        if plan.keep or plan.game is type(state.game):
            return switching.resumed(switching.history_of(state), plan.game, changes, room.library)
        return plan.game().configured(changes, room.library)
    except Refusal as refusal:
        refusal.details |= plan.prepared.details
        raise


def _playlist(
    before: Playlist, plan: Plan, history: switching.History, games: Games, library: Library
) -> Playlist:
    """A playlist that stays is tried again too, because the plan may make a round impossible."""
    if plan.playlist is not None:
        before = playlist_reader.written_out(plan.playlist, history, library)
    return playlist_reader.rehearsed(before, history, games, library)


def _follow_match_length(room: Room, *, was_match: bool) -> None:
    state = room.state
    if not state.played or state.champions is not None:
        return  # A match that has ended keeps its podium until the rematch starts.
    if not was_match:
        room.record(facts.MatchStarted())  # Casual rounds do not count toward a match.
    elif not state.rounds_left:
        rounds.end_match(room)


def _own_settings(
    before: RoomSettings, plan: Plan, game: Game, entries: Playlist, seated: int
) -> RoomSettings:
    own = changed(before, plan.own)
    if own.daily or before.daily:
        own = club_settings.fitted(own, plan.own, playlist=bool(entries))
    if entries and plan.own.get("rounds", len(entries)) != len(entries):
        raise impossible("rounds", f"must be the length of the playlist, {len(entries)}")
    if seated > game.seats:
        message = f"{tag_of(game).title()} seats at most {game.seats} players."
        raise Refusal("bad_settings", message, setting="game")
    fewest = max(seated, game.fewest_players)
    too_many = "seats" in plan.own and (own.seats or 0) > game.seats
    if own.seats is not None and (own.seats < fewest or too_many):
        raise impossible("seats", f"must be {fewest} to {game.seats} here, or null")
    return replace(own, rounds=len(entries)) if entries else own
