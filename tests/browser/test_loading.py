import asyncio
import json
import re

import pytest
from playwright.async_api import expect

from tests.browser.hall import press, sees
from tests.browser.network import BadNetwork
from tests.client.building import build, copy_of_the_client

pytestmark = pytest.mark.asyncio(loop_scope="session")

GAMES = ["wordle", "hangman", "dudes"]
# Gzipped bytes up to the first move.
BUDGETS = {"wordle": 83_000, "hangman": 83_000, "dudes": 115_000}
NIGHT_BUDGETS = {"wordle": 90_000, "hangman": 90_000, "dudes": 118_000}
# The same up to the lobby, which is shown before the arena is asked for.
DUDES_LOBBY_BUDGET = 102_000
MOST_REQUESTS = 15
FILES_LOADED = """() => performance.getEntriesByType("resource")
  .filter(({name}) => /\\.(js|css)$/.test(name)).map((file) => [file.name, file.transferSize])"""
TWO_FRAMES = "new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))"


async def loaded_by(page, arriving):
    """The requests that a page needs in order to arrive, and their gzipped bytes."""
    requests = []
    page.on("request", lambda request: requests.append(request))
    await arriving
    # Nothing waits for a typeface: see test_typefaces.py.
    requests = [request for request in requests if request.resource_type != "font"]
    sizes = await asyncio.gather(*(request.sizes() for request in requests))
    total = sum(size["responseBodySize"] for size in sizes)
    print(f"{len(requests)} requests, {total} bytes")
    return [request.url for request in requests], total


async def test_the_home_page_is_small_and_loads_no_game_and_one_language(hall):
    async def arriving():
        await hall.open(page=page)
        await expect(page.locator(".poster")).to_have_count(4)

    page = await hall.new_page()
    urls, total = await loaded_by(page, arriving())
    assert total < min(BUDGETS.values())
    assert all(url.startswith(hall.server.url) for url in urls)
    assert not any(url.endswith((*(f"/{game}.js" for game in GAMES), "/fi.js")) for url in urls)


async def test_a_guests_game_comes_during_the_typing_and_the_next_visit_asks_for_no_file(hall):
    bea = await hall.room("wordle")
    page, sockets = await hall.new_page(), []
    page.on("websocket", lambda socket: sockets.append(socket))
    async with page.expect_response("**/wordle.css"):
        await hall.open(f"?room={bea.room}", page)
    await page.locator("[name=name]").fill("Aino")
    await page.keyboard.press("Enter")
    await sees(page, "You’re in, Aino!")
    assert len(sockets) == 1

    again = await hall.open(f"?room={bea.room}", await page.context.new_page())
    await press(again, "Continue as Aino")
    await sees(again, "You’re in, Aino!")
    files = await again.evaluate(FILES_LOADED)
    assert len(files) >= 5
    assert [name for name, transferred in files if transferred] == []


async def test_a_whole_translation_needs_no_english(hall):
    page = await hall.new_page(locale="fi")
    urls, _ = await loaded_by(page, hall.playing("wordle", page))
    assert {url[-5:] for url in urls if re.search(r"/text/\w\w\.js", url)} == {"fi.js"}


@pytest.mark.parametrize("game", GAMES)
async def test_an_invitation_leads_into_a_game_within_the_budget(hall, game):
    page = await hall.new_page()
    urls, total = await loaded_by(page, hall.playing(game, page))
    assert total < BUDGETS[game]
    assert not any("/host" in url for url in urls)
    assert len(set(urls)) == len(urls) <= MOST_REQUESTS


async def ready_for_a_duel(hall):
    bea = await hall.room("dudes", pace=10_000)
    await hall.program(bea.room, "Cleo")
    return bea


async def hold_the_typefaces(page):
    """The arena is fetched after them. Setting the event lets them come."""

    async def hold(route):
        await released.wait()
        await route.continue_()

    released = asyncio.Event()
    await page.route("**/*.woff2", hold)
    return released


async def test_the_arena_comes_by_itself_once_a_lobby_within_the_budget_is_shown(hall):
    async def arriving():
        await hall.join(bea.room, "Aino", page)
        await page.wait_for_function("document.querySelector('.lobby .poster').complete")

    bea, page = await ready_for_a_duel(hall), await hall.new_page()
    typefaces = await hold_the_typefaces(page)
    urls, total = await loaded_by(page, arriving())
    assert total < DUDES_LOBBY_BUDGET
    assert not any("arena" in url for url in urls)
    async with page.expect_response("**/arena.js"), page.expect_response("**/arena.css"):
        typefaces.set()


@pytest.mark.parametrize("file", ["arena.js", "arena.css"])
async def test_a_duel_is_not_drawn_before_all_of_the_arena_has_come(hall, file):
    bea, page, held = await ready_for_a_duel(hall), await hall.new_page(), asyncio.Queue()
    await page.route(f"**/{file}", lambda route: held.put_nowait(route))
    async with (
        page.expect_websocket() as socket,
        page.expect_request_finished(lambda request: "/arena." in request.url),
    ):
        await hall.join(bea.room, "Aino", page)
    async with (await socket.value).expect_event("framereceived", lambda it: "round_started" in it):
        await bea.send("start")
    route = await held.get()
    await page.evaluate(TWO_FRAMES)
    assert await page.locator(".game-area").count() == 0
    await route.continue_()
    await expect(page.locator(".ring")).to_have_css("overflow", "hidden")


@pytest.mark.parametrize("file", ["arena.js", "arena.css"])
async def test_a_duel_whose_arena_does_not_come_says_so_and_keeps_the_seat(hall, file):
    bea, page = await ready_for_a_duel(hall), await hall.new_page()
    await page.route(f"**/{file}", lambda route: route.abort())
    async with page.expect_event("requestfailed"):
        await hall.join(bea.room, "Aino", page)
    await press(page, "I’m ready")
    await bea.expect("readied")
    await bea.send("start")
    await sees(page, "could not be loaded")
    await page.unroute(f"**/{file}")
    await press(page, "Try again")
    await expect(page.locator(".ring")).to_have_css("overflow", "hidden")
    await expect(page.locator(".room:not(.watching)")).to_be_visible()


@pytest.mark.parametrize("file", ["dudes.js", "arena.js"])
async def test_a_latecomer_whose_game_does_not_come_keeps_the_seat(hall, file):
    bea, page = await ready_for_a_duel(hall), await hall.new_page()
    await bea.send("start")
    await page.route(f"**/{file}", lambda route: route.abort())
    await hall.open(f"?room={bea.room}", page)
    await page.locator("[name=name]").fill("Aino")
    await page.keyboard.press("Enter")
    await sees(page, "could not be loaded")
    await page.unroute(f"**/{file}")
    await press(page, "Try again")
    await expect(page.locator(".ring")).to_be_visible()
    players = (await bea.sync())["state"]["players"]
    assert [each["name"] for each in players] == ["Bea", "Cleo", "Aino"]


async def test_a_page_that_is_slow_to_come_says_that_it_is_on_its_way(hall):
    page = await hall.new_page()
    await page.route("**/screens/replay.js", lambda route: None)
    await hall.open("?replay=any", page)
    await sees(page, "Connecting…")


async def test_a_page_that_reconnects_into_a_duel_fetches_the_arena(hall):
    bea, page = await ready_for_a_duel(hall), await hall.new_page()
    typefaces = await hold_the_typefaces(page)
    await hall.join(bea.room, "Aino", page)
    await page.context.set_offline(True)
    await expect(page.locator(".connection")).to_have_attribute("data-status", "offline")
    await bea.send("start")
    await page.context.set_offline(False)
    await expect(page.locator(".ring")).to_have_css("overflow", "hidden")
    typefaces.set()


async def test_a_practice_duel_fetches_the_arena_if_the_lobby_has_not_yet(hall):
    bea, page = await ready_for_a_duel(hall), await hall.new_page()
    typefaces = await hold_the_typefaces(page)
    await hall.join(bea.room, "Aino", page)
    await press(page, "Spar")
    await page.get_by_role("button", name="Practice duel against").first.click()
    await expect(page.locator(".practice .ring")).to_have_css("overflow", "hidden")
    typefaces.set()
    await page.wait_for_selector("[data-typefaces]")


@pytest.mark.parametrize("first", GAMES)
async def test_an_invitation_leads_into_a_game_night_within_the_budget(hall, first):
    async def arriving():
        games = [first, *(game for game in GAMES if game != first)]
        playlist = [{"game": game, "settings": {"countdown": 60}} for game in games]
        bea = await hall.room(first, playlist=playlist, scoring="places", auto_start=15)
        await hall.join(bea.room, "Aino", page)
        await expect(page.locator(".programme .poster")).to_have_count(3)
        await bea.send("start")
        await expect(page.locator(".rule-panels, .opening .workshop").first).to_be_visible()
        await bea.send("ready", ready=True)
        await press(page, "I’m ready")
        await expect(page.locator(".game-area")).to_be_visible()

    page = await hall.new_page()
    _, total = await loaded_by(page, arriving())
    assert total < NIGHT_BUDGETS[first]


@pytest.mark.parametrize(
    ("query", "file"),
    [
        ("?daily", "club.js"),
        ("?teach", "words/lists.js"),
        ("?dude", "dudes.css"),
        ("?replay=x", "replay.js"),
        ("#seats=[]", "club.js"),
    ],
)
async def test_a_page_whose_file_does_not_come_says_so(hall, query, file):
    page = await hall.new_page()
    await page.route(f"**/{file}", lambda route: route.abort())
    await sees(await hall.open(query, page), "could not be loaded")


async def test_a_fault_in_a_page_is_not_blamed_on_the_network(hall):
    broken = "export class LessonPage { constructor() { null.view; } }"
    page = await hall.new_page()
    await page.route(
        "**/lesson/setup.js",
        lambda route: route.fulfill(body=broken, content_type="text/javascript"),
    )
    async with page.context.expect_event("weberror"):
        await hall.open("?teach", page)
    assert "TypeError" in hall.faults.pop()
    await expect(page.get_by_text("could not be loaded")).to_have_count(0)


async def test_a_translation_with_a_slip_in_it_leaves_the_page_in_english(hall):
    page = await hall.new_page(locale="fi")
    await page.route(
        "**/fi.js", lambda route: route.fulfill(body="{", content_type="text/javascript")
    )
    await sees(await hall.open(page=page), "Play solo")


@pytest.mark.parametrize("script", ["./v/0123456789ab/pages/room.js", "./wordle/game.js"])
async def test_an_older_page_that_asks_for_a_script_which_is_gone_is_reloaded_once(hall, script):
    ask = "(url) => import(url).catch((error) => error.message)"
    page = await hall.open()
    async with page.expect_event("load"):
        await page.evaluate(f"(url) => void ({ask})(url)", script)
    await page.evaluate("window.stayed = true")
    assert await page.evaluate(ask, script) == "This page is older than its server."
    await press(page, "Play solo")
    await expect(page.locator(".grid")).to_be_visible()
    assert await page.evaluate("window.stayed")


async def test_every_address_is_relative_to_the_page(hall):
    async def behind_a_prefix(route):
        assert route.request.url.startswith(prefixed)
        await route.fulfill(
            response=await route.fetch(url=route.request.url.replace("/games/", "/", 1))
        )

    prefixed = f"{hall.server.url}games/"
    page = await hall.new_page()
    await page.route("**/*", behind_a_prefix)
    await page.goto(prefixed)
    async with page.expect_websocket() as opening:
        await press(page, "Play solo")
    assert (await opening.value).url == prefixed.replace("http", "ws") + "ws"
    await page.unroute_all(behavior="wait")


async def test_on_localhost_the_invitation_has_the_address_on_the_network(hall):
    async def with_lan(route):
        await route.fulfill(json=await (await route.fetch()).json() | {"lan": "http://hall.test/"})

    page = await hall.new_page()
    await page.route("**/api/hall", with_lan)
    bea = await hall.room("wordle")
    await hall.join(bea.room, "Aino", page)
    await expect(page.locator("#inviteLink")).to_have_text(f"http://hall.test/?room={bea.room}")


FOURTH_GAME = {
    "text/en.js": 'export default {"echo.title": "Echo", "echo.pitch": "Say it back."};',
    "style.css": ".echo { color: rgb(1, 2, 3) }",
    "poster.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>',
    "reducer.js": """export default {
          reduce(state, event) { if (event.type === "missed") state.board.last = event.letter; },
        };""",
    "game.js": """import { h } from "../../base/ui/dom.js";
        import reducer from "./reducer.js";
        export default {
          reducer,
          createView: (scene) => ({ board: () => h("p.echo", "Heard ", scene.board.last) }),
          summary: () => [], fields: () => [], help: () => [],
        };""",
}


async def test_a_fourth_game_is_one_folder(hall, tmp_path, monkeypatch):
    """The server's Hangman stands in for the rules, under another name."""

    async def catalogue(route):
        await route.fulfill(json={"games": {"echo": {"seats": 4}}, "lan": None})

    source, target = copy_of_the_client(tmp_path)
    (source / "games/echo/text").mkdir(parents=True)
    for name, text in FOURTH_GAME.items():
        (source / "games/echo" / name).write_text(text)
    build(source, target)
    monkeypatch.setattr("playhall.net.client_files.bundled", lambda _: target)

    page = await hall.new_page()
    await page.route("**/api/hall", catalogue)
    network = await BadNetwork.to(page)
    network.tamper = lambda message: json.loads(json.dumps(message).replace("hangman", "echo"))
    await sees(await hall.open(page=page), "Say it back.")
    _, bea = await hall.playing("hangman", page, words=["shake"])
    await bea.send("letter", letter="x")
    await expect(page.get_by_text("Heard X")).to_have_css("color", "rgb(1, 2, 3)")
