import re
from pathlib import Path

import orjson
import pytest

from playhall.games.dudes.classes import roster
from playhall.games.dudes.classes.roster import vetted
from playhall.games.dudes.game import Dudes

CATALOGUE = orjson.loads(orjson.dumps(Dudes.catalogue()))
LANGUAGES = Path(__file__).parents[3] / "languages"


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


@pytest.mark.parametrize("language", ["de", "es", "et", "fi", "fr", "sv"])
def test_every_text_is_translated_with_the_same_figures(language):
    source = (LANGUAGES / language / "text/dudes/classes.js").read_text()
    pairs = re.findall(r"""(?m)^  (?:"(.+)"|(\w+)):\s+["'](.+)["'],$""", source)
    translations = {quoted or bare: words for quoted, bare, words in pairs}
    for kind in CATALOGUE["classes"].values():
        for each in (kind, *kind["builds"], *map(CATALOGUE["effects"].get, kind["pool"])):
            for english in (each["title"]["en"], each["about"]["en"]):
                figures = (
                    set(re.findall(r"\d+", words)) for words in (english, translations[english])
                )
                assert next(figures) - {"1"} == next(figures) - {"1"}


@pytest.mark.parametrize("kind", CATALOGUE["classes"].values(), ids=CATALOGUE["classes"])
def test_every_class_is_drawn_in_filled_paths(kind):
    assert len(kind["art"]) > 10
    for shape in kind["art"]:
        assert re.fullmatch(r"M[-\d. a-zA-Z]+z", shape["path"])
        assert re.fullmatch(r"#[0-9a-f]{3,6}", shape["fill"])


def test_every_effect_has_its_own_drawing_and_is_worn_if_it_lasts():
    effects = CATALOGUE["effects"].values()
    for effect in effects:
        worn = {"worn" in shape.get("parts", ()) for shape in effect["art"]}
        assert worn == {False, effect["lasts"]}, effect["title"]
    assert len({effect["art"][0]["path"] for effect in effects}) == len(effects) == 20


@pytest.mark.parametrize("kind", roster.BUILT_IN)
def test_our_classes_pass_the_checks_on_other_peoples(kind):
    assert vetted(kind, beside=set(roster.BUILT_IN) - {kind}) is kind
