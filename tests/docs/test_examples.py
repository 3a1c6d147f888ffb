"""The manual's Python, pasted into an empty project and run as the page says."""

import asyncio
import re
import subprocess
import sys
from contextlib import asynccontextmanager, suppress
from functools import partial

import pytest

from playhall.client import connect
from playhall.testing import serve
from tests.docs.pages import blocks, text
from tests.support.packages import new_game, tutorial
from tests.support.processes import ServerProcess
from tests.support.waiting import until

NAMES = re.findall(r"Save\s+(?:it|this)\s+as\s+`(\w+\.py)`", text("python.md"))
EXAMPLES = dict(zip(NAMES, blocks("python.md", "python"), strict=True))
# The second block of this page continues the first.
EXAMPLES["troll.py"] = "\n\n".join(blocks("dudes.md", "python"))
(EXAMPLES["dice.py"],) = blocks("games.md", "python")

CHECKS_FOR_NONE = """
from playhall.client import Client

def describe(client: Client) -> str:
    if client.room is None or client.you is None or client.token is None:
        return "no seat"
    return client.room.lower()

def misuse(client: Client) -> int:
    return client.room  # type: ignore[return-value]
"""


def paste(name, folder):
    (folder / name).write_text(EXAMPLES[name], encoding="utf-8")


def run(folder, *module):
    done = subprocess.run(
        [sys.executable, "-m", *module], cwd=folder, capture_output=True, text=True, timeout=110
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@asynccontextmanager
async def running(name, folder, *arguments):
    paste(name, folder)
    process = await asyncio.create_subprocess_exec(
        sys.executable, name, *arguments, cwd=folder, stdout=subprocess.PIPE
    )
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


@pytest.fixture(scope="module")
def mypy(tmp_path_factory):
    """The runs share a cache, since reading the libraries is most of their work."""
    return "mypy", "--strict", "--cache-dir", tmp_path_factory.mktemp("mypy")


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_passes_strict_mypy(name, mypy, tmp_path):
    paste(name, tmp_path)
    run(tmp_path, *mypy, name)


def test_a_typed_program_may_still_test_for_none(mypy, tmp_path):
    (tmp_path / "careful.py").write_text(CHECKS_FOR_NONE)
    run(tmp_path, *mypy, "--warn-unreachable", "careful.py")


def test_the_example_test_passes_with_no_configuration(tmp_path):
    paste("test_race.py", tmp_path)
    assert "1 passed" in run(tmp_path, "pytest")


async def test_the_bot_plays_a_round(tmp_path):
    async with serve() as server:
        host = await server.connect()
        await host.create("hangman", "Aino", words=["oaten"])
        async with running("bot.py", tmp_path, server.url, host.room) as bot:
            await host.expect("player_joined")
            await host.send("start")
            assert "p2" in (await host.expect("round_ended"))["winners"]
            assert (await bot.stdout.read()).strip() == b"The word was OATEN"
            assert await bot.wait() == 0


async def test_the_reconnecting_bot_finishes_a_round_after_a_crash(tmp_path):
    async with (
        ServerProcess("--store", tmp_path / "hall.sqlite3") as server,
        connect(server.url, reconnect=True) as host,
    ):

        async def moves():
            board = (await host.sync())["state"]["board"]
            return [(move["player"], move["letter"]) for move in board["moves"]]

        await host.create("hangman", "Aino", words=["tone"], turns=True)
        async with running("steady_bot.py", tmp_path, server.url, host.room):
            await host.expect("player_joined")
            await host.send("start")
            await host.send("letter", letter="n")
            await host.expect("revealed", letter="E")
            await server.kill()
            await server.start()
            await host.expect("welcome")

            async def both_are_back():
                return all(each["online"] for each in (await host.sync())["state"]["players"])

            await until(both_are_back)
            await host.send("letter", letter="o")
            await host.expect("round_ended")
            assert await moves() == [("p1", "N"), ("p2", "E"), ("p1", "O"), ("p2", "T")]


@pytest.mark.parametrize("make", [tutorial, partial(new_game, "twenty")], ids=["tutorial", "new"])
def test_a_game_of_ones_own_passes_its_test_and_strict_mypy(make, mypy, tmp_path):
    assert "passed" in run(make(tmp_path), "pytest")
    run(tmp_path, *mypy, "test_twenty.py")
