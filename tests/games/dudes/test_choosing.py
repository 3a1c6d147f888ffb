import pytest

from playhall.games.messages import Refusal
from tests.games.dudes.evening import Evening

WEBS = [{"use": "spiderweb", "when": []}]


def test_a_player_who_has_not_chosen_is_a_fighter_with_their_own_name():
    evening = Evening()
    evening.choose("p2", "wizard")
    evening.deal()
    assert evening.game.about("p1", "p1") == {"dude": None}
    assert evening.board["entrants"] == {
        "p1": {"class": "fighter", "name": "Player 1"},
        "p2": {"class": "wizard", "name": "Player 2"},
    }


def test_tactics_go_to_their_author_alone():
    evening = Evening()
    chosen = evening.choose("p1", "wizard", name=" Old  Väinö ", tactics=WEBS)
    dude = {"class": "wizard", "name": "Old Väinö"}
    assert chosen.public() == {"type": "dude_chosen", "player": "p1", **dude}
    assert chosen.private() == {"p1": {"tactics": WEBS}}
    assert evening.game.about("p1", "p1") == {"dude": {**dude, "tactics": WEBS}}
    assert evening.game.about("p1", "p2") == evening.game.about("p1", None) == {"dude": dude}


def test_a_dude_follows_its_players_tactics():
    evening = Evening()
    evening.choose("p1", "wizard", tactics=WEBS)
    evening.play_round()
    attacks = evening.told("attack")
    assert {attack["effect"] for attack in attacks if attack["player"] == "p1"} == {"spiderweb"}


@pytest.mark.parametrize(
    ("kind", "fields", "code", "words"),
    [
        ("bard", {}, "bad_message", 'no class "bard". Choose fighter, wizard, rogue or druid'),
        ("wizard", {"name": " "}, "bad_name", "1 to 24 characters"),
        ("fighter", {"tactics": WEBS}, "bad_tactics", "Rule 1"),
    ],
)
def test_a_bad_choice_is_refused(kind, fields, code, words):
    with pytest.raises(Refusal, match=words) as refused:
        Evening().choose("p1", kind, **fields)
    assert refused.value.code == code


def test_nothing_between_rounds_alters_the_finished_board():
    evening = Evening()
    evening.play_round()
    board = evening.game.final_board()
    evening.choose("p1", "wizard", name="Late", tactics=WEBS)
    evening.leave("p2", playing=False)
    assert evening.game.configured({"pace": 5}, evening.library).final_board() == board


def test_a_choice_leaves_with_its_player():
    evening = Evening()
    evening.choose("p1", "wizard")
    evening.leave("p1", playing=False)
    assert evening.game.about("p1", None) == {"dude": None}
