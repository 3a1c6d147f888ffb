import csv
import json
import re
import shutil

import pytest

from playhall.cli import main
from tests.league.entries import EXAMPLES, dude, league, write

STARTER = EXAMPLES / "dudes/starter.py"
SURE = "accuracy = 12\narmor = 0"


def test_the_table_is_ranked_and_a_seed_repeats_it_with_any_number_of_workers(tmp_path, capsys):
    chance = "if next(iter({'a', 'b', 'c'})) == random.choice('abc'): return None"
    write(tmp_path, {"weak": dude(choose=chance), "strong": dude(hit="target.health -= 6")})
    shutil.copy(STARTER, tmp_path)
    result = league(capsys, tmp_path, "--runs=60", "--workers=1")
    assert result == league(capsys, tmp_path, "--runs=60", "--workers=3")
    assert result["table"] != league(capsys, tmp_path, "--runs=60", "--seed=2")["table"]
    assert [(row["place"], row["file"], row["name"]) for row in result["table"]] == [
        (1, "strong.py", "Hero"),
        (2, "starter.py", "Vampire"),
        (3, "weak.py", "Hero"),
    ]
    for row in result["table"]:
        assert sum(row["counts"].values()) == 120
        assert row["score"] == pytest.approx(row["counts"]["won"] / 120, abs=1e-6)
        assert row["score"] == pytest.approx(sum(row["against"].values()) / 2, abs=1e-5)


def test_both_start_equally_often(tmp_path, capsys):
    """These never miss, so whoever starts wins."""
    write(tmp_path, dict.fromkeys(["a", "b"], dude(body=SURE)))
    result = league(capsys, tmp_path, "--runs=99")
    assert result["runs"] == 100
    assert [(row["place"], row["score"]) for row in result["table"]] == [(1, 0.5), (1, 0.5)]
    assert result["table"][0]["margin"] == pytest.approx(0.096, abs=0.001)


def test_the_text_and_the_csv_have_the_table_and_those_left_out(tmp_path, capsys):
    sly = dude(body="title = {'en': '=1+1\\x1b[2J'}\nmax_health = 1")
    folder = write(tmp_path / "class", {"Väinö": dude(), "sly": sly, "oops": "1/0"})
    table = tmp_path / "table.csv"
    assert main(["league", str(folder), "--runs=10", "--seed=7", "--csv", str(table)]) == 0
    text = capsys.readouterr().out
    assert re.search(r"1\. +Hero +Väinö\.py +100\.0% +±\d+\.\d% +10 +0 +0\n", text)
    assert "  oops.py: Line 1: It raises ZeroDivisionError: division by zero.\n" in text
    assert "\x1b" not in text
    first, second, last = csv.DictReader(table.read_text("utf-8-sig").splitlines())
    assert (first["file"], first["score"], second["name"]) == ("Väinö.py", "1.0", "'=1+1[2J")
    assert (last["file"], last["place"], last["left_out"][:6]) == ("oops.py", "", "Line 1")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("nowhere", "Cannot read the folder nowhere"),
        ("empty", "There are no .py files in empty"),
        (". --runs 0", "--runs must be 1 or more"),
        (". --seconds nan", "--seconds must be"),
        (". --memory 1", "--memory must be"),
        (". --budget none.toml", "Cannot read none.toml"),
        (". --game wordle --budget b.toml", "--budget is for Dudes"),
        (". --csv empty", "Cannot write empty"),
        (".", "Every entry was left out"),
    ],
)
def test_a_wrong_command_gets_one_sentence(tmp_path, capsys, monkeypatch, line, words):
    (write(tmp_path, {"oops": "1/0"}) / "empty").mkdir()
    monkeypatch.chdir(tmp_path)
    assert main(["league", *line.split()]) == 1
    assert words in capsys.readouterr().err


def duel(capfd, *arguments):
    status = main(["duel", *map(str, arguments), "--seed=1"])
    return status, *capfd.readouterr()


def test_a_duel_takes_a_file_and_its_effect_knows_its_caster(capfd):
    status, story, notes = duel(capfd, STARTER, "wizard")
    assert (status, "leave out" in notes) == (0, False)
    assert re.search(r"Wizard: health -4 to \d+ \(Bite\)\.\n  Vampire: health \+1 ", story)


def test_a_file_fights_as_the_class_that_it_copies(tmp_path, capfd):
    copy = "from playhall.games.dudes.classes import rogue\nclass Copy(rogue.Rogue): pass"
    file = write(tmp_path, {"copy": copy}) / "copy.py"
    odds = [duel(capfd, "druid", it, "--runs=120", "--json")[1] for it in (file, "rogue")]
    assert json.loads(odds[0]) == json.loads(odds[1])


def test_a_duel_names_the_file_and_the_line_of_a_mistake(tmp_path, capfd):
    write(tmp_path, {"good": dude(), "bad": "import sys\n\nwhile True: pass"})
    status, story, said = duel(capfd, tmp_path / "good.py", tmp_path / "bad.py", "--seconds=0.2")
    assert (status, story) == (1, "")
    assert f"playhall: {tmp_path / 'bad.py'}, line 3: It took more than 0.2 seconds" in said
    assert "missing.py: It cannot be read" in duel(capfd, "missing.py", "wizard")[2]


def test_a_duel_shows_what_a_file_prints_and_warns_of_the_budget(tmp_path, capfd):
    giant = dude(choose="print('Thinking')", body="max_health = 999")
    status, story, notes = duel(capfd, write(tmp_path, {"giant": giant}) / "giant.py", "wizard")
    assert (status, story.splitlines()[-1][:9]) == (0, "Hero wins")
    assert "Thinking\n" in notes
    assert re.search(r"A league would leave out .*giant.py, line \d+: It is over the budget", notes)
