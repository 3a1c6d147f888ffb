from ipaddress import ip_address, ip_network

import pytest

from playhall.net.addresses import Addresses
from playhall.net.handshake import is_welcome
from tests.net.raw import UPGRADE, Raw
from tests.support.http import request
from tests.support.nodes import node

LOOPBACK = [ip_network("127.0.0.0/8")]


@pytest.mark.parametrize(
    ("origins", "host", "welcome"),
    [
        ([], "play.example", True),
        (["https://play.example"], "play.example", True),
        (["https://play.example"], "PLAY.example:443", True),
        (["http://[::1]:8765"], "[::1]:8765", True),
        (["https://friend.example"], "play.example", True),
        (["https://evil.example"], "play.example", False),
        (["https://play.example.evil.example"], "play.example", False),
        (["https://play.example@evil.example"], "play.example", False),
        (["http://play.example:8080"], "play.example:8765", False),
        (["https://play.example", "https://evil.example"], "play.example", False),
        (["null"], "play.example", False),
        (["http://["], "[", False),
    ],
)
def test_a_page_must_be_our_own_or_allowed(origins, host, welcome):
    assert is_welcome(origins, [host], {"https://friend.example"}) == welcome


async def test_another_sites_socket_is_refused_whatever_it_claims(server):
    own = await Raw.open(server.url, f"Origin: {server.url.rstrip('/')}")
    foreign = await Raw.open(server.url, "Origin: https://a.example", "X-Forwarded-Host: a.example")
    assert (own.answer.status, foreign.answer.status) == (101, 403)


@pytest.mark.parametrize(
    ("hosts", "status"),
    [
        (["a.example"], 101),
        (["a.example, inner.example:8080"], 101),
        (["cdn.example,a.example:443"], 101),
        (["cdn.example", "inner.example, a.example"], 101),
        (["b.example, inner.example"], 403),
        ([","], 403),
    ],
)
async def test_a_chain_of_trusted_proxies_may_each_add_a_host(hosts, status):
    async with node(proxies=LOOPBACK) as server:
        lines = [f"X-Forwarded-Host: {each}" for each in hosts]
        raw = await Raw.open(server.url, "Origin: https://a.example", *lines)
        assert raw.answer.status == status


async def test_the_host_of_an_absolute_target_overrules_the_header(server):
    async def status(origin):
        raw = await Raw.connect(server.url)
        raw.send(request(server.url, "http://a.example/ws", *UPGRADE, f"Origin: {origin}"))
        return (await raw.reader.readline()).split()[1]

    assert [await status("http://a.example"), await status(server.url[:-1])] == [b"101", b"403"]


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("192.0.2.1", ["198.51.100.7"], "192.0.2.1"),
        ("127.0.0.1", [], "127.0.0.1"),
        ("127.0.0.1", ["203.0.113.9, 198.51.100.7"], "198.51.100.7"),
        ("127.0.0.1", ["198.51.100.7:4711", "127.0.0.2"], "198.51.100.7"),
        ("127.0.0.1", ["198.51.100.7, nonsense"], "127.0.0.1"),
        ("127.0.0.1", ["::ffff:198.51.100.7"], "198.51.100.7"),
        ("127.0.0.1", ["[2001:db8::17]:80"], "2001:db8::/64"),
    ],
)
def test_only_our_proxies_are_believed(peer, forwarded, client):
    assert Addresses(1, LOOPBACK).behind(ip_address(peer), forwarded).name == client


@pytest.mark.parametrize(("proxies", "second"), [([], 429), (LOOPBACK, 101)])
async def test_forwarded_addresses_count_only_from_a_trusted_proxy(proxies, second):
    async with node(proxies=proxies, per_address=1) as server:
        sockets = [await Raw.open(server.url, f"X-Forwarded-For: 192.0.2.{n}") for n in (1, 2)]
        assert [raw.answer.status for raw in sockets] == [101, second]
