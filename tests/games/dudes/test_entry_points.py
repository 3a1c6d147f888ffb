"""A real package, installed by pip, adds the class from docs/dudes.md and three awkward ones."""

import subprocess
import sys
import tomllib
from random import Random
from zipfile import ZipFile

import pytest

from playhall.games.dudes import bots, roster
from playhall.games.dudes.game import Dudes
from tests.games.dudes.driver import DudesDriver
from tests.games.dudes.manual import example

CLUMSY = """
from troll import Troll

class Clumsy(Troll):
    def choose_effect(self, target):
        raise RuntimeError("tripped")
"""

GIANT = """
from playhall.dudes import TimedEffect, follow, use
from troll import Troll

class Landslide(TimedEffect):
    title = {"en": "Rockfall"}
    cost = 1

    def on_hit(self, target):
        target.health -= 1

class ShieldWall(TimedEffect):
    cost = 1

class Giant(Troll):
    repertoire = (Landslide, ShieldWall)
    default_tactics = (use("landslide"),)

    def choose_effect(self, target):
        return follow(self.default_tactics, self, target)
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("troll")
    project = tomllib.loads(example("dudes.md", "## Installing it", "toml"))["project"]
    ((group, entries),) = project["entry-points"].items()
    entries |= {"clumsy": "clumsy:Clumsy", "giant": "giant:Giant", "absent": "no_such_module:Ghost"}
    about = {
        "METADATA": "Metadata-Version: 2.1\nName: troll\nVersion: 1.0\n",
        "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "entry_points.txt": "\n".join([f"[{group}]", *map("=".join, entries.items())]),
        "RECORD": "",
    }
    with ZipFile(folder / "troll-1.0-py3-none-any.whl", "w") as wheel:
        wheel.writestr("troll/__init__.py", example("dudes.md", "## An example"))
        wheel.writestr("troll/troll.svg", example("dudes.md", "## Art", "svg"))
        wheel.writestr("clumsy.py", CLUMSY)
        wheel.writestr("giant.py", GIANT)
        for name, content in about.items():
            wheel.writestr(f"troll-1.0.dist-info/{name}", content)
    install = ["install", "--no-index", "--disable-pip-version-check", "--target", folder / "site"]
    subprocess.run([sys.executable, "-m", "pip", *install, wheel.filename], check=True)
    return folder / "site"


@pytest.fixture(autouse=True)
def uninstall(site, monkeypatch):
    """Every test begins with the package installed, and may call this to take it away."""

    def uninstall():
        monkeypatch.undo()
        roster.classes.cache_clear()

    monkeypatch.syspath_prepend(site)
    roster.classes.cache_clear()
    yield uninstall
    uninstall()


def test_an_installed_class_is_in_the_catalogue_after_ours():
    catalogue = Dudes.catalogue()
    assert list(catalogue["classes"])[-4:] == ["druid", "clumsy", "giant", "troll"]
    assert catalogue["classes"]["troll"]["art"][0]["fill"] == "#6a994e"
    assert catalogue["effects"]["club"]["cost"] == 4


def test_an_installed_class_fights():
    driver = DudesDriver()
    driver.choose("p1", "troll")
    driver.play_round()
    assert {"club", "stench"} <= {event["cause"] for event in driver.told("health")}
    assert not driver.events[-1]["forfeit"]


def test_an_effect_keeps_a_name_that_one_of_our_further_effects_has():
    catalogue = Dudes.catalogue()
    assert catalogue["effects"]["landslide"]["title"] == {"en": "Rockfall"}
    assert catalogue["effects"]["druid.landslide"]["title"]["en"] == "Landslide"
    driver = DudesDriver()
    driver.choose("p1", "giant", tactics=[{"use": "landslide"}])
    driver.choose("p2", "druid", loadout=["druid.landslide"], tactics=[{"use": "druid.landslide"}])
    driver.play_round()
    wounds = {(event["player"], event["cause"]) for event in driver.told("health")}
    assert wounds == {("p2", "landslide"), ("p1", "druid.landslide")}


def test_our_builds_and_bots_follow_the_names_that_gave_way():
    driver = DudesDriver()
    for name, kind in Dudes.catalogue()["classes"].items():
        for build in kind["builds"]:
            assert "shield_wall" not in build["loadout"]
            driver.choose("p1", name, loadout=build["loadout"], tactics=build["tactics"])
    for seed in range(40):
        assert driver.game.play("p1", bots.choose("hard", Random(seed)), driver.context)


def test_a_class_that_chooses_in_code_has_no_tactics_to_reveal():
    driver = DudesDriver()
    driver.choose("p1", "troll")
    driver.play_round()
    assert list(driver.game.board(None, over=True)["tactics"]) == ["p2"]


def test_a_broken_entry_point_is_skipped_with_one_line_in_the_log(caplog):
    assert "absent" not in roster.classes()
    (line,) = caplog.text.splitlines()
    assert "Skipped the Dude absent (no_such_module:Ghost): ModuleNotFoundError" in line


def test_a_class_that_fails_in_a_duel_forfeits_it(caplog):
    driver = DudesDriver()
    driver.choose("p1", "clumsy")
    assert driver.play_round().winners == ["p2"]
    assert (driver.events[-1]["forfeit"], driver.events[-1]["fault"]) == (True, True)
    assert "clumsy raised RuntimeError('tripped')" in caplog.text


def test_an_uninstalled_class_ends_its_duel_forfeits_the_next_and_becomes_a_fighter(uninstall):
    driver = DudesDriver(3)
    for player in driver.players:
        driver.choose(player, "troll")
    driver.deal()
    driver.step()
    uninstall()
    driver.restart()
    assert not driver.finish_duel()["fault"]
    assert driver.finish_duel()["fault"]
    driver.deal()
    assert {entrant["class"] for entrant in driver.board["entrants"].values()} == {"fighter"}
