import re

import orjson
import pytest

from playhall.games.dudes import roster
from playhall.games.dudes.game import Dudes
from playhall.games.dudes.vetting import vetted

CATALOGUE = orjson.loads(orjson.dumps(Dudes.catalogue()))


def test_the_fighter_comes_first():
    assert list(CATALOGUE["classes"]) == ["fighter", "wizard", "rogue", "druid"]


@pytest.mark.parametrize(
    ("name", "numbers", "costs"),
    [
        ("fighter", [40, 6, 13, 8, 3], {"weapon_attack": 2, "knockdown": 8}),
        ("wizard", [28, 9, 11, 7, 4], {"firebolt": 5, "spiderweb": 1}),
    ],
)
def test_the_fighter_and_the_wizard_keep_their_numbers(name, numbers, costs):
    kind = CATALOGUE["classes"][name]
    fields = ("health", "accuracy", "armor", "action_points", "regeneration")
    assert [kind[field] for field in fields] == numbers
    assert {effect: CATALOGUE["effects"][effect]["cost"] for effect in kind["effects"]} == costs


@pytest.mark.parametrize("kind", CATALOGUE["classes"].values(), ids=CATALOGUE["classes"])
def test_a_classes_three_builds_show_off_its_whole_pool(kind):
    assert (len(kind["pool"]), kind["slots"]) == (5, 3)
    assert [len(build["loadout"]) for build in kind["builds"]] == [3, 3, 3]
    assert {name for build in kind["builds"] for name in build["loadout"]} == set(kind["pool"])


def test_everything_has_its_texts_in_three_languages():
    builds = [build for kind in CATALOGUE["classes"].values() for build in kind["builds"]]
    for entry in (*CATALOGUE["classes"].values(), *CATALOGUE["effects"].values(), *builds):
        assert entry["title"].keys() == entry["about"].keys() == {"en", "fi", "et"}


def test_a_translation_has_the_same_figures_as_the_english():
    for effect in CATALOGUE["effects"].values():
        en, fi, et = (set(re.findall(r"[2-9]", words)) for words in effect["about"].values())
        assert en == fi == et


@pytest.mark.parametrize("kind", CATALOGUE["classes"].values(), ids=CATALOGUE["classes"])
def test_every_class_is_drawn_in_filled_paths(kind):
    assert len(kind["art"]) > 10
    for shape in kind["art"]:
        assert re.fullmatch(r"M[-\d. a-zA-Z]+z", shape["path"])
        assert re.fullmatch(r"#[0-9a-f]{3,6}", shape["fill"])


@pytest.mark.parametrize("kind", roster.BUILT_IN)
def test_our_classes_pass_the_checks_on_other_peoples(kind):
    assert vetted(kind, beside=set(roster.BUILT_IN) - {kind}) is kind
