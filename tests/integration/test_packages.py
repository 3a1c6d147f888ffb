"""Games of other packages: from `playhall new-game` to a room, and what a broken one cannot do."""

import asyncio

import pytest

from playhall.cli import main
from playhall.testing import serve
from tests.support.follower import Follower
from tests.support.http import get, status_is
from tests.support.nodes import party, race
from tests.support.packages import installed, new_game
from tests.support.waiting import refusal, until

RULES, TEXTS = "playhall_lucky/__init__.py", "playhall_lucky/client/text/en.json"


@pytest.fixture(autouse=True)
def package(tmp_path):
    with installed(folder := new_game("lucky", tmp_path / "lucky")):
        yield folder


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


async def board_of(client):
    return (await client.sync())["state"]["board"]


async def pick(client):
    await client.send("pick", card=(card := (await board_of(client))["hand"][-1]))
    return card


async def test_each_viewer_is_sent_their_own_board_as_it_changes(hall):
    aino, bo, tv = clients = await party(hall, "lucky")
    await aino.send("start")
    card = await pick(aino)
    tables = [(await each.expect("board_changed"))["board"]["table"] for each in clients]
    assert tables == [{"p1": shown, "p2": None} for shown in (card, "?", "?")]
    other = await pick(bo)
    ended = await tv.expect("round_ended")
    events = (await get(hall.url, f"/api/replays/{ended['replay']}")).json()["events"]
    assert [event["board"]["table"] for event in events] == [
        {"p1": None, "p2": None},
        {"p1": "?", "p2": None},
        {"p1": card, "p2": other},
    ]


async def test_a_page_without_a_reducer_keeps_the_servers_state_and_hears_only_of_changes():
    async with serve() as server:
        aino, bo, cai, _ = await party(server, "lucky", 3)
        follower = Follower(await bo.sync())
        bo.drain()
        await aino.send("start")
        await pick(aino)
        await aino.send("chat", text="Your turn")
        await cai.send("leave")
        state = (await bo.sync())["state"]
        messages = [message for message in bo.drain() if message["type"] != "welcome"]
        for message in messages:
            follower.take(message)
        assert follower.state == state
        assert [message["type"] for message in messages if "seq" in message] == [
            *("round_started", "board_changed", "chat", "player_left", "board_changed")
        ]


async def test_a_round_goes_on_after_a_restart(tmp_path):
    async with serve(store=tmp_path / "hall") as server:
        aino, bo, _ = await party(server, "lucky")
        await aino.send("start")
        await pick(aino)
        before = await board_of(bo)
    async with serve(store=tmp_path / "hall") as server:
        again = await server.connect()
        assert (await again.resume(bo.room, bo.token))["state"]["board"] == before
        await pick(again)
        await again.expect("round_ended")


@pytest.mark.parametrize("has_page", [True, False])
async def test_a_game_night_has_it_if_it_has_a_page(package, has_page):
    if not has_page:
        (package / "playhall_lucky/client").rename(package / "elsewhere")
    async with serve() as server:
        welcome = await (await server.connect()).create("lucky", "Aino", minutes=30)
        assert ({"game": "lucky"} in welcome["state"]["settings"]["playlist"]) == has_page
        assert await status_is(server.url, "/games/lucky/poster.svg", 200 if has_page else 404)
        assert await status_is(server.url, "/games/lucky/../__init__.py", 404)


@pytest.mark.parametrize(
    ("file", "old", "new", "reason"),
    [
        (RULES, "seats = 8", "seats = = 8", "SyntaxError"),
        (RULES, "seats = 8", "seats = 1 / 0", "division by zero (__init__.py, line "),
        (RULES, "seats = 8", "raise SystemExit('a\\nb')", "SystemExit: a b"),
        (RULES, "seats = 8", "", "its seats must be"),
        (RULES, "def is_over", "def is_ovre", "is_over"),
        (RULES, "moves = (Pick,)", "moves = Pick", "its moves must be a tuple"),
        (RULES, 'tag="pick"', 'tag="start"', "the tag start, which every room already uses"),
        (RULES, 'tag="lucky"', 'tag="wordle"', "the name wordle is taken"),
        (RULES, 'tag="lucky"', 'tag="../x"', "a game's name is"),
        (RULES, "picks: dict[PlayerId, int] = {}", "picks: dict[PlayerId, int]", "picks"),
        (RULES, "    card: int\n", "    card: 'Card'\n", "Card"),
        (TEXTS, '"lucky.title"', '"lucky.name"', "lacks the text lucky.title"),
        (TEXTS, '"lucky.pick"', '"start"', "start must begin with lucky."),
        (TEXTS, "}", ",}", "en.json cannot be read"),
    ],
)
async def test_a_game_that_would_not_work_is_left_out_with_one_line(
    package, tmp_path, caplog, file, old, new, reason
):
    edit(package / file, old, new)
    with installed(new_game("sound", tmp_path / "sound")):
        async with serve() as server:
            games = (await get(server.url, "/api/games")).json()["games"]
    assert list(games) == ["wordle", "hangman", "dudes", "sprint", "sound"]
    (line,) = [line for line in caplog.text.splitlines() if "WARNING" in line or "lucky" in line]
    assert "Left out the game lucky" in line
    assert reason in line


@pytest.mark.parametrize("slip", ["1 / 0", "raise SystemExit", "self.picks[player] = object()"])
async def test_a_game_that_raises_harms_only_its_own_room(package, caplog, slip):
    edit(package / RULES, "self.picks[player] = card", slip)
    async with serve() as server:
        aino, *_ = await party(server, "lucky")
        racer, *_ = await race(server)
        await aino.send("start")
        picking = asyncio.create_task(refusal(pick(aino)))
        await until(lambda: f"Room {aino.room} is damaged" in caplog.text)
        await racer.send("guess", word="crane")
        assert await status_is(server.url, "/healthz", 200)
        picking.cancel()


async def test_a_setting_without_a_description_is_refused_in_words(package):
    settings = "class Mine(Settings, frozen=True, kw_only=True):\n    cards: int = 3\nclass Pick("
    edit(package / RULES, "class Pick(", f"from playhall.game import Settings\n{settings}")
    edit(package / RULES, "    seats = 8", "    settings: Mine = Mine()\n    seats = 8")
    async with serve() as server:
        refused = await refusal((await server.connect()).create("lucky", "Aino", cards="many"))
    assert refused.message == "The setting cards is not valid: Expected `int`, got `str`."


def test_a_new_game_is_under_150_lines(package):
    files = [path for path in package.rglob("*.*") if "dist-info" not in str(path)]
    assert len(files) == 6
    assert sum(len(path.read_text().splitlines()) for path in files) < 150


@pytest.mark.parametrize(
    ("name", "complaint"),
    [("wordle", "is taken"), ("words", "is taken"), ("7up", "a-z"), ("lucky", "there already")],
)
def test_new_game_refuses_a_bad_name_and_overwrites_nothing(package, capsys, name, complaint):
    edit(package / RULES, "seats = 8", "seats = 7")
    assert main(["new-game", name, str(package)]) == 1
    assert complaint in capsys.readouterr().err
    assert "seats = 7" in (package / RULES).read_text()


async def test_a_board_that_holds_the_games_own_dict_is_still_sent_when_it_changes(package):
    edit(package / RULES, "{p: shown.get(p) for p in self.hands}", "self.picks")
    async with serve() as server:
        aino, _, tv = await party(server, "lucky")
        await aino.send("start")
        card = await pick(aino)
        assert (await tv.expect("board_changed"))["board"]["table"] == {"p1": card}
