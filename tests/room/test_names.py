import pytest

from playhall.game import Refusal
from playhall.game.text import LONGEST_NAME
from playhall.words.languages import LANGUAGES
from playhall.words.names import friendly_names, is_rude
from tests.room.driver import RoomDriver

RUDE = [
    *(
        "fuck",
        "Big Dick",
        "shithead",
        "xXfuckXx",
        "Sh1t",
        "a$$hole",
        "F U C K",
        "fuuuuck",
        "c.u.n.t",
    ),
    *("MrPenis", "Pe\u200dnis", "ＳＨＩＴ", "cunt69", "Blow Job", "🖕"),
    *("Arschloch", "Scheiße", "Hijo de puta", "Coño", "cabron", "Merde", "encule", "Vittu"),
    *("kyrpa1kyrpä", "Fitta", "Jävla kuk", "Perse", "Türa", "munn"),
]
ORDINARY = [
    *(
        "Scunthorpe",
        "Dickinson",
        "Penistone",
        "Hancock",
        "Cassandra",
        "Yamashita",
        "Essex",
        "Titus",
    ),
    *(
        "Ana L.",
        "Peter",
        "Péter",
        "Concha",
        "Pippa",
        "Fanny",
        "Wang Wei",
        "Mose",
        "Brad Pitt",
        "Con",
    ),
    *("Analía", "Cumhur", "Matsushita", "Anna-Lena", "Sussex", "Cockburn", "Perseus", "Hassan"),
    *("Assunta", "Vitus", "Max", "Alexx", "Jo 5", "李明", "😀", "Guest 455"),
]


@pytest.mark.parametrize("name", RUDE)
def test_a_rude_name_is_known(name):
    assert is_rude(name)


@pytest.mark.parametrize("name", ORDINARY)
def test_an_ordinary_name_passes(name):
    assert not is_rude(name)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_hundreds_of_friendly_names_that_fit(language):
    names = friendly_names(language)
    assert len(set(names)) > 600
    assert max(map(len, names)) <= LONGEST_NAME
    assert [name for name in names if is_rude(name)] == []
    assert language == "en" or names != friendly_names("en")


@pytest.mark.parametrize("settings", [{"lesson": True}, {"seats": 51}, {"names": "clean"}])
def test_a_lesson_and_a_crowd_refuse_rude_names_of_players_and_dudes(settings):
    driver = RoomDriver("dudes", "Host", "Bo", **settings)
    with pytest.raises(Refusal) as refused:
        driver.join("Dick")
    assert (refused.value.code, refused.value.details) == ("bad_name", {"reason": "rude"})
    assert driver.refusal("p2", "dude", class_="rogue", name="Merde").code == "bad_name"
    driver.do("p1", "rename", player="p2", name="Dick")
    driver.do("p2", "dude", class_="rogue", name="Dick")


def test_a_party_takes_any_name():
    assert RoomDriver("wordle", "Host", "Dick", party=True).state.names["p2"] == "Dick"


def test_friendly_names_are_handed_out_in_the_rooms_language_and_differ():
    driver = RoomDriver("wordle", "Host", *["Vittu"] * 30, names="friendly", language="fi")
    host, *guests = driver.state.names.values()
    assert host == "Host"
    assert len(set(guests) & set(friendly_names("fi"))) == 30
