import asyncio
import ssl
import urllib.error
import urllib.request
from contextlib import AsyncExitStack
from ipaddress import ip_network

import pytest
import websockets.asyncio.client
from websockets.exceptions import InvalidStatus

from playhall.client import connect
from playhall.testing import serve
from tests.docs.caddy import caddy
from tests.docs.nginx import nginx
from tests.support.http import metric
from tests.support.nodes import node


@pytest.fixture(autouse=True)
def trust_the_certificate(tmp_path, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "fullchain.pem"))


def status(url):
    try:
        with urllib.request.urlopen(url, context=ssl.create_default_context()) as answer:
            return answer.status
    except urllib.error.HTTPError as error:
        return error.code


async def twenty_play(url):
    async with AsyncExitStack() as stack:
        host, *guests = [await stack.enter_async_context(connect(url)) for _ in range(20)]
        await host.create("wordle", "Aino", rules="classic")
        await asyncio.gather(*(guest.join(host.room, "Bo") for guest in guests))
        await host.send("start")
        await asyncio.gather(*(each.send("guess", word="account") for each in (host, *guests)))
        return len((await host.expect("round_ended"))["board"]["solved"])


async def test_the_hall_works_under_https_and_a_prefix(tmp_path):
    async with node(proxies=[ip_network("127.0.0.1")]) as server, nginx(tmp_path, server) as url:
        assert await twenty_play(url) == 20
        paths = ["", "/", "/main.js", "/?room=K7QM2X", "/metrics"]
        statuses = [await asyncio.to_thread(status, url.rstrip("/") + path) for path in paths]
        assert statuses == [200, 200, 200, 200, 404]
        origin, address = url.removesuffix("/games/"), f"{url.replace('https', 'wss')}ws"
        async with websockets.asyncio.client.connect(address, origin=origin) as page:
            await page.send('{"type": "ping", "id": 1}')
            assert '"ok"' in await page.recv()


async def test_the_hall_works_behind_the_caddyfile(tmp_path):
    async with node(proxies=[ip_network("127.0.0.1")]) as server, caddy(tmp_path, server) as url:
        assert await twenty_play(url) == 20
        paths = ["", "healthz", "metrics", "metrics?a", "/metrics", "%6detrics", "a/../metrics"]
        statuses = [await asyncio.to_thread(status, url + path) for path in paths]
        assert statuses == [200, 200, 404, 404, 404, 404, 404]


async def test_a_visitor_cannot_choose_its_address_or_host_through_caddy(tmp_path):
    async with (
        node(proxies=[ip_network("127.0.0.1")], per_address=1) as server,
        caddy(tmp_path, server) as url,
    ):

        def socket(claims, origin=None):
            address = f"{url.replace('https', 'wss')}ws"
            return websockets.asyncio.client.connect(
                address, origin=origin, additional_headers=claims
            )

        with pytest.raises(InvalidStatus, match="403"):
            await socket({"X-Forwarded-Host": "a.example"}, "https://a.example")
        async with socket({"X-Forwarded-For": "192.0.2.1"}, url.rstrip("/")):
            with pytest.raises(InvalidStatus, match="429"):
                await socket({"X-Forwarded-For": "192.0.2.2"})


async def test_an_idle_lobby_outlives_the_proxys_timeout(tmp_path):
    async with (
        node(keepalive_ms=1) as pinging,
        node() as silent,
        AsyncExitStack() as stack,
    ):
        lobbies = []
        for server in (pinging, silent):
            url = await stack.enter_async_context(nginx(tmp_path, server, patience=3))
            lobbies.append(await stack.enter_async_context(connect(url)))
            await lobbies[-1].create("wordle", "Aino")
        with pytest.raises(ConnectionError):
            await lobbies[1].expect("nothing")
        assert (await lobbies[0].sync())["state"]["phase"] == "lobby"


async def test_two_nodes_share_a_room_behind_one_proxy(tmp_path, redis):
    async with serve(store=redis.url) as one, serve(store=redis.url) as other:
        async with nginx(tmp_path, one, other) as url:
            assert await twenty_play(url) == 20
        assert [await metric(each.url, "playhall_moves_total") for each in (one, other)] == [10, 10]
