"""A tournament as one of a crowd is sent it: with their own predictions, and counts of the rest."""

from collections import Counter
from collections.abc import Callable, Container

from playhall.game import Json, PlayerId
from playhall.games.dudes.tournament.duel import Duel, fired
from playhall.games.dudes.tournament.tournament import Tournament


def boards(whole: Json, tournament: Tournament, duel: Duel) -> Callable[[PlayerId | None], Json]:
    """`whole` is a spectator's board."""
    seers = [set(each["seers"]) for each in whole["records"]]

    def board(viewer: PlayerId | None) -> Json:
        own: Json = {"predictions": {}}
        if viewer in duel.predictions:
            own["predictions"] = {viewer: duel.predictions[viewer]}
        if whole["refit"]:
            own["refit"] = whole["refit"] | {"ready": _only(viewer, whole["refit"]["ready"])}
        if viewer in duel.dudes:
            own["fired"] = whole["fired"] | fired(duel.turns_shown, [viewer])
        if not tournament.squads:
            records = zip(whole["records"], seers, strict=True)
            own["records"] = [record(each, right, viewer) for each, right in records]
        return whole | own

    return board


def record(whole: Json, seers: Container[PlayerId], viewer: PlayerId | None) -> Json:
    return whole | {"seers": _only(viewer, seers), "seer_count": len(whole["seers"])}


def counts(duel: Duel) -> Json:
    ready = [who for who in duel.dudes if duel.refit and who in duel.refit.ready]
    return {"duel": list(duel.place), "backers": Counter(duel.predictions.values()), "ready": ready}


def _only(viewer: PlayerId | None, players: Container[PlayerId]) -> list[PlayerId]:
    return [viewer] if viewer and viewer in players else []
