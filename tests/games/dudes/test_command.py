import argparse
import json
import re

import pytest

from playhall.cli import duel
from playhall.cli.flags import UsageError


def parsed(line):
    parser = argparse.ArgumentParser()
    duel.add_arguments(parser)
    return parser.parse_args(line.split())


@pytest.fixture
def playhall_duel(capsys):
    def run(line):
        assert duel.run(parsed(line)) == 0
        return capsys.readouterr().out

    return run


def test_one_fight_is_told_and_its_winner_named(playhall_duel):
    story = playhall_duel("fighter Wizard --seed 7")
    assert re.search(r"Wizard uses Firebolt on Fighter: \d+ \+ 9 = \d+ against armor 13", story)
    assert re.fullmatch(r"(Fighter|Wizard) wins in \d+ turns\.", story.splitlines()[-1])


def test_the_seed_that_is_printed_tells_the_same_fight_again(playhall_duel):
    story = playhall_duel("druid rogue")
    seed = re.search(r"the seed (\w+)", story)[1]
    assert playhall_duel(f"druid rogue --seed {seed}") == story != playhall_duel("druid rogue")


def test_two_of_a_class_are_told_apart(playhall_duel):
    assert playhall_duel("rogue rogue --seed 1").startswith("Rogue 1 against Rogue 2")


def test_many_runs_give_win_rates_in_words_or_as_json(playhall_duel):
    odds = json.loads(playhall_duel("fighter wizard --runs 50 --seed 1 --json"))
    assert list(odds) == ["runs", "wins", "draws", "mean_turns"]
    assert odds["runs"] == sum(odds["wins"]) + odds["draws"] == 50
    words = playhall_duel("fighter wizard --runs 50 --seed 1")
    assert f"Wizard won {odds['wins'][1]} of 50 duels" in words


def test_a_long_run_shows_its_progress_on_standard_error(capsys, monkeypatch):
    monkeypatch.setattr("playhall.cli.entries.QUIET_SECONDS", 0)
    duel.run(parsed("fighter wizard --runs 5 --json"))
    printed = capsys.readouterr()
    assert (json.loads(printed.out)["runs"], "0/5" in printed.err) == (5, True)


def test_the_table_has_every_pairing_from_both_sides(playhall_duel):
    _, columns, *rows = map(str.split, playhall_duel("--table --runs 20 --seed 1").splitlines())
    table = {row: dict(zip(columns, cells, strict=True)) for row, *cells in rows}
    pairings = json.loads(playhall_duel("--table --runs 20 --seed 1 --json"))
    assert len(pairings) == 6
    for pairing in pairings:
        one, other = pairing["classes"]
        shares = [f"{wins / 20:.1%}" for wins in pairing["wins"]]
        assert [table[one][other], table[other][one]] == shares


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("fighter", "Name two classes"),
        ("fighter wizard --table", "Name two classes"),
        ("fighter bard", 'There is no class "bard"'),
        ("fighter wizard --runs 0", "--runs must be 1 or more"),
        ("fighter wizard --seed \udcff", "--seed must be"),
    ],
)
def test_a_mistake_gets_one_clear_sentence(playhall_duel, line, words):
    with pytest.raises(UsageError, match=words):
        playhall_duel(line)


def test_a_dude_may_come_from_a_file(playhall_duel, tmp_path):
    dude = {"class": "druid", "name": "Äijä", "loadout": ["landslide"]}
    (file := tmp_path / "dude.json").write_text(json.dumps(dude), encoding="utf-8-sig")
    assert "Äijä uses Landslide on Wizard" in playhall_duel(f"{file} wizard --seed 1")


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (None, "Cannot read"),
        ('{"class": "druid",}', "is not JSON.*at line"),
        ('{"class": "bard"}', 'no class "bard"'),
        ('{"class": "druid", "loadout": ["stab"]}', 'dude.json: The loadout cannot have "stab"'),
        ('{"class": "druid", "tactic": []}', 'no field "tactic"'),
    ],
)
def test_a_bad_file_is_named_with_its_fault(tmp_path, content, fault):
    file = tmp_path / "dude.json"
    if content:
        file.write_text(content)
    with pytest.raises(UsageError, match=fault):
        duel.run(parsed(f"wizard {file}"))
