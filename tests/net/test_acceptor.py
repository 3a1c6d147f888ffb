"""The listener on Windows' event loop, where a client's early reset is an error in `accept`."""

import asyncio
import errno
import socket
from urllib.parse import urlsplit

import pytest

from playhall.client import connect
from playhall.net.listener import listen
from tests.net.proactor import on_windows_loop
from tests.support.http import get
from tests.support.nodes import node
from tests.support.waiting import until

RESET = OSError(errno.EINVAL, "The specified network name is no longer available")


def knock(port):
    socket.create_connection(("127.0.0.1", port)).close()


async def fail_accepts(port, faults, error, times):
    faults += [error] * times
    for _ in range(times):
        knock(port)
    await until(lambda: not faults)


async def serves_and_plays(url):
    assert (await get(url, "/healthz")).status == 200
    async with connect(url) as client:
        await client.create("wordle", "Aino", rules="classic", words=["crane"])
        await client.send("start")
        await client.send("guess", word="crane")
        await client.expect("round_ended")


async def from_another_loop(url):
    await asyncio.to_thread(lambda: asyncio.run(serves_and_plays(url)))


async def test_asyncios_own_server_loses_its_listener():
    async def scenario(faults):
        loop = asyncio.get_running_loop()
        loop.set_exception_handler(lambda *_: None)
        with listen("127.0.0.1", 0) as listener:
            await loop.create_server(asyncio.Protocol, sock=listener)
            await fail_accepts(listener.getsockname()[1], faults, RESET, 1)
            await until(lambda: listener.fileno() == -1, seconds=5)

    await on_windows_loop(scenario)


@pytest.mark.parametrize(
    ("error", "times", "warnings"),
    [(RESET, 3, 0), (OSError(errno.EMFILE, "Too many open files"), 100, 1)],
)
async def test_the_hall_keeps_its_listener_until_it_stops(caplog, error, times, warnings):
    async def scenario(faults):
        async with node() as server:
            port = urlsplit(server.url).port
            await fail_accepts(port, faults, error, times)
            await from_another_loop(server.url)
        with pytest.raises(ConnectionRefusedError):
            knock(port)

    await on_windows_loop(scenario)
    assert caplog.text.count("Cannot accept connections") == warnings
