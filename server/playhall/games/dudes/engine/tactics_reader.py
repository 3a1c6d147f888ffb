"""Reading the tactics that a player sent."""

from collections.abc import Collection, Sequence
from typing import Any, get_args

from playhall.game import GameCode, Json, Refusal, listed, quoted
from playhall.games.dudes.engine.dude import Dude
from playhall.games.dudes.engine.named import Named
from playhall.games.dudes.engine.simulation import LARGEST_NUMBER
from playhall.games.dudes.engine.tactics import (
    PASS,
    Bound,
    Condition,
    Likeness,
    Loadout,
    Rule,
    Tactics,
    What,
    Who,
)

BAD_TACTICS = GameCode("bad_tactics")

MOST_RULES = 8
MOST_CONDITIONS = 3


class _Flaw(Exception):
    """What is wrong with one rule."""


def read_tactics(sent: object, loadout: Loadout, classes: Collection[type[Dude]]) -> Tactics:
    """Tactics for this loadout among these classes, or a refusal that names the rule's fault."""
    if not isinstance(sent, list) or len(sent) > MOST_RULES:
        raise Refusal(BAD_TACTICS, f"Tactics are a list of up to {MOST_RULES} rules.")
    rules = []
    for number, rule in enumerate(sent, 1):
        try:
            rules.append(_read_rule(rule, [*loadout, PASS], classes))
        except _Flaw as flaw:
            raise Refusal(BAD_TACTICS, f"Rule {number}: {flaw}.", rule=number) from None
    return tuple(rules)


def _read_rule(sent: object, uses: Sequence[str], classes: Collection[type[Dude]]) -> Rule:
    rule = _object(sent, "a rule", ("use", "when"))
    use = _one_of(rule, "use", uses)
    when = rule.get("when", [])
    if not isinstance(when, list) or len(when) > MOST_CONDITIONS:
        raise _Flaw(f'"when" must be a list of up to {MOST_CONDITIONS} conditions')
    return Rule(use, tuple(_read_condition(condition, classes) for condition in when))


def _read_condition(sent: object, classes: Collection[type[Dude]]) -> Condition:
    condition = _object(sent, "a condition", ("who", "what", "is", "value"), also="effect")
    if condition.get("what") == "turn":  # The turn is nobody's own.
        condition = {"who": "me"} | condition
    who = _one_of(condition, "who", get_args(Who))
    what = _one_of(condition, "what", get_args(What))
    effect = _read_effect(condition, classes)
    if what == "class":
        likeness = _one_of(condition, "is", get_args(Likeness))
        return Condition(who, what, likeness, _one_of(condition, "value", _names(classes)))
    bound = _one_of(condition, "is", get_args(Bound))
    value = condition.get("value")
    if type(value) is not int or not 0 <= value <= LARGEST_NUMBER:
        raise _Flaw(f'"value" must be a whole number from 0 to {LARGEST_NUMBER}')
    return Condition(who, what, bound, value, effect)


def _read_effect(condition: Json, classes: Collection[type[Dude]]) -> str | None:
    effect: str | None = condition.get("effect")
    if effect is None:
        return None
    if condition["what"] != "effects":
        raise _Flaw('"effect" goes only with the "what" effects')
    if not any(effect in _names(kind.pool) for kind in classes):
        raise _Flaw('"effect" must be the name of an effect, such as poison')
    return effect


def _names(named: Collection[type[Named]]) -> list[str]:
    return [each.name for each in named]


def _object(sent: object, what: str, fields: Sequence[str], also: str | None = None) -> Json:
    if not isinstance(sent, dict):
        raise _Flaw(f"{what} must be an object with {listed(fields, 'and')}")
    # A misspelt "when" would otherwise make a rule that always holds.
    for field in sent:
        if field not in (*fields, also):
            raise _Flaw(f"{what} has no field {quoted(field)}")
    return sent


def _one_of(sent: Json, field: str, choices: Sequence[str]) -> Any:
    if sent.get(field) not in choices:
        raise _Flaw(f'"{field}" must be {listed(choices, "or")}')
    return sent[field]
