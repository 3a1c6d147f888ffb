"""What a room of over 50 seats sends a viewer: their own part, the leaders, and counts of the rest.

An event about one player goes to that player alone. The others learn of it from the next tick.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property
from heapq import nlargest
from itertools import islice

from playhall.game import Context, Crowds, Event, Json, PlayerId
from playhall.room import facts, views
from playhall.room.awards import places_by
from playhall.room.mode import Forms
from playhall.room.state import State

LEADERS = 10
ROUND_LEADERS = 6
EARLIER_LEADERS = 3
LATEST = 8

_WITH_THE_HOST = (facts.PlayerMoved, facts.TokenAdded, facts.SeatRecovered)
_PERSONAL = (
    *_WITH_THE_HOST,
    facts.PlayerJoined,
    facts.SatOut,
    facts.Readied,
    facts.TokensCancelled,
)
_RESTATED = (
    *(facts.RoundStarted, facts.RoundEnded, facts.MatchStarted, facts.MatchEnded),
    *(facts.CountdownCancelled, facts.Configured, facts.HostChanged, facts.TeamsChanged),
    facts.PlayerLeft,  # One who is removed. It may change the others' places.
)
"""These change much of what a viewer is sent, so they carry those parts of the state anew."""


def personal_forms(state: State, event: Event) -> Forms | None:
    """If it is an event that only its own player gets, and perhaps the host who caused it."""
    is_quiet_exit = type(event) is facts.PlayerLeft and not event.kicked
    of_the_game = state.game.personal if isinstance(state.game, Crowds) else ()
    if not (is_quiet_exit or isinstance(event, _PERSONAL + of_the_game)):
        return None
    message = event.public()
    player = message["player"]
    own = message | event.private().get(player, {})
    if isinstance(state.game, Crowds) and type(event) in of_the_game:
        own = state.game.crowd_event(own, player)
    if isinstance(event, _WITH_THE_HOST) and state.host:
        return None, {state.host: message, player: own}
    return None, {player: own}


class Crowd:
    """The room at one moment. What all viewers share is worked out once."""

    def __init__(
        self,
        state: State,
        away: Collection[PlayerId],
        context: Context,
        on_sent: Callable[[Json], None],
    ) -> None:
        """`on_sent` is given `shared`, if a viewer is sent that other than by a tick."""
        self._state, self._away, self._context, self._on_sent = state, away, context, on_sent
        self._scores = state.scores if state.played else {}
        self._result = views.result(state)
        self._match = views.match(state)

    def parts(self, viewer: PlayerId | None) -> Json:
        """Those of the state that `views.everyone` gives in a smaller room."""
        return self._restated(viewer) | {"board": self._boards(viewer), "match": self._end(viewer)}

    def forms(self, event: Event, viewers: Iterable[PlayerId]) -> Forms | None:
        state, public, private = self._state, event.public(), event.private()
        if isinstance(event, _RESTATED):
            own = {viewer: self._with_state(public, viewer) for viewer in viewers}
            return self._with_state(public, None), own
        if not (isinstance(game := state.game, Crowds) and type(event) in state.game.facts):
            return None
        shared = game.crowd_event(public, None)
        forms = {who: game.crowd_event(public | private[who], who) for who in private}
        if shared is not public:
            forms = {who: game.crowd_event(public, who) for who in viewers} | forms
        return shared, {who: form for who, form in forms.items() if form != shared}

    @cached_property
    def shared(self) -> Json:
        """The parts of the state that change by what others do, as a spectator has them."""
        state, game, away = self._state, self._state.game, self._away
        players, seats = state.players, state.seats
        asked = [seats[who] for who in players if who not in away and not seats[who].bot]
        counts: Json = {"online": len(asked), "ready": sum(seat.ready for seat in asked)}
        counts["offline"] = len(away)
        if state.phase == "lobby":
            counts["latest"] = list(islice(reversed(list(players.values())), LATEST))
        if isinstance(game, Crowds) and (state.phase == "playing" or state.result):
            counts["round"] = game.round_counts(self._context)
        if isinstance(game, Crowds) and state.phase != "playing":
            counts["choices"] = game.choice_counts(self._context)
        named = sorted(set(self._named()), key=_arrival)
        return {
            "players": [views.player(state, who, None, away) for who in named if who in seats],
            "former": views.former(state, named),
            "player_count": len(players),
            "teams": state.teams.shown(state.out),
            "crowd": counts,
        }

    @cached_property
    def _sent(self) -> Json:
        self._on_sent(self.shared)
        return self.shared

    def _named(self) -> Iterable[PlayerId]:
        state, game = self._state, self._state.game
        yield from filter(None, (state.host, state.absent_host))
        yield from self._leaders
        yield from self._round_leaders
        yield from (each["player"] for each in [*self._standings, *self._awards])
        if not isinstance(game, Crowds):
            yield from state.players
        elif state.phase == "playing" or state.result:
            yield from (who for who in game.featured() if who in state.seats or who in state.former)

    def _with_state(self, message: Json, viewer: PlayerId | None) -> Json:
        state, parts = self._state, self._restated(viewer)
        if message["type"] == "player_left":
            parts["board"] = self._boards(viewer)
        form = message | {"state": state.mode.filter_view(state, viewer, parts)}
        if "board" in form:
            form["board"] = self._boards(viewer)
        match form["type"]:
            case "round_ended":
                form |= {name: part for name, part in parts["result"].items() if name != "scores"}
            case "match_ended":
                form |= self._podium(viewer)
            case "countdown_cancelled":
                form |= {"result": parts["result"], "match": form["match"] | self._podium(viewer)}
                form["scores"] = {each["id"]: each["score"] for each in parts["players"]}
            case "teams_changed":
                form["players"] = _only(form["players"], (viewer,))
        return form

    def _restated(self, viewer: PlayerId | None) -> Json:
        state, players = self._state, self._sent["players"]
        if viewer in state.seats:
            own = views.player(state, viewer, viewer, ())
            others = (each for each in players if each["id"] != viewer)
            players = sorted([*others, own], key=lambda each: _arrival(each["id"]))
        own_parts = {"standing": self._standing(viewer), "result": self._own_result(viewer)}
        return self.shared | {"players": players, **own_parts}

    @cached_property
    def _boards(self) -> Callable[[PlayerId | None], Json | None]:
        state = self._state
        if isinstance(state.game, Crowds) and (state.phase == "playing" or state.result):
            return state.game.crowd_boards(over=state.phase != "playing")
        return lambda viewer: views.board(state, viewer)

    # The last round

    @cached_property
    def _scores_before(self) -> Mapping[PlayerId, int]:
        gains = self._result["points"] if self._result else {}
        return {who: score - gains.get(who, 0) for who, score in self._scores.items()}

    @cached_property
    def _leaders(self) -> list[PlayerId]:
        """With those who led before, so that a screen can tell whether the lead has changed."""
        return _best(self._scores, LEADERS) + _best(self._scores_before, EARLIER_LEADERS)

    @cached_property
    def _round_leaders(self) -> list[PlayerId]:
        result: Json = self._result or {"winners": [], "points": {}}
        return [*_best(result["points"], ROUND_LEADERS), *result["winners"][:ROUND_LEADERS]]

    @cached_property
    def _places(self) -> tuple[dict[PlayerId, int], dict[PlayerId, int]]:
        before = self._scores_before
        return places_by(self._scores), places_by(before) if any(before.values()) else {}

    @cached_property
    def _winners(self) -> set[PlayerId]:
        return set(self._result["winners"] if self._result else ())

    def _standing(self, viewer: PlayerId | None) -> Json | None:
        now, before = self._places
        if viewer is None or not self._scores.get(viewer):
            return None
        climb = before[viewer] - now[viewer] if viewer in before else 0
        return {"place": now[viewer], "of": len(now), "climb": climb}

    def _own_result(self, viewer: PlayerId | None) -> Json | None:
        if (whole := self._result) is None:
            return None
        named = [*self._round_leaders, *self._leaders, viewer]
        own = {name: _only(whole[name], named) for name in whole.keys() & {"points", "places"}}
        own["scores"] = _only(whole["scores"], [*self._leaders, viewer])
        winners = whole["winners"][:ROUND_LEADERS]
        winners += [viewer] if viewer in self._winners and viewer not in winners else []
        return whole | own | {"winners": winners, "winner_count": len(self._winners)}

    # The end of the match

    @cached_property
    def _all_standings(self) -> dict[PlayerId, Json]:
        rows = {each["player"]: each for each in self._match.get("standings", ())}
        scores = {who: row["score"] for who, row in rows.items()}
        places, ties = places_by(scores), Counter(scores.values())
        return {
            who: rows[who] | {"place": places[who], "tied": ties[score]}
            for who, score in scores.items()
        }

    @cached_property
    def _standings(self) -> list[Json]:
        return list(islice(self._all_standings.values(), LEADERS))

    @cached_property
    def _all_awards(self) -> dict[PlayerId, Json]:
        return {each["player"]: each for each in self._match.get("awards", ())}

    @cached_property
    def _awards(self) -> list[Json]:
        """The leaders', and for each award its record's best-placed holder."""
        every = self._all_awards
        holders = {each["award"]: who for who, each in reversed(every.items()) if each["record"]}
        named = {*holders.values(), *(each["player"] for each in self._standings)}
        return [each for who, each in every.items() if who in named]

    def _podium(self, viewer: PlayerId | None) -> Json:
        if self._match["winners"] is None:
            return {}
        standings = _with(self._standings, self._all_standings.get(viewer or ""))
        winners = [each["player"] for each in standings if each["place"] == 1 and each["score"]]
        podium = {"winners": winners, "standings": standings}
        if self._all_awards:
            podium["awards"] = _with(self._awards, self._all_awards.get(viewer or ""))
        return podium

    def _end(self, viewer: PlayerId | None) -> Json:
        return self._match | self._podium(viewer)


def _arrival(player: PlayerId) -> int:
    return int(player[1:])


def _best(scores: Mapping[PlayerId, int], count: int) -> list[PlayerId]:
    return [who for who in nlargest(count, scores, key=scores.__getitem__) if scores[who] > 0]


def _only(values: Json, players: Iterable[PlayerId | None]) -> Json:
    return {who: values[who] for who in players if who in values}


def _with(rows: list[Json], own: Json | None) -> list[Json]:
    return rows if own is None or own in rows else [*rows, own]
