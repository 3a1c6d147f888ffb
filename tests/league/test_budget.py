"""The trial and its referee, in this process."""

import random
import tomllib
from types import ModuleType

import msgspec
import pytest

from bench.league import write_entries
from playhall.games.dudes.classes.roster import BUILT_IN
from playhall.games.dudes.engine import dice
from playhall.games.dudes.engine.simulation import Side, simulate
from playhall.league import dude_files
from playhall.league.budget import Budget, Worth, read_budget
from playhall.league.dude_files import Ring, try_out
from playhall.league.mistakes import Objection
from tests.docs.pages import blocks
from tests.league.entries import EXAMPLES, dude

USUAL = Budget()


class Unguarded:
    def __init__(self, text=""):
        self.text, self.shared = text, [0, 0]

    def load(self, entry):
        module = ModuleType("entry")
        exec(self.text, vars(module))
        return module

    def step(self):
        pass


@pytest.fixture(autouse=True)
def own_dice():
    state = random.getstate()
    yield
    random.setstate(state)


@pytest.fixture
def short_trial(monkeypatch):
    monkeypatch.setattr(dude_files, "TRIAL_DUELS", 24)


def trial(text, budget=USUAL):
    return try_out(Unguarded(text), budget, 0)


@pytest.mark.parametrize("kind", BUILT_IN)
def test_a_built_in_class_fits(kind):
    text = f"import {kind.__module__} as it\nclass Mine(it.{kind.__name__}): pass"
    assert trial(text) == "Mine"


def test_every_ready_made_build_and_the_starter_fit(tmp_path, monkeypatch):
    monkeypatch.setattr(dude_files, "TRIAL_DUELS", 96)
    write_entries(tmp_path, 13)
    assert len({trial(file.read_text()) for file in tmp_path.iterdir()}) == 13


def test_the_referee_changes_no_duel():
    for number, one in enumerate(BUILT_IN):
        for build in one.builds:
            sides = Side("a", one, build.tactics, build.loadout), Side("b", BUILT_IN[number - 1])
            ring = Ring(Unguarded(), USUAL, sides, {"a": 0, "b": 1})
            for seed in "123":
                assert ring.fight(*sides, seed)[0] == simulate(*sides, dice.rolls(seed))


LASTING = "turns = 3\nremovable = True\n"
SHIELD = "helps_caster = True\nturns = 9\ndef on_hit(self, target): pass\n"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (dude(body="max_health = 50\narmor = 16"), "its numbers cost 120 points"),
        (
            dude(hit="target.health -= 7"),
            "Hit is worth 7 on average, and at its cost it may be worth 6.5",
        ),
        (
            dude(hit="target.health -= 4; self.caster.health += 3"),
            "worth 7 on average|worth 6.[6-9]",
        ),
        (dude(hit="target.health -= 6; self.caster.action_points += 2"), "worth 7|worth 8"),
        (dude(hit="target.health -= 8; self.caster.health -= 4"), "worth 8 on average"),
        (
            dude(effect=LASTING + "def on_turn_start(self, target): target.health -= 2"),
            "on average",
        ),
        (dude(hit="target.health -= 4; target.armor -= 5"), "on average"),
        (dude(hit="self.caster.armor += 999"), "in one turn"),
        (
            dude(hit="target.health -= 999 if random.random() < 0.05 else 1"),
            "worth 999 in one turn",
        ),
        (
            dude(effect=SHIELD + "cost = 8\ndef on_health_change(self, *_): return 0"),
            "stop \\d+% of",
        ),
        (
            dude(hit="target.health -= 99", choose="if target.name != 'hero': return None"),
            "worth 99",
        ),
        (dude(hit="self.caster.max_health += 1"), "its own max_health, which no effect may"),
        (dude(hit="target.choose_effect = lambda _: None"), "choose_effect, which no effect may"),
        (dude(hit="target.armor = 1.5"), "to 1.5, not a whole number"),
        (dude(hit="self.caster.take_turn(target)"), "It calls take_turn"),
        (dude(choose="target.health -= 1"), "its rival's health outside an effect"),
        (dude(choose="try: target.health -= 1\nexcept Exception: pass"), "its rival's health"),
        (dude(choose="target._health = 1"), "its rival's health outside an effect"),
        (dude(choose="target.action_points = 0"), "its rival's action_points outside"),
        (dude(choose="target.armor = 0"), "its rival's armor outside an effect"),
        (dude(choose="target.mood = 0"), "its rival's mood outside an effect"),
        (dude(choose="Hit().on_hit(target)"), "its rival's health outside an effect"),
        (dude(choose="self.health += 1"), "its own health outside an effect"),
        (dude(choose="Hero.armor += 1"), "its own armor outside an effect"),
        (dude(choose="for it in self.effects: it.turns_left = 0"), "an effect's turns_left"),
        (dude(choose="for it in self.effects: self.end_effect(it)"), "its own effects outside"),
        (dude(choose="Hit.cost = -5"), "The cost of hit has become -5"),
        (dude(body="def __init__(self): self.armor = 99"), "its own armor outside an effect"),
        (dude(body="def can_afford(self, effect): return True"), "can_afford belongs to Dude"),
    ],
    ids=lambda value: "" if "\n" in value else value,
)
def test_an_entry_is_told_what_it_may_not_do(short_trial, text, words):
    with pytest.raises(Objection, match=words):
        trial(text)


@pytest.mark.parametrize(
    "text",
    [
        dude(hit="target.health -= 6"),
        dude(hit="target.health -= random.choice([0, 9])"),
        dude(hit="target.health -= 3; self.caster.health += 3"),
        dude(hit="target.action_points -= 99"),
        dude(hit="target.armor -= 4", effect=LASTING + "def on_removed(self, it): it.armor += 4"),
        dude(choose="self.turns = getattr(self, 'turns', 0) + 1"),
        dude(top="ONE = []", choose="ONE[:] = ONE or [Hit()]\nreturn ONE[0]"),
        dude(effect=SHIELD + "cost = 0\nturns = 99"),  # So many effects make a Rogue's Stab large.
        dude().replace("Hero", "Wizard").replace("Hit", "Firebolt"),
    ],
    ids=range(9),
)
def test_a_fair_entry_passes(short_trial, text):
    assert trial(text) in ("Hero", "Wizard")


def test_a_teacher_changes_only_what_the_file_names(short_trial, tmp_path):
    (file := tmp_path / "budget.toml").write_text("\ufeffhit = 10\r\n[worth]\r\nhealing = 9\r\n")
    budget = read_budget(file)
    assert budget == Budget(hit=10, worth=Worth(healing=9))
    assert trial(dude(hit="target.health -= 12"), budget) == "Hero"
    with pytest.raises(Objection, match="Bite"):
        trial((EXAMPLES / "dudes/starter.py").read_text(), Budget(worth=budget.worth))


def test_the_manual_states_the_usual_budget_whole(tmp_path):
    (stated,) = blocks("league.md", "toml")
    (file := tmp_path / "budget.toml").write_text(stated)
    assert read_budget(file) == USUAL
    assert tomllib.loads(stated) == msgspec.to_builtins(USUAL)


@pytest.mark.parametrize(
    ("text", "words"),
    [("pionts = 3", "unknown field `pionts`"), ("hit = -1", "at `hit`"), ("hit: 3", "line 1")],
)
def test_a_slip_in_a_budget_is_named(tmp_path, text, words):
    (file := tmp_path / "budget.toml").write_text(text)
    with pytest.raises(ValueError, match=words):
        read_budget(file)
