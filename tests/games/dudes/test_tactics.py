import pytest

from playhall.dudes import follow, use
from playhall.game import Refusal
from playhall.games.dudes.classes.fighter import Fighter
from playhall.games.dudes.classes.roster import BUILT_IN
from playhall.games.dudes.classes.wizard import Wizard
from playhall.games.dudes.engine.tactics import has, lacks, shown
from playhall.games.dudes.engine.tactics_reader import read_tactics
from tests.games.dudes.sparring import IDLE, Sparring, fought

CONDITION = {"who": "me", "what": "health", "is": "at_most", "value": 5}
NAMED = CONDITION | {"what": "effects", "effect": "poison"}
OF_CLASS = {"who": "enemy", "what": "class", "is": "not_equal", "value": "druid"}
RULE = {"use": "knockdown", "when": [CONDITION]}


def read(sent):
    return read_tactics(sent, ("weapon_attack", "knockdown"), BUILT_IN)


def choice(*rules):
    """What a burning Fighter with 7 action points does to a Wizard with 6."""
    duel = Sparring(Wizard, Fighter)
    duel.turn("a")
    duel.b.action_points = 7
    effect = follow(rules, duel.b, duel.a)
    return effect and effect.name


@pytest.mark.parametrize(
    ("who", "what", "amount"),
    [
        ("me", "health", 40),
        ("me", "action_points", 7),
        ("me", "effects", 1),
        ("enemy", "health", 28),
        ("enemy", "action_points", 6),
        ("enemy", "effects", 0),
    ],
)
def test_a_condition_includes_its_bound(who, what, amount):
    assert choice(use("weapon_attack", (who, what, "at_least", amount)))
    assert choice(use("weapon_attack", (who, what, "at_most", amount)))
    assert not choice(use("weapon_attack", (who, what, "at_least", amount + 1)))
    assert not choice(use("weapon_attack", (who, what, "at_most", amount - 1)))


@pytest.mark.parametrize(
    ("true", "false"),
    [
        (has("me", "firebolt"), has("me", "spiderweb")),
        (lacks("enemy", "firebolt"), lacks("me", "firebolt")),
        (("enemy", "class", "equal", "wizard"), ("enemy", "class", "equal", "fighter")),
        (("enemy", "class", "not_equal", "rogue"), ("enemy", "class", "not_equal", "wizard")),
    ],
)
def test_a_condition_can_name_an_effect_or_a_class(true, false):
    assert choice(use("weapon_attack", true))
    assert not choice(use("weapon_attack", false))


def test_the_turns_of_both_dudes_count_towards_the_turns_number():
    late = (use("weapon_attack", ("me", "turn", "at_least", 5)),)
    turns = fought(Fighter, Fighter, a_tactics=late, b_tactics=IDLE).turns
    assert [turn[0].rule for turn in turns[:8:2]] == [0, 0, 1, 1]


def test_every_condition_of_a_rule_must_hold():
    true, false = ("me", "health", "at_least", 1), ("me", "health", "at_most", 1)
    assert choice(use("weapon_attack", true, false)) is None


def test_a_rule_that_cannot_be_paid_for_is_skipped():
    assert choice(use("knockdown"), use("weapon_attack")) == "weapon_attack"


def test_a_rule_to_pass_stops_the_rules_below_it():
    assert choice(use("pass"), use("weapon_attack")) is None


def test_tactics_are_shown_as_they_were_sent():
    longest = [{"use": "pass", "when": [CONDITION, NAMED, OF_CLASS]}, *[RULE] * 7]
    assert shown(read(longest)) == longest


def test_a_rule_may_leave_out_when():
    assert read([{"use": "knockdown"}]) == (use("knockdown"),)


def when(**changes):
    return {"use": "pass", "when": [CONDITION | changes]}


@pytest.mark.parametrize(
    ("rule", "fault"),
    [
        ("knockdown", "a rule must be an object with use and when"),
        ({"use": "firebolt"}, '"use" must be weapon_attack, knockdown or pass'),
        ({"use": "pass", "if": []}, 'a rule has no field "if"'),
        ({"use": "pass", "when": [CONDITION] * 4}, '"when" must be a list of up to 3 conditions'),
        (
            {"use": "pass", "when": [5]},
            "a condition must be an object with who, what, is and value",
        ),
        (when(who=["me"]), '"who" must be me or enemy'),
        (when(what="__class__"), '"what" must be health, action_points, effects, turn or class'),
        (when(**{"is": ">"}), '"is" must be at_least or at_most'),
        *(
            (when(value=value), '"value" must be a whole number from 0 to 999')
            for value in (-1, 1000, 2.5, True, "5", None)
        ),
    ],
)
def test_a_refusal_names_the_rule_and_its_fault(rule, fault):
    with pytest.raises(Refusal) as refused:
        read([RULE, rule])
    assert (refused.value.code, refused.value.details) == ("bad_tactics", {"rule": 2})
    assert refused.value.message == f"Rule 2: {fault}."


@pytest.mark.parametrize("sent", [RULE, "knockdown", [RULE] * 9])
def test_tactics_are_a_short_list(sent):
    with pytest.raises(Refusal, match="a list of up to 8 rules"):
        read(sent)
