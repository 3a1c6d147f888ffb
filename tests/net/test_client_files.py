import asyncio
import json
import re
from urllib.parse import unquote, urlsplit

import pytest

from playhall.net.client_files import ClientFiles
from playhall.net.preloading import ModuleGraph, whole_stylesheet, without_docs
from tests.support.http import Answer, exchange, get, request
from tests.support.nodes import node

SOURCES = {
    "/main.js": b'import { a } from "./ui/a.js";\nconst later = () => import("./game/game.js");\n',
    "/ui/a.js": b'/** @import { T } from "./types.js" */\nimport {\n  b,\n} from "./b.js";\n',
    "/ui/b.js": b'export { a } from "./a.js";\n',
    "/game/game.js": b'import "./view.js";\n',
    "/game/view.js": b'import { b } from "../ui/b.js";\nimport c from "../words/c.js";\n',
    "/words/c.js": b"",
    "/game/style.css": b'@import "../words/keys.css";\n\na {}\n',
    "/words/keys.css": b"b {}\n",
}


def test_a_page_preloads_all_that_its_script_imports_and_nothing_that_is_lazy():
    page, urls = ModuleGraph(SOURCES).with_preloads(b'<script src="main.js"></script>\n')
    assert re.findall(rb'href="(.*?)"', page) == [b"ui/a.js", b"ui/b.js"]
    assert urls == {"/ui/a.js", "/ui/b.js"}


def test_a_lazy_module_names_its_deeper_imports_and_a_stylesheet_comes_whole():
    graph = ModuleGraph(SOURCES)
    assert graph.entries == {"/main.js", "/game/game.js"}
    assert graph.flat_imports("/game/game.js", {"/ui/a.js", "/ui/b.js"}) == (
        b'import "./../words/c.js";\n'
    )
    assert whole_stylesheet("/game/style.css", SOURCES) == b"b {}\n\na {}\n"


def test_a_script_loses_its_jsdoc_and_keeps_its_code_on_the_same_lines():
    script = b'/**\n * Why.\n */\nconst a = "/** text */";\n  /** @type {T} */ (a).b();\n'
    assert without_docs(script) == b'\n\n\nconst a = "/** text */";\n (a).b();\n'


def test_any_change_of_a_file_makes_another_build(tmp_path):
    builds = set()
    for name, text in [("index.html", ""), ("a.css", "a {}"), ("a.css", "b {}"), ("b.svg", "")]:
        (tmp_path / name).write_text(text)
        builds |= {ClientFiles(tmp_path).build, ClientFiles(tmp_path).build}
    assert len(builds) == 4


async def test_only_this_builds_addresses_are_cached_for_good(server):
    page = await get(server.url, "/")
    assert page.headers["cache-control"] == "no-cache"
    assert b'href="app.webmanifest"' in page.body
    script = re.search(r'src="(v/\w+/main.js)"', page.body.decode())[1]
    ours, other = await get(server.url, f"/{script}"), await get(server.url, "/v/0123/main.js")
    assert ours.headers["cache-control"] == "max-age=31536000, immutable"
    assert (other.headers["cache-control"], other.body) == ("no-cache", ours.body)
    missing = await get(server.url, f"/{script}x")
    assert (missing.status, missing.headers["cache-control"]) == (404, "no-store")


async def test_the_page_has_its_icon_and_its_languages_in_it(server):
    page = (await get(server.url, "/")).body.decode()
    icon = re.search(r'rel="icon" href="data:image/svg\+xml,(.*?)"', page)[1]
    assert unquote(icon).encode() == (await get(server.url, "/icon.svg")).body
    assert json.loads(re.search(r'id="languages">(.*?)<', page)[1])["de"] == "Deutsch"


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
