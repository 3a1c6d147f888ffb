"""What the Sans-I/O protocol leaves to its driver."""

import gc

import pytest
from websockets.server import ServerProtocol

from playhall.cluster.proxy import RoomProxy
from playhall.net.session import Session
from playhall.net.websocket import Websocket
from playhall.runtime.actor import RoomActor
from tests.net.raw import BINARY, CLOSE, CONTINUATION, PING, PONG, TEXT, Raw, command, frame
from tests.support.http import get, metric
from tests.support.nodes import node, race
from tests.support.waiting import until


async def test_compression_is_declined_and_no_version_is_named(server):
    raw = await Raw.open(server.url, "Sec-WebSocket-Extensions: permessage-deflate")
    assert raw.answer.status == 101
    assert not {"sec-websocket-extensions", "server"} & raw.answer.headers.keys()


async def test_a_frame_that_comes_with_the_handshake_is_read(server):
    raw = await Raw.open(server.url, early=command("ping", id=1))
    assert (await raw.message())["id"] == 1


async def test_fragments_are_joined_even_inside_a_letter_and_around_a_ping(server):
    raw = await Raw.open(server.url)
    text = '{"type":"create","game":"wordle","name":"Jää"}'.encode()
    raw.send(frame(TEXT, text[:-3], fin=False) + frame(PING, b"hi"))
    assert await raw.frame() == (PONG, b"hi")
    raw.send(frame(CONTINUATION, text[-3:]))
    assert (await raw.message())["state"]["players"][0]["name"] == "Jää"


_START, _END = frame(TEXT, b'{"type":', fin=False), frame(CONTINUATION, b'"ping","id":1}')
_MORE = frame(CONTINUATION, b" ", fin=False)


@pytest.mark.parametrize(
    ("parts", "at_once"),
    [
        ([[_START, frame(PING, b"0"), _END]], True),
        ([[_START, _MORE, frame(PING, b"0")], [_MORE, _MORE, frame(PING, b"1"), _END]], True),
        ([[_START, _MORE, frame(PING, b"0")], [_MORE, _MORE, frame(PING, b"1"), _END]], False),
    ],
    ids=["Autobahn 5.6", "Autobahn 5.19", "Autobahn 5.20"],
)
async def test_a_ping_between_fragments_is_answered_before_the_message(server, parts, at_once):
    raw = await Raw.open(server.url)
    for number, frames in enumerate(parts):
        for data in [b"".join(frames)] if at_once else frames:
            raw.send(data)
        assert await raw.frame() == (PONG, b"%d" % number)
    assert (await raw.message())["id"] == 1


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (frame(TEXT, fin=False) + frame(CONTINUATION, fin=False) * 2_000, 1009),
        (frame(TEXT, b" " * 600_000), 1009),
        (frame(TEXT, b" " * 300_000, fin=False) + frame(CONTINUATION, b" " * 300_000), 1009),
        (frame(TEXT, b'{"type":"\xff"}'), 1007),
        (frame(TEXT, b"\xff") + frame(CLOSE, (1000).to_bytes(2)), 1000),
        (frame(CONTINUATION), 1002),
        (b"\x81\x02{}", 1002),
    ],
    ids=["fragments", "large", "large in parts", "not UTF-8", "closed too", "stray", "unmasked"],
)
async def test_a_broken_message_closes_the_socket_with_its_code(server, data, code):
    raw = await Raw.open(server.url)
    raw.send(data)
    assert await raw.close_code() == code
    assert await raw.ended() == b""


async def test_five_thousand_long_words_fit_in_a_message(server):
    letters = str.maketrans("0123456789", "абвгдежзик")
    words = [f"{number:024}".translate(letters) for number in range(5_000)]
    welcome = await (await server.connect()).create("wordle", "Aino", words=words)
    assert welcome["state"]["settings"]["word_count"] == 5_000


async def test_a_binary_message_is_refused_and_the_socket_goes_on(server):
    raw = await Raw.open(server.url)
    raw.send(frame(BINARY, b"{}") + command("ping", id=2))
    assert (await raw.message())["code"] == "bad_message"
    assert (await raw.message())["id"] == 2


async def test_success_without_an_id_is_silent_and_an_error_is_not(server):
    raw = await Raw.open(server.url)
    raw.send(command("ping") + command("start"))
    error = await raw.message()
    assert (error["code"], "id" in error) == ("not_in_room", False)


async def test_a_move_that_comes_in_one_read_with_the_close_still_counts(server):
    aino, tv = await race(server, players=1)
    raw = await Raw.open(server.url)
    resume = command("resume", room=aino.room, token=aino.token)
    raw.send(resume + command("guess", word="crane") + frame(CLOSE, (1000).to_bytes(2)))
    assert await raw.close_code() == 1000
    assert (await tv.expect("round_ended"))["winners"] == [aino.you]


async def test_a_long_line_of_commands_is_answered_in_order():
    async with node(rate=0) as server:
        raw = await Raw.open(server.url, early=command("create", game="dudes", name="Aino"))
        raw.send(b"".join(command("start" if n % 7 else "ping", id=n) for n in range(3_000)))
        assert (await raw.message())["type"] == "welcome"
        assert [(await raw.message())["id"] for _ in range(3_000)] == list(range(3_000))


async def test_a_lost_connection_is_counted_out(server):
    raw = await Raw.open(server.url)
    assert await metric(server.url, "playhall_connections") == 1
    raw.send(frame(TEXT, b"half a message")[:9])
    raw.hang_up()
    await until(lambda: not server.connections.websockets)


async def test_connections_and_rooms_are_freed_without_the_garbage_collector():
    def alive():
        kinds = (ServerProtocol, Websocket, Session, RoomProxy, RoomActor)
        return [thing for thing in gc.get_objects() if isinstance(thing, kinds)]

    gc.collect()
    before = len(alive())
    gc.disable()
    try:
        async with node(idle_room_ms=500) as server:
            clients = await race(server)
            await clients[0].send("add_bot")
            await get(server.url, "/")
            broken = await Raw.open(server.url, early=frame(CONTINUATION))
            await broken.ended()
            broken.hang_up()
            for client in clients:
                await client.close()
            await until(lambda: len(alive()) <= before, seconds=10)
    finally:
        gc.enable()
