import pytest
from msgspec.structs import replace

from playhall.game import Refusal
from playhall.games.dudes.builds.choosing import ChooseDude
from tests.games.dudes.driver import DudesDriver

WEBS = [{"use": "spiderweb", "when": []}]


def test_a_player_who_has_not_chosen_is_a_fighter_with_their_own_name():
    driver = DudesDriver()
    driver.choose("p2", "wizard")
    driver.deal()
    assert driver.game.about("p1", "p1") == {"dude": None}
    assert driver.board["entrants"] == {
        "p1": {"class": "fighter", "name": "Player 1"},
        "p2": {"class": "wizard", "name": "Player 2"},
    }


def test_a_look_is_public_and_stays_through_a_refit_and_a_restart():
    driver = DudesDriver(refit=20)
    assert driver.choose("p1", "wizard", look=0).public()["look"] == 0
    driver.deal()
    move = ChooseDude(kind="wizard", look=77)
    for fact in driver.game.reconsider("p1", move, driver.context):
        driver.game.apply(fact)
    driver.restart()
    assert driver.board["entrants"]["p1"]["look"] == 0
    assert driver.game.about("p1", None)["dude"]["look"] == 77


@pytest.mark.parametrize("look", [-1, 10_000, 1.0, True, "red"])
def test_an_impossible_look_is_refused(look):
    with pytest.raises(Refusal, match="whole number from 0 to 9999"):
        DudesDriver().choose("p1", "wizard", look=look)


def test_tactics_go_to_their_author_alone():
    driver = DudesDriver()
    chosen = driver.choose("p1", "wizard", name=" Old  Väinö ", tactics=WEBS)
    dude = {"class": "wizard", "name": "Old Väinö"}
    assert chosen.public() == {"type": "dude_chosen", "player": "p1", **dude}
    assert chosen.private() == {"p1": {"tactics": WEBS}}
    assert driver.game.about("p1", "p1") == {"dude": {**dude, "tactics": WEBS}}
    assert driver.game.about("p1", "p2") == driver.game.about("p1", None) == {"dude": dude}


def test_a_dude_follows_its_players_tactics():
    driver = DudesDriver()
    driver.choose("p1", "wizard", tactics=WEBS)
    driver.play_round()
    attacks = driver.told("attack")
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
        DudesDriver().choose("p1", kind, **fields)
    assert refused.value.code == code


def test_nothing_between_rounds_alters_the_finished_board():
    driver = DudesDriver()
    driver.play_round()
    board = driver.game.board(None, over=True)
    driver.choose("p1", "wizard", name="Late", tactics=WEBS)
    driver.leave("p2", playing=False)
    driver.game.settings = replace(driver.game.settings, pace=5)
    assert driver.game.board(None, over=True) == board


def test_a_choice_leaves_with_its_player():
    driver = DudesDriver()
    driver.choose("p1", "wizard")
    driver.leave("p1", playing=False)
    assert driver.game.about("p1", None) == {"dude": None}
