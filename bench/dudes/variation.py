"""Small random changes to a build, within what a player could write in the editor."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random

from msgspec.structs import replace

from playhall.games.dudes.builds.spec import DudeSpec
from playhall.games.dudes.engine.dude import Dude, slots
from playhall.games.dudes.engine.tactics import PASS, Bound, Condition, Rule, Who, fitted
from playhall.games.dudes.engine.tactics_reader import MOST_CONDITIONS, MOST_RULES

LATEST_TURN = 24


def plain_builds(kind: type[Dude]) -> Iterator[DudeSpec]:
    """Every full loadout, with the tactics that it has by default."""
    for loadout in combinations([effect.name for effect in kind.pool], slots(kind)):
        yield DudeSpec(kind, loadout, DudeSpec(kind, loadout).rules)


def simplifications(build: DudeSpec) -> Iterator[DudeSpec]:
    """The build without one of its rules, or without one of its conditions."""
    rules = build.rules or ()
    for at in range(len(rules)):
        yield replace(build, tactics=(*rules[:at], *rules[at + 1 :]))
    for at, rule in enumerate(rules):
        for condition in rule.when:
            shorter = Rule(rule.use, tuple(each for each in rule.when if each != condition))
            yield replace(build, tactics=(*rules[:at], shorter, *rules[at + 1 :]))


class Variation:
    """Changes builds of one class, asking only about what it and its rivals can do."""

    def __init__(self, kind: type[Dude], rivals: Sequence[DudeSpec], dice: Random) -> None:
        self._kind = kind
        self._rivals = rivals
        self._dice = dice

    def of(self, build: DudeSpec) -> DudeSpec:
        loadout, rules = list(build.effects), list(build.rules or ())
        changes = (self._swap_effect, self._add_rule, self._move_rule, self._change_rule)
        for change in self._dice.choices(changes, (2, 3, 1, 6), k=self._dice.choice((1, 1, 2, 3))):
            change(loadout, rules)
        tactics = fitted(tuple(rules), loadout)[:MOST_RULES]
        return DudeSpec(self._kind, tuple(sorted(loadout)), tactics)

    def _swap_effect(self, loadout: list[str], rules: list[Rule]) -> None:
        new = self._dice.choice([each.name for each in self._kind.pool if each.name not in loadout])
        if len(loadout) == slots(self._kind):
            loadout.remove(self._dice.choice(loadout))
        loadout.append(new)
        self._insert(rules, self._rule(new, loadout))

    def _add_rule(self, loadout: list[str], rules: list[Rule]) -> None:
        self._insert(rules, self._rule(self._dice.choice([*loadout * 2, PASS]), loadout))

    def _move_rule(self, loadout: list[str], rules: list[Rule]) -> None:
        if rules:
            rule = rules.pop(self._dice.randrange(len(rules)))
            if self._dice.random() < 0.5:
                self._insert(rules, rule)

    def _change_rule(self, loadout: list[str], rules: list[Rule]) -> None:
        if not rules:
            return
        dice = self._dice
        at = dice.randrange(len(rules))
        when = list(rules[at].when)
        if len(when) == MOST_CONDITIONS or (when and dice.random() < 0.5):
            old = when.pop(dice.randrange(len(when)))
            if isinstance(old.value, int) and dice.random() < 0.7:
                step = dice.choice((-1, 1)) * dice.randint(1, 4 if old.what == "health" else 1)
                when.append(replace(old, value=max(0, old.value + step)))
        else:
            when.append(self._condition(loadout))
        rules[at] = Rule(rules[at].use, tuple(when))

    def _insert(self, rules: list[Rule], rule: Rule) -> None:
        rules.insert(self._dice.randrange(len(rules) or 1), rule)

    def _rule(self, use: str, loadout: Sequence[str]) -> Rule:
        usual = fitted(self._kind.pool_tactics or (), [use])
        if usual and self._dice.random() < 0.3:
            return self._dice.choice(usual)
        conditions = self._dice.choice((0, 1, 1, 1, 2))
        return Rule(use, tuple(self._condition(loadout) for _ in range(conditions)))

    def _condition(self, loadout: Sequence[str]) -> Condition:
        dice, rival = self._dice, self._dice.choice(self._rivals)
        who: Who = dice.choice(("me", "enemy"))
        kind = self._kind if who == "me" else rival.kind
        bound: Bound = dice.choice(("at_least", "at_most"))
        lasting: list[tuple[Who, str]] = [
            ("me" if effect.helps_caster == own else "enemy", effect.name)
            for own, pool, taken in (
                (True, self._kind.pool, loadout),
                (False, rival.kind.pool, rival.effects),
            )
            for effect in pool
            if effect.name in taken and not effect().is_expired()
        ]
        choices = [
            Condition(who, "health", bound, dice.randint(1, kind.max_health)),
            Condition(who, "action_points", bound, dice.randint(1, kind.max_action_points)),
            Condition(who, "effects", bound, dice.randint(0, 1) + (bound == "at_least")),
            Condition("me", "turn", bound, dice.randint(1, LATEST_TURN)),
            Condition("enemy", "class", dice.choice(("equal", "not_equal")), rival.kind.name),
        ]
        weights = [3, 2, 1, 1, 2 * any(each.kind != rival.kind for each in self._rivals)]
        for bearer, effect in lasting:
            choices.append(Condition(bearer, "effects", bound, int(bound == "at_least"), effect))
            weights.append(1)
        return dice.choices(choices, weights)[0]
