"""What a club's settings may be, and when a change to them takes effect."""

from msgspec.structs import replace

from playhall import days
from playhall.game import Game, Json, impossible, tag_of
from playhall.game.text import quoted, sanitise_within
from playhall.room import facts, rounds, switching, views
from playhall.room.room import Room
from playhall.room.settings import LONGEST_TITLE, RoomSettings
from playhall.room.state import State


def read(own: Json) -> Json:
    """The room's changes, with the zone checked and the title made fit to show."""
    zone, title = own.get("daily"), own.get("title")
    if isinstance(zone, str) and not days.is_zone(zone):
        why = f"must be a time zone such as Europe/Helsinki, and {quoted(zone)} is not one"
        raise impossible("daily", why)
    if not isinstance(title, str):
        return own
    if (title := sanitise_within(title, LONGEST_TITLE)) is None:
        raise impossible("title", f"must have 1 to {LONGEST_TITLE} characters, or be null")
    return own | {"title": title}


def fitted(own: RoomSettings, asked: Json, *, playlist: bool) -> RoomSettings:
    """The settings as a club has them, or a refusal that names one which no club can have."""
    if own.daily is None:
        raise impossible("daily", "cannot be removed: a club stays a club")
    clashes = {
        "playlist": playlist,
        "rounds": own.rounds is not None,
        "auto_start": own.auto_start is not None,
        "scoring": own.scoring != "points",
    }
    if name := next((name for name, clash in clashes.items() if clash), None):
        raise impossible(name, "cannot be used together with daily")
    # A host is nearly always offline, and whoever stood in could make a token for any seat.
    if asked.get("host_role", "stays") != "stays":
        raise impossible("host_role", "must be stays in a daily club")
    return replace(own, host_role="stays")


def fitted_game(game: Game) -> Game:
    if (daily := game.for_days()) is None:
        raise impossible("daily", f"cannot be used with {tag_of(game)}")
    return daily


def require_fit_to_found(room: Room) -> None:
    if room.bots:
        raise impossible("daily", "needs a room without bots")


def found(room: Room) -> None:
    rounds.resume(room)
    room.record(facts.MatchStarted())  # Earlier rounds give the club no points.


def game_to_change(state: State) -> Game:
    return state.coming_game if state.game.daily_results() else state.game.before_deal()


def change(room: Room, game: Game | None, own: RoomSettings) -> None:
    """Today's round is dealt again if nobody has begun it. Otherwise the game changes tomorrow."""
    state = room.state
    if game and not state.game.daily_results():
        switching.record_change(room, game, own, keep=False)
        rounds.deal(room)
        return
    if game:
        room.record(facts.NextGameChosen(game))
    shown = views.settings(own, state.coming_game, [])
    room.record(facts.Configured(tag_of(state.game), shown, own))
