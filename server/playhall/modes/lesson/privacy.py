"""What a lesson sends anyone but its teacher: their own board, nameless colours and the leaders."""

from collections.abc import Mapping
from hashlib import sha256

from playhall.game import Anonymity, Event, Json, PlayerId
from playhall.room import facts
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

    def forms(self, event: Event) -> Forms | None:
        state, public, private = self._state, event.public(), event.private()
        if isinstance(event, _FOR_EACH):
            viewers = list(state.seats)
        elif isinstance(event, _ROSTER) or self._hides_names_in(event):
            viewers = [public["player"]] if public.get("player") else []
        else:
            return None
        forms = {
            viewer: self._message(event, public | private.get(viewer, {}), viewer)
            for viewer in viewers
        }
        if state.host:
            forms[state.host] = public | private.get(state.host, {})
        return self._message(event, public, None), forms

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
            parts["standings"] = [
                {"player": player, "score": score, "place": _place(score, scores)}
                for player, score in _leaders_and(viewer, scores).items()
            ]
        for name in ("result", "match"):
            if parts.get(name):
                parts[name] = self._results(parts[name], viewer)
        return parts

    def _alias(self, player: PlayerId) -> str:
        return "~" + sha256((self._secret + player).encode()).hexdigest()[:8]


def _place(score: int, scores: Mapping[PlayerId, int]) -> int:
    return 1 + sum(other > score for other in scores.values())


def _leaders_and(viewer: PlayerId | None, scores: Mapping[PlayerId, int]) -> dict[PlayerId, int]:
    least = max(1, min(sorted(scores.values())[-LEADERS:], default=1))
    return {player: n for player, n in scores.items() if n >= least or player == viewer}
