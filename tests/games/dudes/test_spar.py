from random import Random

import pytest

from playhall.game import Refusal
from playhall.games.dudes.builds import sparring
from playhall.games.dudes.builds.sparring import Spar
from playhall.games.dudes.engine import dice

IDLER = {"class": "fighter", "tactics": []}
WIZARD = {"class": "wizard"}


def spar(dude, against=None, **fields):
    """The answer, and the number of slices that it took."""
    work = sparring.answer(Spar(dude=dude, against=against, **fields), Random(1))
    slices = 0
    try:
        while True:
            slices += 1
            next(work)
    except StopIteration as end:
        return end.value, slices


def test_two_dudes_fight_many_times_in_short_slices():
    answer, slices = spar(IDLER, WIZARD)
    assert answer == {"runs": 1000, "wins": [0, 1000]}
    assert slices > 100


def test_with_no_rival_a_dude_meets_every_ready_made_build():
    answer, _ = spar(WIZARD)
    assert len({(each["class"], each["build"]) for each in answer["builds"]}) == 12
    assert answer["runs"] == sum(answer["wins"]) == 1200


def test_duels_that_drag_on_are_fewer():
    assert spar(IDLER, IDLER)[0] == {"runs": 200, "wins": [0, 0]}


def test_a_practice_duel_follows_its_seed_and_names_only_ones_own_rules():
    practice = spar(WIZARD, WIZARD, practice=True)[0]["practice"]
    attacks = [event for event in practice["events"] if event["type"] == "attack"]
    rolls = dice.rolls(practice["seed"])
    assert all(attack["roll"] == next(rolls) for attack in attacks)
    assert {attack["player"] for attack in attacks if "rule" in attack} == {"dude"}


@pytest.mark.parametrize(
    ("rival", "code", "fault"),
    [
        ("p2", "bad_message", "A Dude is an object"),
        ({"player": "p2"}, "bad_message", 'no field "player"'),
        (WIZARD | {"loadout": "firebolt"}, "bad_loadout", "a list of 1 to 3"),
        (WIZARD | {"loadout": []}, "bad_loadout", "a list of 1 to 3"),
        (WIZARD | {"loadout": ["firebolt"] * 4}, "bad_loadout", "a list of 1 to 3"),
        (WIZARD | {"loadout": ["firebolt"] * 2}, "bad_loadout", "firebolt more than once"),
        (WIZARD | {"loadout": ["stab"]}, "bad_loadout", 'cannot have "stab"'),
        (WIZARD | {"tactics": [{"use": "doom_rune"}]}, "bad_tactics", "Rule 1"),
    ],
)
def test_a_refusal_names_the_dude_and_its_fault(rival, code, fault):
    with pytest.raises(Refusal, match=fault) as refused:
        spar(WIZARD, rival)
    assert (refused.value.code, refused.value.details["field"]) == (code, "against")
