"""`play_at_random` plays any game, and finds the slips that a restart would show."""

import importlib

import pytest

from playhall.game import tag_of
from playhall.games.registry import GAMES
from playhall.testing import play_at_random
from tests.support.packages import installed, new_game


@pytest.mark.parametrize("game", GAMES, ids=tag_of)
def test_it_plays_the_built_in_games(game):
    played = play_at_random(game, steps=80, settings={"pace": 0} if tag_of(game) == "dudes" else {})
    assert played.rounds > 0
    assert played.moves


@pytest.fixture
def lucky(tmp_path):
    def with_edit(old="", new="", name="lucky", kind="Lucky", also=("", "")):
        rules = new_game(name, tmp_path) / f"playhall_{name}/__init__.py"
        assert old in rules.read_text()
        rules.write_text(rules.read_text().replace(old, new, 1).replace(*also))
        return getattr(importlib.import_module(f"playhall_{name}"), kind)

    with installed(tmp_path):
        yield with_edit


@pytest.mark.parametrize(("name", "kind"), [("move", "MoveGame"), ("none", "NoneGame")])
def test_the_new_game_works_under_awkward_names_and_a_seed_repeats_its_play(lucky, name, kind):
    game = lucky(name=name, kind=kind)
    assert play_at_random(game, steps=60) == play_at_random(game, steps=60)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("return [Picked(", "self.hands[player] = [0]; return [Picked(", "A restart changes"),
        ("self.picks[player] = card", "self.picks[player] = id(fact)", "A restart changes"),
        ("self.picks[player] = card", "self.picks[player] = str(card)", "a type is not true"),
        ("raise Refusal", "self.picks.clear(); raise Refusal", "A refused move"),
        ("if player in self.picks or", "if True or", "No random move was accepted"),
    ],
)
def test_it_finds_a_slip(lucky, old, new, complaint):
    with pytest.raises(AssertionError, match=complaint):
        play_at_random(lucky(old, new))


def test_it_finds_a_game_that_forgets_latecomers_and_tells_the_steps(lucky):
    with pytest.raises(KeyError) as raised:
        play_at_random(lucky("self.hands.get(player, [])", "self.hands[player]"))
    assert "seed=0" in raised.value.__notes__[0]
    assert "'type': 'pick'" in raised.value.__notes__[0].splitlines()[-1]


def test_an_author_can_suggest_moves_that_chance_would_not_find(lucky):
    game = lucky("move.card not in self.hands.get(player, [])", "move.card != 4711")
    played = play_at_random(game, steps=40, choose=lambda *_: {"type": "pick", "card": 4711})
    assert played.moves["pick"] > 0


def test_sets_and_numbers_as_keys_survive(lucky):
    notes = "self.picks[player] = card; self.seen.add(player); self.last[card] = player"
    fields = "    seen: set[str] = set()\n    last: dict[int, str] = {}\n    seats ="
    game = lucky("self.picks[player] = card", notes, also=("    seats =", fields))
    assert play_at_random(game, steps=100).moves
