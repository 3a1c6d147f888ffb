import gzip

import pytest

from tests.net.raw import Raw
from tests.support.http import Answer, exchange, get, metric, request
from tests.support.nodes import race
from tests.support.waiting import refusal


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
    assert (await get(server.url, "/", f"If-None-Match: {first.headers['etag']}")).status == 200


async def test_head_gets_no_body(server):
    answer = await get(server.url, "/", method="HEAD")
    assert (answer.body, int(answer.headers["content-length"]) > 0) == (b"", True)


@pytest.mark.parametrize(
    ("data", "status"),
    [
        (b"GET /healthz HTTP/1.0\r\n\r\n", 200),
        (b"POST / HTTP/1.1\r\n\r\n", 405),
        (b"POST / HTTP/1.1\r\nContent-Length: 2\r\n\r\nhi", 400),
        (b"nonsense\r\n\r\n", 400),
        (b"GET /ws HTTP/1.1\r\n\r\n", 426),
        (b"GET /../pyproject.toml HTTP/1.1\r\n\r\n", 404),
        (b"GET /%2e%2e/words.txt HTTP/1.1\r\n\r\n", 404),
        (b"GET /words.txt HTTP/1.1\r\n\r\n", 404),
        (b"GET /api/qr.svg HTTP/1.1\r\n\r\n", 400),
        (b"GET / HTTP/1.1\r\nX: " + b"x" * 70_000, 431),
    ],
    ids=lambda value: str(value)[:30],
)
async def test_an_odd_request_gets_a_fitting_status(server, data, status):
    assert (await exchange(server.url, data)).status == status


async def test_another_apps_huge_cookie_does_no_harm(server):
    cookie = "Cookie: other=" + "x" * 20_000
    assert (await get(server.url, "/", cookie)).status == 200
    assert (await Raw.open(server.url, cookie)).answer.status == 101


async def test_a_client_that_has_stopped_sending_still_gets_its_answer(server):
    raw = await Raw.connect(server.url)
    raw.send(request(server.url, "/api/qr.svg?text=http%3A%2F%2Fexample.org%2F"))
    raw.writer.write_eof()
    assert b"<svg" in Answer.read(await raw.ended()).body


async def test_the_games_are_described(server):
    games = (await get(server.url, "/api/games")).json()["games"]
    assert list(games) == ["wordle", "hangman", "dudes"]
    assert games["dudes"]["classes"]["fighter"]["health"] == 40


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
