"""Looks, and what the arena reads from a board. They need no page, and run in Node."""

from itertools import combinations

from tests.client.test_dudes import CATALOGUE, results

NAMES = [f"{name}{number}" for name in ("Aino", "Бо", "🙂") for number in range(15)]
TROLL = [{"path": "M0 0z", "fill": fill} for fill in ("#fff", "#6a994e", "#386641", "#c33", "tan")]


def test_two_of_a_class_differ_in_colour_and_in_what_they_carry():
    fighters = [{"class": "fighter", "name": name} for name in [*NAMES, NAMES[0]]]
    for one, other in results("look.js", "looksInDuel", combinations(fighters, 2)):
        assert abs(one % 10 - other % 10) > 1
        assert one // 10 % 10 != other // 10 % 10


def test_of_two_alike_the_one_whose_look_was_chosen_keeps_it():
    plain = {"class": "rogue", "name": "Sly"}
    (look,) = results("look.js", "lookOf", [[plain]])
    chosen = plain | {"look": look}
    first, second = results("look.js", "looksInDuel", [[chosen, plain], [plain, chosen]])
    assert first == second[::-1]
    assert first[0] == look != first[1]


def test_changing_a_feature_leaves_the_others():
    changes = [[9999, feature] for feature in ("outfit", "gear", "skin", "hair")]
    assert results("look.js", "varied", changes) == [9990, 9909, 9299, 3999]


def test_every_feature_shows_on_every_class():
    looks = (0, 1, 10, 100, 1000)
    for kind in CATALOGUE["classes"].values():
        drawings = results("look.js", "dressed", ([kind["art"], look] for look in looks))
        assert len(set(map(str, drawings))) == len(looks)


def test_a_drawing_with_no_marks_changes_its_first_colour_and_that_colours_shades():
    (dressed,) = results("look.js", "dressed", [[TROLL, 95]])
    fills = [shape["fill"].partition(",")[0] for shape in dressed]
    assert fills == ["#fff", "hsl(219", "hsl(219", "#c33", "tan"]


def test_a_dude_is_in_danger_when_a_wound_that_it_has_had_would_end_it():
    def board(health, change, victim="a", rival=9, seed=None):
        dudes = {"a": {"health": health}, "b": {"health": rival}}
        story = [{"type": "health", "player": victim, "change": change}]
        return [{"dudes": dudes, "story": story, "seed": seed}, "a"]

    safe = board(9, -8), board(4, 4), board(4, -8, "b"), board(4, -8, rival=0)
    boards = [board(8, -8), *safe, board(4, -8, seed="over")]
    assert results("arena/turn.js", "isInDanger", boards) == [True, *[False] * 5]
