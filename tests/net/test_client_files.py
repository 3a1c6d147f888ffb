import asyncio
import json
import re
from urllib.parse import urlsplit

import pytest

from playhall.net.client_files import ClientFiles
from tests.support.http import Answer, exchange, get, request
from tests.support.nodes import node


def test_any_change_of_a_file_makes_another_build(tmp_path):
    (tmp_path / "text").mkdir()
    (tmp_path / "text/en.json").write_text("{}")
    builds = set()
    for name, text in [("index.html", ""), ("a.css", "a {}"), ("a.css", "b {}"), ("b.svg", "")]:
        (tmp_path / name).write_text(text)
        builds |= {ClientFiles(tmp_path).build, ClientFiles(tmp_path).build}
    assert len(builds) == 4


async def test_only_this_builds_addresses_are_cached_for_good(server):
    page = await get(server.url, "/")
    assert page.headers["cache-control"] == "no-cache"
    assert (await get(server.url, "/app.webmanifest")).headers["cache-control"] == "no-cache"
    script = re.search(r'src="(v/\w+/main.js)"', page.body.decode())[1]
    ours, other = await get(server.url, f"/{script}"), await get(server.url, "/v/0123/main.js")
    assert ours.headers["cache-control"] == "max-age=31536000, immutable"
    assert (other.headers["cache-control"], other.body) == ("no-cache", ours.body)
    missing = await get(server.url, f"/{script}x")
    assert (missing.status, missing.headers["cache-control"]) == (404, "no-store")


async def test_the_page_has_its_languages_in_it(server):
    page = (await get(server.url, "/")).body.decode()
    assert json.loads(re.search(r'id="languages">(.*?)<', page)[1])["de"] == "Deutsch"


async def test_a_games_entry_is_cached_for_good_under_its_version_alone(server):
    version = (await get(server.url, "/api/hall")).json()["games"]["dudes"]["version"]
    for query, caching in [(version, "max-age=31536000, immutable"), ("older", "no-cache")]:
        answer = await get(server.url, f"/api/games/dudes?version={query}")
        assert (answer.headers["cache-control"], answer.json()["seats"]) == (caching, 16)


async def test_this_builds_missing_script_is_missing(server):
    build = re.search(r"v/\w+/", (await get(server.url, "/")).body.decode())[0]
    assert (await get(server.url, f"/{build}games/echo.js")).status == 404


@pytest.fixture
async def opened():
    writers = []

    async def connect(server):
        reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(server.url).port)
        writers.append(writer)

        async def ask(path, *lines, method="GET"):
            writer.write(request(server.url, path, *lines, method=method))
            answer = Answer.read(await reader.readuntil(b"\r\n\r\n"))
            if method == "GET":
                answer.body = await reader.readexactly(int(answer.headers["content-length"]))
            return answer

        return reader, ask

    yield connect
    for writer in writers:
        writer.close()


async def test_a_connection_is_kept_alive_until_a_request_says_close(server, opened):
    reader, ask = await opened(server)
    assert (await ask("/", method="HEAD")).headers["connection"] == "keep-alive"
    assert (await ask("/nowhere")).status == 404
    assert (await ask("/healthz")).body == b"ok\n"
    assert (await ask("/healthz", "Connection: TE, Close")).headers["connection"] == "close"
    assert await reader.read() == b""


@pytest.mark.parametrize(
    ("header", "answer"), [(b"", "close"), (b"Connection: keep-alive\r\n", "keep-alive")]
)
async def test_http_1_0_is_kept_alive_only_on_request(server, header, answer):
    got = await exchange(server.url, b"GET /healthz HTTP/1.0\r\n" + header + b"\r\n")
    assert got.headers["connection"] == answer


async def test_a_request_with_a_body_ends_its_connection(server, opened):
    _, ask = await opened(server)
    assert (await ask("/", "Content-Length: 5")).headers["connection"] == "close"


async def test_an_idle_connection_is_closed(opened):
    async with node(idle_http_ms=1) as server:
        reader, ask = await opened(server)
        await ask("/healthz")
        assert await reader.read() == b""


async def test_idle_connections_take_half_of_an_addresss_places_at_most(opened):
    async with node(per_address=1) as server:
        answers = [await (await opened(server))[1]("/healthz") for _ in range(4)]
    assert [each.headers["connection"] for each in answers] == ["keep-alive"] * 3 + ["close"]
