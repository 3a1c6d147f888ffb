"""A host's link helps a player back to a lost seat, and shows the host nothing."""

import pytest

from playhall.game import Refusal
from tests.room.driver import RoomDriver

RULE = {"use": "firebolt", "when": [{"who": "me", "what": "health", "is": "at_most", "value": 17}]}


def race():
    room = RoomDriver("wordle", "Aino", "Bo", words=["crane"], dictionary=False, countdown=0)
    room.do("p1", "start")
    return room


def link_to(room, player):
    return room.do("p1", "seat_token", player=player)["token"]


def refused(room, token):
    with pytest.raises(Refusal) as refusal:
        room.resume(token)
    return refusal.value.details.get("reason", refusal.value.code)


def test_a_link_opens_once_and_gives_a_token_of_its_own():
    room = race()
    link = link_to(room, "p2")
    player, token = room.resume(link)
    room.restart()
    assert (player, room.join(None, token=token)) == ("p2", "p2")
    assert refused(room, link) == "bad_token"


def test_a_seat_with_guesses_stays_shut_to_a_rival_until_the_round_is_over():
    room = race()
    room.do("p2", "guess", word="slate")
    link = link_to(room, "p2")
    assert refused(room, link) == "secret"
    room.do("p1", "end_round")
    assert room.resume(link)[0] == "p2"


def test_a_host_who_sits_out_can_help_at_once_and_cannot_then_play_the_round():
    room = race()
    room.do("p2", "guess", word="slate")
    room.do("p1", "sit_out")
    assert room.resume(link_to(room, "p2"))[0] == "p2"
    assert room.refusal("p1", "sit_out", out=False).details == {"reason": "saw_answer"}


def test_a_link_opened_early_is_cancelled_before_the_owners_first_move_is_shown():
    room = race()
    _, token = room.resume(link_to(room, "p2"))
    room.do("p2", "guess", word="slate")
    assert [each["type"] for each in room.heard()[-2:]] == ["tokens_cancelled", "guessed"]
    with pytest.raises(Refusal, match="no longer yours"):
        room.join(None, token=token)


def test_whoever_came_by_a_link_keeps_the_seat_by_playing():
    room = race()
    _, token = room.resume(link_to(room, "p2"))
    room.do("p2", "guess", word="slate", helped=True)
    assert room.join(None, token=token) == "p2"


@pytest.mark.parametrize("game", ["dudes", "wordle"])
def test_a_link_does_not_show_a_dudes_tactics(game):
    room = RoomDriver("dudes", "Aino", "Bo")
    room.do("p2", "dude", class_="wizard", tactics=[RULE])
    room.do("p1", "configure", game=game)
    room.resume(link_to(room, "p2"))
    room.do("p1", "configure", game="dudes")
    assert room.view("p2")["players"][1]["dude"] is None
