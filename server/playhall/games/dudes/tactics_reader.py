"""Reading the tactics that a player sent."""

from collections.abc import Sequence
from typing import Any, get_args

from playhall.games.dudes.dude import Dude
from playhall.games.dudes.ring import LARGEST_NUMBER
from playhall.games.dudes.tactics import PASS, Comparison, Condition, Rule, Tactics, What, Who
from playhall.games.messages import GameCode, Json, Refusal
from playhall.games.text import quoted

BAD_TACTICS = GameCode("bad_tactics")

MOST_RULES = 8
MOST_CONDITIONS = 3


class _Flaw(Exception):
    """What is wrong with one rule."""


def read_tactics(sent: object, kind: type[Dude]) -> Tactics:
    """Tactics for a Dude of this class, or a refusal that names the rule and its fault."""
    if not isinstance(sent, list) or len(sent) > MOST_RULES:
        raise Refusal(BAD_TACTICS, f"Tactics are a list of up to {MOST_RULES} rules.")
    uses = [*(effect.name for effect in kind.repertoire), PASS]
    rules = []
    for number, rule in enumerate(sent, 1):
        try:
            rules.append(_read_rule(rule, uses))
        except _Flaw as flaw:
            raise Refusal(BAD_TACTICS, f"Rule {number}: {flaw}.", rule=number) from None
    return tuple(rules)


def _read_rule(sent: object, uses: Sequence[str]) -> Rule:
    rule = _object(sent, "a rule", ("use", "when"))
    use = _one_of(rule, "use", uses)
    when = rule.get("when", [])
    if not isinstance(when, list) or len(when) > MOST_CONDITIONS:
        raise _Flaw(f'"when" must be a list of up to {MOST_CONDITIONS} conditions')
    return Rule(use, tuple(_read_condition(condition) for condition in when))


def _read_condition(sent: object) -> Condition:
    condition = _object(sent, "a condition", ("who", "what", "is", "value"))
    who = _one_of(condition, "who", get_args(Who))
    what = _one_of(condition, "what", get_args(What))
    comparison = _one_of(condition, "is", get_args(Comparison))
    value = condition.get("value")
    if type(value) is not int or not 0 <= value <= LARGEST_NUMBER:
        raise _Flaw(f'"value" must be a whole number from 0 to {LARGEST_NUMBER}')
    return Condition(who, what, comparison, value)


def _object(sent: object, what: str, fields: Sequence[str]) -> Json:
    if not isinstance(sent, dict):
        raise _Flaw(f"{what} must be an object with {listed(fields, 'and')}")
    # A misspelt "when" would otherwise make a rule that always holds.
    for field in sent:
        if field not in fields:
            raise _Flaw(f"{what} has no field {quoted(field)}")
    return sent


def _one_of(sent: Json, field: str, choices: Sequence[str]) -> Any:
    if sent.get(field) not in choices:
        raise _Flaw(f'"{field}" must be {listed(choices, "or")}')
    return sent[field]


def listed(names: Sequence[str], conjunction: str) -> str:
    """Two or more names as a sentence has them: `a, b or c`."""
    return f"{', '.join(names[:-1])} {conjunction} {names[-1]}"
