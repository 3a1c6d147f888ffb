"""A club's rounds, which follow the calendar: one for each day, with no host and no clock."""

from copy import deepcopy

from msgspec.structs import replace

from playhall import days
from playhall.game import Command, Json, PlayerId, Refusal
from playhall.room import commands, facts, rounds, views
from playhall.room.club import LOST, Club, points_for
from playhall.room.room import Room

_NOT_IN_A_CLUB = (
    *(commands.Start, commands.EndRound, commands.EndMatch, commands.Pause),
    *(commands.ShowAnswer, commands.AddBot, commands.ClearOffline),
)


def require_fit(command: Command) -> None:
    if isinstance(command, _NOT_IN_A_CLUB):
        message = "That cannot be done in a daily club, whose rounds follow the calendar."
        raise Refusal("not_allowed", message, reason="daily")


def keep_calendar(room: Room) -> int | None:
    """Begin today if that is due, and say when it ends.

    A club that nobody is in has no timer, and uses up no words. Its day turns when someone comes.
    """
    state = room.state
    has_viewers = room.crowd.size > 0 or len(room.away) < len(state.seats)
    if has_viewers or (state.seats and state.club is None):
        catch_up(room)
    return state.club.ends if has_viewers and state.club else None


def catch_up(room: Room) -> None:
    """End a day whose time is up, and begin today, however many days lie between."""
    state, zone = room.state, room.state.settings.daily
    assert zone is not None
    club, founding = state.club or Club(), state.club is None
    if room.now < club.ends:
        return
    previous = None if founding else _end_day(room, club)
    day = max(days.day_at(room.now, zone), club.day + 1)  # A move to the west repeats no day.
    ends, champions = days.end_of(day, zone), club.champions_on(day, state.names)
    today = replace(club, day=day, ends=ends, champions=champions, previous=previous)
    room.record(facts.DayBegan(day, today.view(state.seats)))
    if founding:
        room.record(facts.Played(room.now))
    rounds.deal(room)


def _end_day(room: Room, club: Club) -> Json:
    """Whoever has begun the day and not finished it has lost it."""
    state = room.state
    outcome, results = state.game.outcome(), state.game.daily_results()
    for player in results:
        if player in state.seats and not club.has_finished(player):
            _score(room, club, player, LOST)
    points = {player: points_for(results.get(player) or LOST) for player in outcome.points}
    best = max(points.values(), default=0)
    winners = [player for player in points if best and points[player] == best]
    rounds.end(room, replace(outcome, winners=winners, points=points))
    return {"day": days.written(club.day), "replay": state.replays[-1], **views.solution(outcome)}


def note_move(room: Room, club: Club, player: PlayerId) -> None:
    room.record(facts.Played(room.now))
    if (guesses := room.state.game.daily_results().get(player)) is not None:
        _score(room, club, player, guesses)


def _score(room: Room, club: Club, player: PlayerId, guesses: int) -> None:
    member = deepcopy(club.member(player))
    member.add(club.day, guesses)
    solution = views.solution(room.state.game.outcome())
    whispers = [said.text for said in room.state.chat if said.heard_by is not None]
    room.record(facts.Scored(player, guesses, member.row(club.day), solution, whispers))


def calendar(room: Room, viewer: PlayerId, command: commands.Calendar) -> Json:
    club, player = room.state.club, command.player or viewer
    if club is None:
        raise Refusal("not_allowed", "Only a daily club has a calendar.")
    if player not in room.state.seats:
        raise Refusal("not_allowed", "Choose a player who is in the room.")
    return {"day": days.written(club.day), "calendar": club.member(player).calendar_to(club.day)}
