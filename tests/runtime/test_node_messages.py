"""Nodes of different releases share a Redis during an upgrade, so their messages must agree.

The file beside this one holds the messages below, as the release in its name encodes them.
"""

import json
from pathlib import Path
from typing import get_args, get_origin

import pytest

from playhall.game import tag_of
from playhall.games.wordle.messages import Guessed
from playhall.room import commands, rounds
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
from tests.room.driver import ALL_GAMES
from tests.store.formats.fixtures import lost

GOLDEN = Path(__file__).with_name("node_messages_13c02f8.jsonl").read_bytes().splitlines()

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
    Reply("b", 9, extra=for_clients({"words": {"count": 2}}), bill=120),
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
]
GOLDEN_MOVES = GOLDEN[len(MESSAGES) :]

# The release passes over these, with a warning in its log.
LATER = {
    b'["Charge","10.0.0.1",4096]': Charge("10.0.0.1", 4096),
    b'["Describe","b",7,["K7QM2X"]]': Describe("b", 7, [ROOM]),
    b'["Described",7,{"K7QM2X":{"game":"dudes"}}]': Described(7, {ROOM: {"game": "dudes"}}),
    b'["RoomDeleted","K7QM2X"]': RoomDeleted(ROOM),
}


def lost_from(message, golden):
    """Fields may have been added at the end of a message, or of a batch's items."""
    now, then = json.loads(encode(message)), json.loads(golden)
    if isinstance(message, Batch):
        now[3] = [item[: len(old)] for item, old in zip(now[3], then[3], strict=True)]
    return list(lost(now[: len(then)], then))


@pytest.mark.parametrize(
    ("message", "golden"),
    [*zip(MESSAGES, GOLDEN, strict=False), *zip(LATER.values(), LATER, strict=True)],
)
def test_a_message_is_read_and_written_as_the_release_does(message, golden):
    assert decode(golden) == message
    assert not lost_from(message, golden)


@pytest.mark.parametrize("golden", GOLDEN_MOVES)
def test_a_move_from_the_release_is_read_by_its_game(golden):
    sent = decode(golden).command
    (game,) = (game for game in ALL_GAMES if sent["type"] in map(tag_of, game.moves))
    move = rounds.read_move(game(), sent)
    assert not lost_from(Submit(ROOM, "b", 7, 11, move), golden)


def test_every_kind_of_message_has_a_golden_one():
    assert set(map(type, [*MESSAGES, *LATER.values()])) == {
        get_origin(kind) or kind for kind in get_args(NodeMessage)
    }


def test_fields_that_a_later_release_adds_are_passed_over():
    assert decode(b'["Depart","K7QM2X","b",11,"more"]') == Depart(ROOM, "b", 11)
