"""Ending a round with its record and replay, and a match with its podium."""

from itertools import groupby
from math import ceil

from msgspec.structs import astuple, replace

from playhall.game import Awards, Effort, Outcome, PlayerId
from playhall.room import awards, facts, teams, views
from playhall.room.records import Ending, PlayerRecord, RoundRecord
from playhall.room.room import Room
from playhall.room.state import State

PLACE_POINTS = (10, 7, 5, 4, 3, 2, 1)
"""So that every game of a match weighs the same. The last is for every later place too."""
CROWD_POINTS = 1000
"""For the first place in a crowd. The later ones go down in even steps, through the whole field."""


def end_round(
    room: Room, outcome: Outcome, ending: Ending, *, day: str | None = None, at: int | None = None
) -> RoundRecord:
    state, outcome = room.state, _without(room.state.removed, outcome)
    points, places, team_of = outcome.points, None, _teams_in_round(state)
    if state.settings.scoring == "places":
        places, field = _places_and_field(outcome, team_of)
        crowd, last = field if state.settings.is_crowd else None, state.rounds_left == 1
        points = {who: points_for(places.get(who), last_round=last, crowd=crowd) for who in points}
    players = _players(state, outcome, points, team_of)
    record = RoundRecord(
        round=state.round,
        game=state.game_name,
        at=at or room.now,
        day=day,
        ending=ending,
        replay=f"{room.dice.getrandbits(128):032x}",
        winners=outcome.winners,
        players=players,
        places=places,
        answer=outcome.answer,
        meaning=outcome.meaning,
        credit=outcome.credit,
        words=list(outcome.words),
        teams=teams.records(state.teams.names, players),
    )
    whispers = [said.text for said in state.chat if said.heard_by is not None]
    ended = facts.RoundEnded(record, state.game.board(None, over=True), whispers)
    replay = views.replay(state, ended, room.context().now)
    if state.settings.rounds is not None:
        feats = list(awards.feats_of_round(outcome.winners, state.present_scores()))
        if isinstance(state.game, Awards):
            feats += state.game.feats(replay["events"])
        record = replace(record, feats=awards.tally(feats, state.seats))
    # A crowd's feats are most of its record, and would leave a report no place for a whole night.
    room.output.keep(replace(record, feats=[]) if state.settings.is_crowd else record, replay)
    room.emit(replace(ended, record=record))
    state.mode.after_round(room, record)
    if state.rounds_left == 0:
        end_match(room)
    return record


def _without(removed: list[PlayerId], outcome: Outcome) -> Outcome:
    winners = [player for player in outcome.winners if player not in removed]
    points = {player: won for player, won in outcome.points.items() if player not in removed}
    return replace(outcome, winners=winners, points=points)


def _arrivals(state: State) -> list[facts.PlayerJoined]:
    assert state.replay is not None
    seen = (*state.replay.players, *state.replay.events)
    return [each for each in seen if type(each) is facts.PlayerJoined]


def _teams_in_round(state: State) -> dict[PlayerId, int | None]:
    """Of those who have left, too."""
    arrived = {each.player: each.team for each in _arrivals(state)}
    return arrived | {who: each.team for who, each in state.former.items()} | state.teams.members


def _players(
    state: State, outcome: Outcome, points: dict[PlayerId, int], team_of: dict[PlayerId, int | None]
) -> dict[PlayerId, PlayerRecord]:
    """Someone who sits out is in the record only for what they did before."""
    names = {each.player: each.name for each in _arrivals(state)}
    names |= {player: who.name for player, who in state.former.items()} | state.names
    lines = {}
    for player, won in points.items():
        effort = outcome.efforts.get(player, Effort())
        if won or (effort.played and player in outcome.efforts) or player not in state.out:
            name = names.get(player, player)
            line = PlayerRecord(name, effort.played, won, *astuple(effort)[1:])
            lines[player] = replace(line, team=team_of.get(player))
    return lines


def _places_and_field(
    outcome: Outcome, team_of: dict[PlayerId, int | None]
) -> tuple[dict[PlayerId, int], int]:
    """Each player's place, and how many rivals there were for those."""
    played = [who for who in outcome.points if outcome.efforts.get(who, Effort()).played]
    if outcome.team_ranks is None:
        places = places_in(outcome)
        return places, len({*played, *places})
    of_teams: dict[int | None, int] = {}
    for equals in outcome.team_ranks:
        of_teams |= dict.fromkeys(equals, len(of_teams) + 1)
    places = {who: of_teams[team_of[who]] for who in played if team_of[who] in of_teams}
    return places, len({*of_teams, *(team_of[who] for who in played)})


def places_in(outcome: Outcome) -> dict[PlayerId, int]:
    """Equals share the better place. Unless the game says otherwise, a place takes a point."""
    ranks = outcome.ranks
    if ranks is None:
        worth = outcome.points.__getitem__
        scorers = sorted(filter(worth, outcome.points), key=worth, reverse=True)
        ranks = [list(equals) for _, equals in groupby(scorers, worth)]
    places: dict[PlayerId, int] = {}
    for equals in ranks:
        places |= dict.fromkeys(filter(outcome.points.__contains__, equals), len(places) + 1)
    return places


def points_for(place: int | None, *, last_round: bool, crowd: int | None = None) -> int:
    """`crowd` is the size of the field, if it is one."""
    if place is None:
        return 0
    if crowd:
        points = ceil(CROWD_POINTS * (crowd + 1 - place) / crowd)
    else:
        points = PLACE_POINTS[min(place, len(PLACE_POINTS)) - 1]
    return points * (2 if last_round else 1)


def end_match(room: Room) -> None:
    """A match in which nobody has scored has no winner."""
    scores = dict(sorted(room.state.present_scores().items(), key=lambda scored: -scored[1]))
    best = max(scores.values(), default=0)
    winners = [player for player, score in scores.items() if best and score == best]
    team_of = {player: {"team": team} for player, team in room.state.teams.members.items()}
    standings = [{"player": p, "score": score, **team_of.get(p, {})} for p, score in scores.items()]
    given = awards.hand_out(room.state.feats, scores)
    of_teams = room.state.teams.shown(room.state.out)
    room.emit(facts.MatchEnded(winners, standings, given, room.now, of_teams))
