"""Dudes' data of format 1, brought to format 2. Nothing given is changed, and twice is as once.

The first release had no loadouts, refits, `story` or finished duels. The second renamed an effect
of ours to `druid.landslide` while another package had a `landslide`. Neither said whose an effect
was, because no two had the same name.
"""

from collections.abc import Container, Iterable, Sequence
from copy import deepcopy
from typing import Any, cast

import msgspec

from playhall.game import Json
from playhall.games.dudes.engine.dice import commitment
from playhall.games.dudes.engine.dude import DudeStatus
from playhall.games.dudes.engine.events import TurnEvent
from playhall.games.dudes.tournament.highlights import highlights_of

_REPERTOIRES = {
    "fighter": ("weapon_attack", "knockdown"),
    "wizard": ("firebolt", "spiderweb"),
    "rogue": ("stab", "poison"),
    "druid": ("thorns", "regrowth"),
}
_HELPFUL = frozenset(
    ("shield_wall", "mirror_image", "slip_away", "regrowth", "cleansing_rain", "oak_skin")
)
_DRAINING = ("knockdown", "spiderweb")
_NAMING_EFFECTS = ("effect", "effects", "cause", "use", "loadout", "loadouts", "used")
_TURN_EVENTS = ("attack", "passed", "health", "action_points", "effect_applied", "effect_expired")
_TOLD = ("attack", "passed", "health")
_STORY_LENGTH = 24
_MOST_TURNS = 200


def upgrade_game(game: Json) -> Json:
    """A stored `Dudes`."""
    game = _unprefixed(game)
    game["settings"].setdefault("refit", 0)
    game["choices"] = {player: upgrade_fact(each) for player, each in game["choices"].items()}
    tournament, duel = game["tournament"], game["duel"]
    if tournament:
        for entrant in tournament["entrants"].values():
            _upgrade_entrant(entrant)
        finished = tournament.setdefault("finished", tournament.pop("records", []))
        for each in finished:
            _upgrade_finished(each)
    if duel:
        duel.pop("log", None)
        _upgrade_dudes(duel["dudes"], _HELPFUL)
        _upgrade_script(duel["script"])
    if duel and duel["ended"] and not any(each["place"] == duel["place"] for each in finished):
        winner = _bout(tournament["bracket"], duel["place"])["winner"]
        duel["forfeit"] = _was_forfeited(duel, winner)
        turns = duel["script"]["turns"][: duel["turn"]]
        summary = _summary(duel, turns, winner, fought_out=not duel["forfeit"])
        finished.append({"place": duel["place"], "highlights": summary.pop("tale"), **summary})
    return game


def upgrade_fact(fact: Json, previous: Json | None = None) -> Json:
    """Any stored fact of Dudes.

    Only the fact before it tells what a Spiderweb or a Knockdown cost from what it drained.
    """
    fact = _unprefixed(fact)
    _upgrade_dudes(fact.get("dudes", {}), _HELPFUL)
    match fact["type"]:
        case "dude_chosen":
            fact.setdefault("loadout", None)
        case "bracket_drawn":
            for entrant in fact["entrants"].values():
                _upgrade_entrant(entrant)
        case "refitted":
            _upgrade_entrant(fact["entrant"])
        case "duel_scripted" | "refit_scripted":
            _upgrade_script(fact["script"])
        case "duel_started":
            fact.setdefault("refit", None)
        case "duel_ended":
            fact.setdefault("fired", {})
            fact.setdefault("finished", fact.pop("record", None) or _bare(fact))
            _upgrade_finished(fact["finished"])
        case _:
            _upgrade_event(fact, previous)
    return fact


def upgrade_board(board: Json, game: Json | None = None) -> Json:
    """A board in `round_started` or `round_ended`.

    If the stored game still has the board's duel, the first release's board gets all of its story.
    Otherwise it gets the attacks that its `log` had.
    """
    board = _unprefixed(board)
    duel = game and upgrade_game(game)["duel"]
    if duel and commitment(duel["seed"]) == board["commitment"]:
        turns = [[_shown(event) for event in turn] for turn in duel["script"]["turns"]]
        return _board(board, turns[: board["turn"]], _HELPFUL)
    return _board(board, None, _HELPFUL)


def upgrade_replay(replay: Json) -> Json:
    """A replay of Dudes, as it is served."""
    events = [_unprefixed(event) for event in replay["events"]]
    attacks = (each for each in events if each["type"] == "attack")
    helpful = {each["effect"] for each in attacks if each["target"] == each["player"]}
    duel: Json = {}
    turns: list[list[Json]] = []
    finished: list[Json] = []
    for previous, event in zip([None, *events], events, strict=False):
        match event["type"]:
            case "round_started":
                duel, turns = _board(event["board"], [], helpful), []
            case "duel_started":
                event.setdefault("refit", None)
                _upgrade_dudes(event["dudes"], helpful)
                duel, turns = event, []
            case "turn_started":
                turns.append([])
            case "duel_ended":
                event.setdefault("fired", {})
                if not event.get("record"):
                    ended = duel | {"seed": event["seed"]}
                    fought_out = not event["forfeit"]
                    event["record"] = _record(ended, turns, event["winner"], fought_out=fought_out)
                _mark_blow(event["record"]["tale"], helpful)
                finished.append(event["record"])
            case "round_ended":
                known = {record["seed"] for record in finished}
                stored = event["board"].get("records", ())
                later = (record for record in stored if record["seed"] not in known)
                event["board"]["records"] = [*deepcopy(finished), *later]
                _board(event["board"], turns, helpful)
            case kind if kind in _TURN_EVENTS:
                _mark_own(event, previous, helpful)
                turns[-1].append(_shown(event))
    settings = replay["settings"] | {"refit": replay["settings"].get("refit", 0)}
    return replay | {"settings": settings, "events": events}


def _unprefixed(stored: Json) -> Json:
    """A deep copy, with `landslide` for `druid.landslide` wherever an effect is named."""
    return cast(Json, _copied(stored, naming=False))


def _copied(value: Any, *, naming: bool) -> Any:
    if isinstance(value, dict):
        return {
            key: _copied(each, naming=naming or key in _NAMING_EFFECTS)
            for key, each in value.items()
        }
    if isinstance(value, list):
        return [_copied(each, naming=naming) for each in value]
    return value.rpartition(".")[2] if naming and isinstance(value, str) else value


def _mark_own(event: Json, previous: Json | None, helpful: Container[str]) -> None:
    match event:
        case {"type": "health", "cause": name}:
            event.setdefault("own", name in helpful)
        case {"type": "effect_applied" | "effect_expired", "effect": name}:
            event.setdefault("own", name in helpful)
        case {"type": "action_points", "cause": name} if previous is None:
            event.setdefault("own", name not in _DRAINING)
        case {"type": "action_points", "cause": name, "player": player} if previous:
            is_cost = previous["type"] == "attack" and previous["player"] == player
            event.setdefault("own", is_cost or name in helpful or name == "regeneration")


def _mark_blow(highlights: Json | None, helpful: Container[str]) -> None:
    if highlights and (blow := highlights["biggest_hit"]):
        blow.setdefault("own", blow["effect"] in helpful)


def _upgrade_event(event: Json, previous: Json | None) -> None:
    _mark_own(event, previous, _HELPFUL)
    if event["type"] in ("attack", "passed"):
        event.setdefault("rule", None)


def _upgrade_script(script: Json) -> None:
    for turn in script["turns"]:
        for previous, event in zip([{"type": "turn_started"}, *turn], turn, strict=False):
            _upgrade_event(event, previous)


def _upgrade_dudes(dudes: Json, helpful: Container[str]) -> None:
    for dude in dudes.values():
        dude.setdefault("own_effects", [name for name in dude["effects"] if name in helpful])


def _upgrade_entrant(entrant: Json) -> None:
    entrant.setdefault("status", entrant.pop("card", None))
    entrant.setdefault("loadout", None)


def _upgrade_finished(finished: Json) -> None:
    _mark_blow(finished.setdefault("highlights", finished.pop("tale", None)), _HELPFUL)


def _bare(ended: Json) -> Json:
    """All that the first release's `duel_ended` alone tells. Duels go in the bracket's order."""
    decided = [
        [stage, index]
        for stage, bouts in enumerate(ended["bracket"])
        for index, bout in enumerate(bouts)
        if bout["winner"] and all(bout["players"])
    ]
    place = decided[-1] if decided else [0, 0]  # Only a round of one duel can be drawn.
    loadouts: Json = {player: [] for player in _bout(ended["bracket"], place)["players"]}
    known = {"winner": ended["winner"], "seed": ended["seed"]}
    return {"place": place, "loadouts": loadouts, **known, "rolls": [], "seers": []}


def _board(board: Json, turns: list[list[Json]] | None, helpful: Container[str]) -> Json:
    """Changes it in place. `turns` are those of its duel so far, where they are known."""
    log = board.pop("log", [])
    is_whole = turns is not None
    if turns is None:  # Each turn but perhaps the last has one line in the log.
        late = bool(log) and log[-1]["player"] != board["player"]
        turns = [[] for _ in range(board["turn"] - late - len(log))] + [[line] for line in log]
    lines = [each | {"turn": number} for number, turn in enumerate(turns, 1) for each in turn]
    story = [line for line in lines if line["type"] in _TOLD][-_STORY_LENGTH:]
    for line in board.setdefault("story", story):
        _mark_own(line, None, helpful)
    _upgrade_dudes(board["dudes"], helpful)
    winner = _bout(board["bracket"], board["duel"])["winner"]
    board["forfeit"] = board.get("forfeit") or _was_forfeited(board, winner)
    board.setdefault("refit", None)
    board.setdefault("predictions", {})
    board.setdefault("used", _used(lines))
    board.setdefault("fired", {})
    records = board.setdefault("records", [])
    if board["seed"] and not any(record["seed"] == board["seed"] for record in records):
        is_decided = winner is not None or board["turn"] == _MOST_TURNS
        fought_out = is_whole and is_decided and not board["forfeit"]
        records.append(_record(board, turns if is_whole else [], winner, fought_out=fought_out))
    for record in records:
        _mark_blow(record["tale"], helpful)
    return board


def _shown(event: Json) -> Json:
    return {name: value for name, value in event.items() if name not in ("at", "rule")}


def _used(events: Iterable[Json]) -> dict[str, list[str]]:
    used: dict[str, list[str]] = {}
    for attack in (each for each in events if each["type"] == "attack"):
        if attack["effect"] not in used.setdefault(attack["player"], []):
            used[attack["player"]].append(attack["effect"])
    return used


def _bout(bracket: list[list[Json]], place: Sequence[int]) -> Json:
    stage, index = place
    return bracket[stage][index]


def _was_forfeited(duel: Json, winner: str | None) -> bool:
    both_stand = all(dude["health"] for dude in duel["dudes"].values())
    return winner is not None and both_stand and duel["turn"] < _MOST_TURNS


def _record(duel: Json, turns: list[list[Json]], winner: str | None, *, fought_out: bool) -> Json:
    """A finished duel of the first release, as it is shown."""
    summary = _summary(duel, turns, winner, fought_out=fought_out)
    return {"duel": list(duel["duel"]), "commitment": duel["commitment"], **summary}


def _summary(duel: Json, turns: list[list[Json]], winner: str | None, *, fought_out: bool) -> Json:
    events = [event for turn in turns for event in turn]
    used, highlights = _used(events), None
    if fought_out:
        dudes = msgspec.convert(duel["dudes"], dict[str, DudeStatus])
        stored = [[{"rule": None} | event for event in turn] for turn in turns]
        highlights = highlights_of(msgspec.convert(stored, list[list[TurnEvent]]), dudes, winner)
    return {
        "loadouts": {
            player: list(_REPERTOIRES.get(dude["class"], used.get(player, ())))
            for player, dude in duel["dudes"].items()
        },
        "winner": winner,
        "seed": duel["seed"],
        "rolls": [event["roll"] for event in events if event["type"] == "attack"],
        "seers": [],
        "tale": msgspec.to_builtins(highlights),
    }
