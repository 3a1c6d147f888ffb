"""A real package, installed by pip, adds the class from docs/dudes.md and three awkward ones."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path
from zipfile import ZipFile

import pytest

from playhall.cli import main
from playhall.games.dudes.classes import roster
from playhall.games.dudes.game import Dudes
from tests.games.dudes import giant
from tests.games.dudes.driver import DudesDriver
from tests.games.dudes.manual import example

CLUMSY = """
from troll import Troll

class Clumsy(Troll):
    def choose_effect(self, target):
        raise RuntimeError("tripped")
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
        wheel.writestr("giant.py", Path(giant.__file__).read_text())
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


def test_the_catalogue_has_each_classes_own_effect_of_a_name():
    classes, effects = Dudes.catalogue().values()
    ours, theirs = effects["firebolt"], classes["giant"]["effect_details"]["firebolt"]
    assert (ours["title"], ours["cost"], ours["icon"]) == ({"en": "Firebolt"}, 5, "🔥")
    assert (theirs["title"]["en"], theirs["cost"], theirs["icon"]) == ("Hearth", 2, "🏮")
    assert (effects["landslide"]["title"], classes["druid"]["effect_details"]) == (
        {"en": "Landslide"},
        {},
    )


def test_two_effects_of_one_name_fight_and_are_told_apart():
    driver = DudesDriver()
    driver.choose("p1", "giant")
    driver.choose("p2", "wizard")
    driver.deal()
    while driver.board["dudes"]["p1"]["effects"] != ["firebolt"] * 2:
        driver.step()
    assert driver.board["dudes"]["p1"]["own_effects"] == ["firebolt"]
    driver.finish()
    changes = {(each["player"], each["change"] > 0, each["own"]) for each in driver.told("health")}
    assert changes == {("p1", True, True), ("p1", False, False), ("p2", False, False)}


def test_the_terminal_tells_two_effects_of_one_name_apart(capsys):
    assert main(["duel", "giant", "wizard", "--seed", "1"]) == 0
    told = capsys.readouterr().out
    for line in ("Giant uses Hearth", "Wizard uses Firebolt", "Hearth is on", "Firebolt is on"):
        assert line in told
    assert set(re.findall(r"Giant: health ([-+]).*\((.*)\)", told)) == {
        ("+", "Hearth"),
        ("-", "Firebolt"),
    }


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
