"""What a lesson sends anyone but its teacher: their own board, nameless colours and the leaders."""

from collections.abc import Mapping
from hashlib import sha256

from playhall.game import Anonymity, Event, Json, PlayerId
from playhall.room import facts
from playhall.room.awards import places_by
from playhall.room.mode import Forms
from playhall.room.state import State

LEADERS = 3
_ROSTER = (facts.PlayerJoined, facts.PlayerLeft, facts.SatOut)
_FOR_EACH = (
    *(facts.RoundStarted, facts.BoardChanged, facts.RoundEnded),
    *(facts.MatchEnded, facts.CountdownCancelled),
)


class Privacy:
    def __init__(self, state: State, secret: str) -> None:
        """Without the `secret`, nobody can tell whose a round's aliases are."""
        self._state = state
        self._secret = f"{secret} {state.round} "

    def forms(self, event: Event, of_crowd: Forms | None) -> Forms | None:
        """A crowd's forms have been made for each who gets one, and may be for one player alone."""
        state, is_for_each = self._state, isinstance(event, _FOR_EACH)
        if not (is_for_each or isinstance(event, _ROSTER) or self._hides_names_in(event)):
            return of_crowd
        public, whole = of_crowd or _unfiltered(event)
        if public is None or (of_crowd and (is_for_each or isinstance(event, _ROSTER))):
            viewers = list(whole)
        else:
            viewers = list(state.seats) if is_for_each else [*filter(None, [public.get("player")])]
        forms = {who: self._message(event, whole.get(who) or public or {}, who) for who in viewers}
        if state.host and (teachers := whole.get(state.host, public)):
            forms[state.host] = teachers
        return public and self._message(event, public, None), forms

    def _hides_names_in(self, event: Event) -> bool:
        return isinstance(self._state.game, Anonymity) and type(event) in self._state.game.facts

    def _message(self, event: Event, message: Json, viewer: PlayerId | None) -> Json:
        if isinstance(event, _ROSTER):
            # Or an empty board would appear under the player's name.
            return message if event.player == viewer else message | {"nameless": True}
        if isinstance(event, _FOR_EACH):
            return self._results(message, viewer)
        assert isinstance(self._state.game, Anonymity)
        return self._state.game.anonymous_event(message, viewer, self._alias)

    def view(self, view: Json, viewer: PlayerId | None) -> Json:
        game, counts = self._state.game, (view.get("crowd") or {}).get("round")
        if counts and isinstance(game, Anonymity):
            counts = game.anonymous_counts(counts, self._alias)
            view = view | {"crowd": view["crowd"] | {"round": counts}}
        if "players" not in view:  # A crowd's tick has only the parts that have changed.
            return view
        shown = _leaders_and(viewer, {each["id"]: each["score"] for each in view["players"]})
        players = [each | {"score": shown.get(each["id"])} for each in view["players"]]
        return self._results(view, viewer) | {"players": players}

    def _results(self, whole: Json, viewer: PlayerId | None) -> Json:
        """The state, and the events that end things, have the same names for the same parts."""
        parts, game = dict(whole), self._state.game
        parts.pop("replay", None)  # It hides nothing.
        parts.pop("awards", None)
        if parts.get("board") and isinstance(game, Anonymity):
            parts["board"] = game.anonymous_board(parts["board"], viewer, self._alias)
        for name in {"points", "scores"} & parts.keys():
            parts[name] = _leaders_and(viewer, parts[name])
        if "places" in parts:
            parts["places"] = {p: n for p, n in parts["places"].items() if p in parts["points"]}
        if "standings" in parts:
            scores = {each["player"]: each["score"] for each in parts["standings"]}
            named, places = _leaders_and(viewer, scores), places_by(scores)
            parts["standings"] = [
                {"place": places[each["player"]]} | each
                for each in parts["standings"]
                if each["player"] in named
            ]
        for name in ("result", "match"):
            if parts.get(name):
                parts[name] = self._results(parts[name], viewer)
        return parts

    def _alias(self, player: PlayerId) -> str:
        return "~" + sha256((self._secret + player).encode()).hexdigest()[:8]


def _unfiltered(event: Event) -> Forms:
    public = event.public()
    return public, {player: public | more for player, more in event.private().items()}


def _leaders_and(viewer: PlayerId | None, scores: Mapping[PlayerId, int]) -> dict[PlayerId, int]:
    least = max(1, min(sorted(scores.values())[-LEADERS:], default=1))
    return {player: n for player, n in scores.items() if n >= least or player == viewer}
