import pytest

from playhall.dudes import TimedEffect, use
from playhall.games.dudes.classes.fighter import Fighter
from playhall.games.dudes.classes.roster import BUILT_IN, Unfit, vetted
from tests.games.dudes.manual import example
from tests.games.dudes.sparring import Sparring


class Knockdown(TimedEffect):
    cost = 1


class Refund(TimedEffect):
    cost = -1


def test_a_class_may_share_the_effects_of_another():
    class Squire(Fighter):
        max_health = 20

    assert vetted(Squire, beside=BUILT_IN) is Squire
    assert (Squire.name, Squire.title) == ("squire", {"en": "Squire"})


@pytest.mark.parametrize(
    ("members", "words"),
    [
        ({"name": "wizard"}, "the name wizard is taken"),
        ({"name": "Sir Squire"}, "is not 1 to 32 of a-z"),
        ({"title": {"fi": "Aseenkantaja"}}, "has no English"),
        ({"health": 30}, "health belongs to Dude"),
        ({"take_turn": lambda self, target: None}, "take_turn belongs to Dude"),
        ({"max_health": 0}, "max_health must be a whole number from 1 to 999"),
        ({"armor": 12.5}, "armor must be a whole number"),
        ({"repertoire": ()}, "no repertoire"),
        ({"repertoire": (print,)}, "not a subclass of Effect"),
        ({"pool": (*Fighter.pool, Knockdown)}, "the name knockdown is taken"),
        ({"pool": 10}, "its pool must be a tuple of effects"),
        ({"repertoire": (Refund,)}, "the cost of refund must be"),
        ({"default_tactics": (use("firebolt"),)}, "default_tactics: Rule 1"),
    ],
)
def test_an_unfit_class_is_told_why(members, words):
    with pytest.raises(Unfit, match=words):
        vetted(type("Squire", (Fighter,), members), beside=BUILT_IN)


def test_a_class_may_have_its_own_effect_of_a_name_that_another_has():
    class Squire(Fighter):
        repertoire = (Knockdown,)
        default_tactics = None

    assert vetted(Squire, beside=BUILT_IN).pool == (Knockdown,)


def test_only_a_dude_is_fit():
    with pytest.raises(Unfit, match="not a subclass of Dude"):
        vetted(Fighter(), beside=())


def test_the_class_with_default_tactics_in_the_docs_is_fit_and_follows_them(tmp_path):
    (tmp_path / "troll.svg").write_text(example("dudes.md", "## Art", "svg"))
    module = {"__file__": tmp_path / "troll.py"}
    exec(example("dudes.md", "## An example") + example("dudes.md", "## Default tactics"), module)
    troll = vetted(module["WiseTroll"], beside=BUILT_IN)
    assert Sparring(troll, Fighter).turn("a")[0] == "a hits b with club"
