"""Ending a round with its record and replay, and a match with its podium."""

from itertools import groupby

from msgspec.structs import astuple, replace

from playhall.game import Awards, Effort, Outcome, PlayerId
from playhall.room import awards, facts, views
from playhall.room.records import Ending, PlayerRecord, RoundRecord
from playhall.room.room import Room
from playhall.room.state import State

PLACE_POINTS = (10, 7, 5, 4, 3, 2, 1)
"""So that every game of a match weighs the same. The last is for every later place too."""


def end_round(
    room: Room, outcome: Outcome, ending: Ending, *, day: str | None = None, at: int | None = None
) -> RoundRecord:
    state, outcome = room.state, _without(room.state.removed, outcome)
    points, places = outcome.points, None
    if state.settings.scoring == "places":
        places, last = places_in(outcome), state.rounds_left == 1
        points = {who: points_for(places.get(who), last_round=last) for who in points}
    record = RoundRecord(
        round=state.round,
        game=state.game_name,
        at=at or room.now,
        day=day,
        ending=ending,
        replay=f"{room.dice.getrandbits(128):032x}",
        winners=outcome.winners,
        players=_players(state, outcome, points),
        places=places,
        answer=outcome.answer,
        meaning=outcome.meaning,
        credit=outcome.credit,
        words=list(outcome.words),
    )
    whispers = [said.text for said in state.chat if said.heard_by is not None]
    ended = facts.RoundEnded(record, state.game.board(None, over=True), whispers)
    replay = views.replay(state, ended, room.context().now)
    if state.settings.rounds is not None:
        feats = list(awards.feats_of_round(outcome.winners, state.present_scores()))
        if isinstance(state.game, Awards):
            feats += state.game.feats(replay["events"])
        record = replace(record, feats=awards.tally(feats, state.seats))
    room.output.keep(record, replay)
    room.emit(replace(ended, record=record))
    state.mode.after_round(room, record)
    if state.rounds_left == 0:
        end_match(room)
    return record


def _without(removed: list[PlayerId], outcome: Outcome) -> Outcome:
    winners = [player for player in outcome.winners if player not in removed]
    points = {player: won for player, won in outcome.points.items() if player not in removed}
    return replace(outcome, winners=winners, points=points)


def _players(
    state: State, outcome: Outcome, points: dict[PlayerId, int]
) -> dict[PlayerId, PlayerRecord]:
    """Someone who sits out is in the record only for what they did before."""
    assert state.replay is not None
    arrivals = (*state.replay.players, *state.replay.events)
    names = {each.player: each.name for each in arrivals if type(each) is facts.PlayerJoined}
    names |= {player: who.name for player, who in state.former.items()} | state.names
    lines = {}
    for player, won in points.items():
        effort = outcome.efforts.get(player, Effort())
        if won or (effort.played and player in outcome.efforts) or player not in state.out:
            name = names.get(player, player)
            lines[player] = PlayerRecord(name, effort.played, won, *astuple(effort)[1:])
    return lines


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


def points_for(place: int | None, *, last_round: bool) -> int:
    if place is None:
        return 0
    return PLACE_POINTS[min(place, len(PLACE_POINTS)) - 1] * (2 if last_round else 1)


def end_match(room: Room) -> None:
    """A match in which nobody has scored has no winner."""
    scores = dict(sorted(room.state.present_scores().items(), key=lambda scored: -scored[1]))
    best = max(scores.values(), default=0)
    winners = [player for player, score in scores.items() if best and score == best]
    standings = [{"player": player, "score": score} for player, score in scores.items()]
    given = awards.hand_out(room.state.feats, scores)
    room.emit(facts.MatchEnded(winners, standings, given, room.now))
