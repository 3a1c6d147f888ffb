"""One league of all that goes wrong, run once, through real worker processes."""

import json
import subprocess
import sys

import pytest

from tests.league.entries import assert_told, dude, league, reasons, write

NEVER = "while True: pass  # here"
AGAINST_STUDENTS = "if target.name == 'hero':\n    "

MISTAKES = {
    "syntax": (dude(choose="if True  # here"), "There is a syntax error: expected ':'."),
    "raises": (dude(hit="target.helth -= 1  # here"), "has no attribute 'helth'"),
    "imports": (dude(top="import nothing_such  # here"), "No module named 'nothing_such'"),
    "loops": (dude(choose=NEVER), "Is there an endless loop?"),
    "loops_in_c": (dude(top="9**9**9**9"), "Is there an endless loop?"),
    "asks": (dude(choose="try: input('Attack? ')  # here\nexcept: pass"), "waits for input()"),
    "exits": (dude(top="sys.exit(0)  # here"), "It calls sys.exit()"),
    "dies": (dude(hit="os._exit(0)"), "It ends its process"),
    "floods": (dude(choose="print('x' * 5000)  # here"), "It prints more than 20,000"),
    "hoards": (dude(top="kept = []", choose="kept.append(bytes(2**22))  # here"), "more memory"),
    "recurses": (dude(choose="self.choose_effect(target)  # here"), "calls itself without end"),
    "halves": (dude(hit="target.health /= 2  # here"), "Use whole numbers"),
    "gives_a_class": (dude(choose="return Hit"), "Hit is not an effect from the repertoire"),
    "forgets_to_return": (
        dude(effect="turns = 2\ndef on_health_change(self, target, change): pass  # here"),
        "on_health_change must return a whole number",
    ),
    "misspelt": (dude(effect="def onTurn_end(self, target): pass  # here"), "mean on_turn_end?"),
    "empty": ("", "It defines no subclass of Dude."),
    "twins": (dude() + "class Other(Dude): pass  # here", "Hero and Other"),
    "no_comma": (dude(body="repertoire = (Hit)"), "A tuple of one needs a comma"),
    "health": (dude(body="health = 30  # here"), "Did you mean max_health?"),
    "about": (dude(body="about = 'Strong'  # here"), 'must be written as {"en": "..."}'),
    "utf16": (dude().encode("utf-16"), "not saved as UTF-8"),
    "ansi": (dude(top="# Väinö").encode("cp1252"), "not saved as UTF-8"),
    "giant": (dude().replace("= 30", "= 999  # here"), "max_health is 999, and may be at most 60"),
    # These pass their trial, and fail with a classmate's code in the same process.
    "late_loop": (dude(choose=AGAINST_STUDENTS + NEVER), "loop? That was against ann.py."),
    "late_cheat": (
        dude(choose=AGAINST_STUDENTS + "target.health = 0  # here"),
        "It changes its rival's health outside an effect.",
    ),
    "late_shield": (
        dude(
            effect="helps_caster = True\nturns = 2\ndef on_hit(self, target): pass\n"
            "def on_health_change(self, target, change):\n"
            "    return change // (target.rival != 'hero')  # here",
            choose="self.rival = target.name",
        ),
        "ZeroDivisionError",
    ),
}
GOOD = {
    "ann": dude(choose="print('My turn'); time.sleep(1)\nif random.random() < 0.2: return None"),
    "random": b"\xef\xbb\xbf" + dude(hit="target.health -= 5").replace("\n", "\r\n").encode(),
    "zoe": dude(top="if __name__ == '__main__': input()", body="max_health = 35"),
}


@pytest.fixture(scope="module")
def result(tmp_path_factory):
    files = {name: text for name, (text, _) in MISTAKES.items()}
    folder = write(tmp_path_factory.mktemp("class"), files | GOOD)
    (folder / "late.py.txt").write_text(dude())
    (folder / "._ann.py").write_bytes(b"\0\5")
    flags = ["--json", "--seed=1", "--runs=20", "--seconds=0.5", "--memory=512"]
    command = [sys.executable, "-P", "-m", "playhall", "league", ".", *flags]
    done = subprocess.run(command, cwd=folder, capture_output=True, check=True)
    assert not list(folder.glob("__pycache__"))
    return json.loads(done.stdout)


def test_each_mistake_leaves_its_entry_out_and_spoils_no_other_result(result, tmp_path, capsys):
    told = reasons(result)
    assert told.pop("late.py.txt") == "Its name does not end in .py."
    assert told.keys() == MISTAKES.keys()
    for name, (text, words) in MISTAKES.items():
        assert_told(told[name], text, words)
    alone = league(capsys, write(tmp_path, GOOD), "--runs=20")
    assert len(alone["table"]) == len(GOOD)
    assert result["table"] == alone["table"]


def test_a_dude_that_is_slow_in_every_duel_is_left_out(tmp_path, capsys):
    slow = dude(body="def __init__(self):\n    super().__init__()\n    sum(range(10**6))")
    result = league(capsys, write(tmp_path, {"slow": slow, "ann": dude()}), "--seconds=0.3")
    assert "It is too slow: it may take 0.003 seconds a duel on average." in reasons(result)["slow"]


def test_a_cheat_in_a_duel_that_had_no_referee_is_not_blamed_on_its_victim(tmp_path, capsys):
    sly = dude(
        top="DUELS = []",
        body="def __init__(self):\n    super().__init__()\n    DUELS.append(self)",
        # Only in the 53rd duel. Loading the class has made one more of it.
        choose="if len(DUELS) == 54 and target.name == 'hero':\n    type(target).armor = 0",
    )
    result = league(capsys, write(tmp_path, {"ann": dude(), "sly": sly}), "--runs=60")
    assert [row["file"] for row in result["table"]] == ["ann.py"]
    assert "It changes its rival's armor outside an effect." in reasons(result)["sly"]
