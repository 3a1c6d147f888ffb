import asyncio
from random import Random

from tests.net.raw import UPGRADE, Raw, command, frame
from tests.support.http import request
from tests.support.nodes import race
from tests.support.waiting import until


def mangled(dice, data):
    data = bytearray(data)
    for _ in range(dice.randint(0, 4)):
        place = dice.randrange(len(data))
        data[place : place + dice.randint(0, 3)] = dice.randbytes(dice.randint(0, 3))
    return bytes(data)


def some_frames(dice, room):
    sound = [command("watch", room=room), command("sync", id=1), command("leave")]
    odd = frame(dice.randrange(16), dice.randbytes(dice.choice([0, 2, 130])), dice.random() < 0.5)
    return mangled(dice, b"".join(dice.choices([*sound, odd], k=6)))


async def pour(raw, dice, data):
    cut = dice.randrange(len(data) + 1)
    raw.send(data[:cut])
    await asyncio.sleep(0)
    raw.send(data[cut:])
    if dice.random() < 0.7 and not raw.writer.is_closing():
        raw.writer.write_eof()
        await raw.ended()
    raw.hang_up()


async def test_no_bytes_harm_the_server_or_leave_anything_behind(server):
    aino, tv = await race(server, players=1)
    dice = Random(1)
    paths = ["/", "/api/rooms", "/api/qr.svg?text=%ff%00", "/api/replays/x", "/ws"]
    for _ in range(300):
        head = request(server.url, dice.choice(paths), "Origin: http://[::1]:1", *UPGRADE)
        await pour(await Raw.connect(server.url), dice, mangled(dice, head))
        await pour(await Raw.open(server.url), dice, some_frames(dice, aino.room))
    await pour(await Raw.connect(server.url), dice, dice.randbytes(100_000))

    await until(
        lambda: (len(server.connections.websockets), len(server.connections.http)) == (2, 0)
    )
    await aino.send("guess", word="crane")
    await tv.expect("round_ended")
    assert (await tv.sync())["state"]["spectators"] == 1
