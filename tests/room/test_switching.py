"""A switch of game loses nothing that anybody chose."""

from itertools import product

import pytest

from playhall.runtime.codec import encode
from tests.room.driver import CODEC, RoomDriver

WORDS = ["crane", "ice cream", "slate", "pious"]
LONG = ["".join(letters) for letters in product("abcdefgh", repeat=4)]
TACTICS = [{"use": "firebolt", "when": []}]


def switch(room, *games, **settings):
    for game in games:
        room.do("p1", "configure", game=game, settings=settings)
    return room.view()["settings"]


def deal(room):
    """Start a lone player's round, win it, and give its word."""
    room.do("p1", "start")
    answer = room.state.game.outcome().answer
    room.do("p1", "guess" if room.view()["game"] == "wordle" else "solve", word=answer)
    return answer


@pytest.mark.parametrize("between", [(), ("dudes",)])
def test_the_list_and_the_place_in_it_come_along(between):
    room = RoomDriver("wordle", "Aino", rules="classic", words=WORDS)
    assert [deal(room), deal(room)] == ["CRANE", "SLATE"]
    switch(room, *between, "hangman")
    room.restart()
    assert deal(room) == "ICE CREAM"
    switch(room, *between, "wordle")
    assert [deal(room), deal(room)] == ["PIOUS", "CRANE"]


def test_no_shuffled_word_comes_twice_across_games():
    room, dealt = RoomDriver("wordle", "Aino", words=LONG[:12], countdown=0), []
    for game in ["hangman", "wordle"] * 6:
        switch(room, game)
        dealt.append(deal(room).lower())
    assert sorted(dealt) == LONG[:12]


def test_the_language_and_the_countdown_come_along_and_the_rest_is_as_it_was_left():
    room = RoomDriver("wordle", "Aino", language="fi", countdown=10, hard=True, seats=20)
    before = room.view()["settings"]
    hangman = switch(room, "dudes", "hangman")
    assert (hangman["language"], hangman["countdown"], hangman["seconds"]) == ("fi", 10, None)
    room.do("p1", "configure", settings={"turns": True})
    assert switch(room, "wordle") == before
    assert switch(room, "hangman")["turns"]


def test_a_list_that_was_dropped_does_not_come_back():
    room = RoomDriver("wordle", "Aino", words=WORDS)
    switch(room, "hangman")
    room.do("p1", "configure", settings={"words": None})
    wordle = switch(room, "wordle")
    assert (wordle["word_count"], wordle["length"]) == (None, 5)


def test_a_length_that_the_new_list_lacks_gives_way():
    room = RoomDriver("hangman", "Aino", length=9)
    switch(room, "wordle", words=["crane"])
    assert switch(room, "hangman")["length"] is None


def test_a_list_that_suits_no_round_refuses_the_switch_and_is_kept():
    room = RoomDriver("hangman", "Aino", words=["ice cream"])
    assert room.refusal("p1", "configure", game="wordle").details["setting"] == "words"
    assert deal(room) == "ICE CREAM"


def test_settings_that_come_with_the_switch_win():
    room = RoomDriver("wordle", "Aino", language="fi", words=WORDS)
    hangman = switch(room, "hangman", language="et", words=["kass"], countdown=0)
    assert (hangman["language"], deal(room)) == ("et", "KASS")


def test_a_countdown_that_nobody_chose_is_each_games_own():
    room = RoomDriver("wordle", "Aino")
    assert [switch(room, game)["countdown"] for game in ("hangman", "wordle")] == [0, 3]


def test_the_list_and_the_language_can_be_given_in_a_game_without_words():
    room = RoomDriver("dudes", "Aino", language="fi", words=["sauna"], words_tag="a1")
    assert "language" not in room.view()["settings"]
    hangman = switch(room, "hangman")
    assert (hangman["language"], hangman["words_tag"], deal(room)) == ("fi", "a1", "SAUNA")


def test_each_game_keeps_its_own_place_in_the_languages_words():
    room = RoomDriver("wordle", "Aino", rules="classic")
    assert deal(room) == "ACCOUNT"
    assert switch(room, "hangman")["order"] == "shuffled"
    deal(room)
    switch(room, "wordle")
    assert deal(room) == "ACT"


def test_a_chosen_dude_is_back_with_its_tactics_for_its_owner_alone():
    room = RoomDriver("dudes", "Aino", "Bo", "Cai")
    for player in ("p2", "p3"):
        room.do(player, "dude", class_="wizard", tactics=TACTICS)
    switch(room, "wordle")
    room.do("p3", "leave")
    switch(room, "dudes")
    seen = [room.heard(viewer, "configured")[-1]["players"] for viewer in ("p2", "p1")]
    assert [each["p2"]["dude"].get("tactics") for each in seen] == [TACTICS, None]
    assert room.state.game.choices.keys() == {"p2"}
    room.do("p1", "start")
    assert room.view()["board"]["dudes"]["p2"]["class"] == "wizard"


def test_a_long_list_is_stored_once_however_often_the_settings_change():
    room = RoomDriver("wordle", "Aino", words=LONG, order="listed", countdown=0)
    for seconds, game in enumerate(["wordle", "hangman", "dudes", "wordle"], start=1):
        switch(room, game, **({} if game == "dudes" else {"seconds": seconds}))
    assert len(room.entries) == 4
    assert LONG[-1].upper().encode() not in b"".join(room.entries)
    assert encode(CODEC.restore(room.checkpoint, room.entries)) == encode(room.state)
    room.restart()
    assert deal(room) == "AAAA"


@pytest.mark.parametrize(("skip", "dealt"), [(1, ["SLATE", "PIOUS", "CRANE"]), (5, ["PIOUS"])])
def test_a_listed_order_can_begin_further_down(skip, dealt):
    room = RoomDriver("wordle", "Aino", rules="classic", words=WORDS, skip=skip)
    room.restart()
    assert [deal(room) for _ in dealt] == dealt


@pytest.mark.parametrize("skip", [-1, True, "2", 1.5])
def test_skip_is_a_whole_number(skip):
    refusal = RoomDriver("wordle", "Aino").refusal("p1", "configure", settings={"skip": skip})
    assert refusal.details == {"setting": "skip"}


def test_a_late_move_of_the_game_before_is_stale():
    room = RoomDriver("wordle", "Ann", countdown=0)
    room.do("p1", "start")
    room.do("p1", "end_round")
    room.do("p1", "configure", game="hangman")
    assert room.refusal("p1", "guess", word="crane", round=1, row=0).code == "stale"
    room.do("p1", "start")
    assert room.refusal("p1", "guess", word="crane", round=1, row=0).code == "stale"
    assert room.refusal("p1", "guess", word="crane", round=2).code == "bad_message"
    assert room.refusal("p1", "guess", word="crane").code == "bad_message"
