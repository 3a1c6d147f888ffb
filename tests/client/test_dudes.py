"""The parts of the Dudes' page that think: they need no page, and run in Node."""

import json
import subprocess

from playhall.game import Refusal
from playhall.games.dudes.builds.spec import read_spec
from playhall.games.dudes.engine.tactics import has, lacks, shown, use
from playhall.games.dudes.game import Dudes
from tests.client.typescript import CLIENT

CATALOGUE = Dudes.catalogue()
for kind in CATALOGUE["classes"].values():  # As the page keeps them.
    kind["effect_details"] = {name: CATALOGUE["effects"][name] for name in kind["pool"]}
CALL_EACH = """
import { readFileSync } from "node:fs";
const [file, name, calls] = JSON.parse(readFileSync(0, "utf8"));
const module = await import(file);
const results = calls.map((call) => {
  try {
    return module[name](...call);
  } catch (error) {
    return `${error.message}!`;
  }
});
console.log(JSON.stringify(results));
"""


def results(file, function, calls):
    """What the function gives for each list of arguments. An error is its message and a `!`."""
    request = json.dumps([(CLIENT / "games/dudes" / file).as_uri(), function, list(calls)])
    command = ["node", "--input-type=module", "--eval", CALL_EACH]
    return json.loads(subprocess.check_output(command, input=request.encode()))


def test_luck_is_named_only_where_the_hits_bear_it_out():
    def luck(*sides):
        fields = ("hits", "attacks", "expected")
        one, other = (dict(zip(fields, side, strict=True)) for side in sides)
        return [{"a": one, "b": other}]

    duels = luck((5, 5, 3), (5, 5, 4.5)), luck((2, 5, 3), (5, 5, 3)), luck((3, 5, 3), (4, 5, 3.5))
    assert results("ringside/luck.js", "favoured", duels) == [None, "b", None]


def test_rules_that_can_never_fire_are_found():
    low, high = ("me", "health", "at_most", 10), ("me", "health", "at_least", 11)
    wizard, other = (("enemy", "class", how, "wizard") for how in ("equal", "not_equal"))
    attack, blow = "weapon_attack", "crushing_blow"
    verdicts_on_the_last = [
        ([use(blow), use(attack)], None),
        ([use(attack), use(blow)], "covered"),
        ([use("pass"), use(attack, low)], "covered"),
        ([use(attack, low), use(attack, high), use(blow)], "covered"),
        ([use(attack, low), use(blow)], None),
        ([use(attack, wizard), use(attack, other), use(blow)], "covered"),
        ([use(attack, wizard), use(blow)], None),
        (
            [use(attack, has("me", "poison")), use(attack, lacks("me", "poison")), use(blow)],
            "covered",
        ),
        (
            [use(attack, ("me", "effects", "at_least", 1)), use(blow, has("me", "poison"))],
            "covered",
        ),
        ([use("knockdown"), use(blow)], None),
        ([use("knockdown")], "not_taken"),
        ([use(attack, low, high)], "impossible"),
        ([use(blow, ("me", "action_points", "at_most", 5))], "impossible"),
        ([use(attack, wizard, ("enemy", "health", "at_least", 29))], "impossible"),
        ([use(attack, wizard, has("me", "poison"))], "impossible"),
        ([use(blow, has("enemy", "armor_break"))], "impossible"),
        ([use(attack, ("me", "turn", "at_most", 0))], "impossible"),
    ]
    calls = (
        [CATALOGUE, "fighter", [attack, blow], shown(rules)] for rules, _ in verdicts_on_the_last
    )
    found = results("editor/dead-rules.js", "deadRules", calls)
    assert [faults[-1] for faults in found] == [verdict for _, verdict in verdicts_on_the_last]


def test_no_ready_made_build_has_a_dead_rule():
    calls = (
        [CATALOGUE, name, build["loadout"], build["tactics"]]
        for name, kind in CATALOGUE["classes"].items()
        for build in kind["builds"]
    )
    assert not any(map(any, results("editor/dead-rules.js", "deadRules", calls)))


def variants(value):
    """The value with one part left out, or put in another's place."""
    yield from (None, True, 1.5, -1, 3, 1000, "stab", "class", "x" * 25, [], {}, [value] * 9)
    if isinstance(value, dict):
        yield value | {"extra": 1}
        for key, part in value.items():
            yield {other: value[other] for other in value if other != key}
            yield from (value | {key: variant} for variant in variants(part))
    elif isinstance(value, list):
        for at, part in enumerate(value):
            yield from ([*value[:at], variant, *value[at + 1 :]] for variant in variants(part))


def is_accepted(dude):
    try:
        return bool(read_spec(dude))
    except Refusal:
        return False


def test_the_page_and_the_server_agree_on_which_files_hold_a_dude():
    when = (
        has("me", "poison"),
        ("enemy", "class", "equal", "druid"),
        ("me", "turn", "at_least", 3),
    )
    dude = {"class": "rogue", "name": "Sly", "look": 1234, "loadout": ["stab", "deep_cut"]}
    dudes = list(variants(dude | {"tactics": shown((use("stab", *when),))}))
    read = results("editor/reading.js", "fromText", ([json.dumps(one), CATALOGUE] for one in dudes))
    assert {"choice!", "twice!", "number!"} <= {each for each in read if isinstance(each, str)}
    for one, by_page in zip(dudes, read, strict=True):
        if isinstance(one, dict) and one.get("loadout") == []:  # As earlier releases shared it.
            assert not is_accepted(one)
            assert by_page == {"class": "rogue", "name": "Sly"}
        else:
            assert is_accepted(one) == isinstance(by_page, dict), one
