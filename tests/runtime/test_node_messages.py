"""Another node reads each message as it was sent."""

from typing import get_args, get_origin

import pytest

from playhall.games.wordle.messages import Guessed
from playhall.room import commands
from playhall.room.facts import PlayerLeft
from playhall.runtime.messages import (
    NOTHING,
    Attach,
    Attached,
    Batch,
    Broadcast,
    Charge,
    Depart,
    Describe,
    Described,
    Detach,
    Moved,
    NodeMessage,
    NodeStopped,
    Problem,
    Reply,
    RoomDeleted,
    Submit,
    Welcome,
    decode,
    encode,
    for_clients,
)

ROOM = "K7QM2X"
BROADCASTS = [
    Broadcast.of(Guessed("p1", 0, ("green", "grey"), "ÄX"), 4),
    Broadcast.of(PlayerLeft("p2", True), 5),
    Broadcast(NOTHING, {"p1": for_clients({"type": "typing", "player": "p1", "length": 2})}),
]
WELCOME = Welcome(room=ROOM, you="p1", seq=3, now=5, state=for_clients({"game": "wordle"}))
REPLIES = [
    Reply("b", 7),
    Reply("b", 8, Problem("not_a_word", "No.", {"word": "ÄX"})),
    Reply("b", 9, extra=for_clients({"words": {"count": 2}}), cost=120),
    Reply("b", 10, welcome=WELCOME),
]
COMMANDS = [
    commands.Enter("ab", "Aino", True),
    commands.Sync(),
    commands.Start(),
    commands.Configure({"rounds": 3}, "dudes"),
    commands.Leave(),
    commands.Kick("p2"),
    commands.AddBot("hard"),
    commands.Chat("Hei"),
    commands.React("🔥"),
    commands.Mute("p2", False),
    commands.Typing(3),
]
MESSAGES = [
    Attach(ROOM, "b", 7, {11: "p1", 12: None}),
    Depart(ROOM, "b", 11),
    Detach(ROOM, "b"),
    Moved(ROOM, "a"),
    NodeStopped("a"),
    Batch(ROOM, "a", BROADCASTS),
    Batch(ROOM, "a", REPLIES),
    Batch(ROOM, "a", [Attached("b", 7, 3, [for_clients({"type": "spectators", "count": 1})])]),
    *(Submit(ROOM, "b", 7, 11, command) for command in COMMANDS),
    Submit(ROOM, "b", 7, 11, {"type": "guess", "word": "crane"}),
    Charge("10.0.0.1", "BCDFGH p1", 4096),
    Describe("b", 7, [ROOM]),
    Described(7, {ROOM: {"game": "dudes"}}),
    RoomDeleted(ROOM),
]


@pytest.mark.parametrize("message", MESSAGES)
def test_a_message_is_read_as_it_was_sent(message):
    assert decode(encode(message)) == message


def test_every_kind_of_message_is_tried():
    assert set(map(type, MESSAGES)) == {get_origin(kind) or kind for kind in get_args(NodeMessage)}
