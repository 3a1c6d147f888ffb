import gc
import gzip
import time
from email.utils import parsedate_to_datetime

import h11
import pytest

from playhall.net.http import HttpConnection
from playhall.net.requests import BadRequest, RequestReader
from playhall.net.site import Site
from tests.net.raw import UPGRADE, Raw, command
from tests.support.http import Answer, exchange, get, metric, request
from tests.support.nodes import node, race
from tests.support.waiting import refusal, until


async def test_the_page_has_a_length_and_a_strict_policy(server):
    page = await get(server.url, "/?room=K7QM2X")
    assert (page.status, int(page.headers["content-length"])) == (200, len(page.body))
    assert page.headers["content-security-policy"].startswith("default-src 'self';")
    assert "unsafe" not in page.headers["content-security-policy"]
    assert "server" not in page.headers


async def test_a_file_is_gzipped_for_those_who_take_it(server):
    plain = await get(server.url, "/main.js", "Accept-Encoding: gzip;q=0")
    packed = await get(server.url, "/main.js", "Accept-Encoding: br", "Accept-Encoding: gzip")
    assert gzip.decompress(packed.body) == plain.body
    assert plain.headers["content-type"].startswith("text/javascript")


async def test_a_browser_must_ask_again_and_is_told_when_nothing_changed(server):
    first = await get(server.url, "/main.js")
    assert first.headers["cache-control"] == "no-cache"
    again = await get(server.url, "/main.js", f"If-None-Match: {first.headers['etag']}")
    assert (again.status, again.body) == (304, b"")
    assert (await get(server.url, "/main.js", "If-None-Match: *")).status == 304
    assert (await get(server.url, "/", f"If-None-Match: {first.headers['etag']}")).status == 200


async def test_head_gets_the_length_of_the_body_that_it_does_not_get(server):
    head, page = await get(server.url, "/", method="HEAD"), await get(server.url, "/")
    assert (head.body, int(head.headers["content-length"])) == (b"", len(page.body))


def line(target, *headers, version="1.1"):
    """A request without its method."""
    return "\r\n".join([f" {target} HTTP/{version}", "Host: a.example", *headers, "", ""]).encode()


ODD_REQUESTS = [
    (b" /healthz HTTP/1.0\r\n\r\n", 200),
    (b" /healthz HTTP/1.1\r\n\r\n", 200),
    (b" /healthz HTTP/1.1\nHost: a.example\n\n", 200),
    (line("/healthz", "Content-Length: 2") + b"hi", 200),
    (line("/healthz", "User-Agent: Jäätis"), 200),
    (line("/healthz", *["X: y"] * 499), 200),
    (line("http://a.example/healthz"), 200),
    (line("HTTPS://[::1]:8765/api/qr.svg?text=a"), 200),
    (line("http://a.example"), 200),
    (line("http://a.example?room=K7QM2X"), 200),
    (line("http://a.example//healthz"), 404),
    (line("ftp://a.example/healthz"), 404),
    (line("/../pyproject.toml"), 404),
    (line("/%2e%2e/words.txt"), 404),
    (line("/words.txt"), 404),
    (line("/api/qr.svg"), 400),
    (line("/api/qr.svg?text=a" + "&a=%41" * 10_000), 400),
    (b" nonsense\r\n\r\n", 400),
    (line("/", "Host: b.example"), 400),
    (line("/", "No colon"), 400),
    (line("/", "X: \x01"), 400),
    (line("/", "Content-Length: 1", "Content-Length: 2"), 400),
    (line("/", "Transfer-Encoding: zip"), 501),
    (line("/", version="2.0"), 505),
    (line("/", *["X: y"] * 500), 431),
    (line("/", "X: " + "x" * 70_000), 431),
    (b" / HTTP/1.1\r\nX: " + b"x" * 70_000, 431),
]


@pytest.mark.parametrize(("data", "status"), ODD_REQUESTS, ids=lambda value: str(value)[:50])
async def test_an_odd_request_gets_a_fitting_status_a_date_and_for_head_no_body(
    server, data, status
):
    got, head = [await exchange(server.url, method + data) for method in (b"GET", b"HEAD")]
    assert (got.status, head.status, head.body) == (status, status, b"")
    assert len(got.body) == int(got.headers["content-length"]) > 0
    assert parsedate_to_datetime(got.headers["date"]).timestamp() == pytest.approx(
        time.time(), abs=60
    )


@pytest.mark.parametrize(
    ("data", "status"),
    [
        (line("/ws"), 426),
        (line("/ws", *UPGRADE[:3], "Sec-WebSocket-Version: <script>"), 400),
        (line("/ws", *UPGRADE, "Content-Length: 2") + b"hi", 400),
        (line("/ws", *UPGRADE, "Sec-WebSocket-Protocol: " + "a," * 1000), 400),
        (line("/ws", *UPGRADE, version="1.0"), 505),
    ],
    ids=lambda value: str(value)[-40:],
)
async def test_a_bad_handshake_is_refused_like_any_other_request(server, data, status):
    got, head = [await exchange(server.url, method + data) for method in (b"GET", b"HEAD")]
    assert (got.status, got.json()["code"]) == (status, "bad_message")
    assert "date" in got.headers
    assert b"<script>" not in got.body
    assert (head.status, head.headers["allow"], head.body) == (405, "GET", b"")


@pytest.mark.parametrize(
    "data",
    [
        b"POST" + line("/"),
        b"POST" + line("/", "Content-Length: 2") + b"hi",
        b"POST" + line("/ws", "Content-Length: 2") + b"hi",
        b"PUT" + line("/", "Transfer-Encoding: chunked") + b"2\r\nhi\r\n0\r\n\r\n",
        b"POST" + line("/", "Content-Length: 2", "Expect: 100-continue"),
        b"OPTIONS" + line("*"),
    ],
)
async def test_another_method_is_not_allowed(server, data):
    answer = await exchange(server.url, data)
    assert (answer.status, answer.headers["allow"][:3]) == (405, "GET")


async def test_a_client_that_reads_only_after_a_long_upload_gets_its_refusal(server):
    raw = await Raw.connect(server.url)
    raw.send(b"POST" + line("/", f"Content-Length: {8 * 2**20}") + bytes(8 * 2**20))
    await raw.writer.drain()
    assert Answer.read(await raw.ended()).status == 405
    raw.writer.close()
    await until(lambda: not server.connections.http)


async def test_tls_on_the_plain_port_is_refused_at_once(server):
    assert (await exchange(server.url, b"\x16\x03\x01\x02\x00")).status == 400


@pytest.mark.parametrize("name", ["Cookie", "Authorization"])
async def test_one_header_may_fill_the_64_kib(server, name):
    def filled(path, size):
        spare = size - len(request(server.url, path, *UPGRADE, f"{name}: "))
        return f"{name}: {'x' * spare}"

    for size, statuses in [(65_536, (200, 101)), (65_537, (431, 431))]:
        page = await get(server.url, "/", *UPGRADE, filled("/", size))
        raw = await Raw.open(server.url, filled("/ws", size), early=command("ping", id=1))
        assert (page.status, raw.answer.status) == statuses
        assert "date" in raw.answer.headers
        assert page.status == 431 or (await raw.message())["id"] == 1


def test_a_request_may_come_a_byte_at_a_time_after_an_empty_line():
    reader = RequestReader(1000)
    *before, whole = [reader.feed(bytes([byte])) for byte in b"\r\nGET" + line("/?a")]
    assert (set(before), whole.path, whole.headers["Host"]) == ({None}, "/?a", "a.example")


@pytest.mark.parametrize("ending", ["\0", "\r", "\v"])
def test_a_run_of_spaces_is_refused_in_linear_time(ending):
    began = time.process_time()
    with pytest.raises(BadRequest):
        RequestReader(65_536).feed(b"GET" + line("/", "X:" + " " * 65_000 + ending))
    assert time.process_time() - began < 0.5


async def test_a_connection_over_the_limit_is_refused_as_its_method_requires():
    async with node(per_address=1) as server:
        held = [await Raw.connect(server.url) for _ in range(6)]
        got, head = [await get(server.url, "/", method=method) for method in ("GET", "HEAD")]
        assert (got.status, got.json()["code"]) == (429, "rate_limited")
        assert (head.status, head.body) == (429, b"")

        held += [await Raw.connect(server.url) for _ in range(20)]
        unread = Answer.read(await held[-1].ended())
        assert (unread.status, unread.body, "date" in unread.headers) == (429, b"", True)
        assert len(server.connections.turning_away) <= 8


async def test_a_fault_in_a_route_is_logged_and_answered(server, monkeypatch, caplog):
    monkeypatch.setattr(Site, "_route", None)
    assert (await get(server.url, "/healthz")).status == 500
    assert "An HTTP request failed" in caplog.text
    caplog.clear()


async def test_an_open_websocket_keeps_nothing_of_its_request(server):
    def kept():
        kinds = (HttpConnection, RequestReader, h11.Connection)
        return sum(isinstance(thing, kinds) for thing in gc.get_objects())

    gc.collect()
    before = kept()
    gc.disable()
    try:
        raw = await Raw.open(server.url, early=command("ping", id=1))
        await raw.message()
        assert kept() <= before
    finally:
        gc.enable()


async def test_a_client_that_has_stopped_sending_still_gets_its_answer(server):
    raw = await Raw.connect(server.url)
    raw.send(request(server.url, "/api/qr.svg?text=http%3A%2F%2Fexample.org%2F"))
    raw.writer.write_eof()
    assert b"<svg" in Answer.read(await raw.ended()).body


async def test_the_games_are_described(server):
    games = (await get(server.url, "/api/games")).json()["games"]
    assert list(games) == ["wordle", "hangman", "dudes", "sprint"]
    assert games["dudes"]["classes"]["fighter"]["health"] == 40
    assert (await get(server.url, "/api/games/dudes")).json() == games["dudes"]
    assert (await get(server.url, "/api/hall")).json()["games"]["dudes"].keys() == {
        "seats",
        "most_seats",
        "version",
    }


async def test_metrics_count_what_happened(server):
    aino, _, _ = await race(server)
    await aino.send("guess", word="slate")
    await refusal(aino.send("guess", word="no"))
    for name, value in {
        "playhall_connections": 3,
        "playhall_rooms": 1,
        "playhall_moves_total": 1,
        'playhall_refusals_total{code="incomplete_word"}': 1,
        "playhall_commit_seconds_count": 4,
    }.items():
        assert await metric(server.url, name) == value
    assert b"playhall_event_loop_lag_seconds_bucket" in (await get(server.url, "/metrics")).body
