import asyncio
import json
import socket

import pytest

from playhall.cli import main
from playhall.testing import serve
from tests.support.http import get
from tests.support.nodes import race, rows_of
from tests.support.processes import ServerProcess, free_port
from tests.support.redis import RedisProcess


@pytest.fixture
def mistake(capsys, monkeypatch):
    """Runs the command, which must fail with one line, and gives that line."""
    monkeypatch.setattr("logging.basicConfig", lambda **options: None)

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as exit_:
            status = exit_.code
        out, line = capsys.readouterr()
        assert (status > 0, out, line.count("\n")) == (True, "", 1)
        return line

    return run


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("", "COMMAND"),
        ("dance", "dance"),
        ("serve --colour", "--colour"),
        ("serve --port 99999", "--port"),
        ("serve --max-rate -1", "--max-rate"),
        ("serve --keep-days nan", "--keep-days"),
        ("serve --trusted-proxy everyone", "--trusted-proxy"),
        ("serve --allow-origin example.org", "--allow-origin"),
        ("serve --port 0 --words missing.txt", "missing.txt"),
        ("words missing.txt", "missing.txt"),
        ("duel fighter plumber", "plumber"),
        ("copy missing.sqlite3 redis://127.0.0.1", "missing.sqlite3"),
    ],
)
def test_a_mistake_gets_one_line_that_names_it(mistake, arguments, named):
    assert named in mistake(*arguments.split())


def test_a_bad_variable_is_named(mistake, monkeypatch):
    monkeypatch.setenv("PLAYHALL_LAN", "maybe")
    assert "PLAYHALL_LAN" in mistake("serve")


def test_a_busy_port_is_named(mistake):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in mistake("serve", "--port", port)


async def refused_start(store):
    server = ServerProcess("--store", store)
    with pytest.raises(AssertionError):
        await server.__aenter__()
    assert await server.process.wait() == 1
    (line,) = server.log().splitlines()
    await server.__aexit__()
    return line


async def test_a_store_in_use_is_named(tmp_path):
    async with serve(store=tmp_path / "hall"):
        assert "in use" in await refused_start(tmp_path / "hall")


async def test_a_wrong_redis_address_or_password_gets_one_line_without_the_password(tmp_path):
    async with RedisProcess(tmp_path, password="right") as redis:
        for url, named in [
            (f"redis://:hunter2@127.0.0.1:{redis.port}", "password"),
            (f"redis://:hunter2@127.0.0.1:{free_port()}", "127.0.0.1"),
            (f"redis://:hunter2/x@127.0.0.1:{redis.port}", "percent-encoded"),
            (f"mysql://:hunter2@127.0.0.1:{redis.port}", "redis://"),
        ]:
            line = await refused_start(url)
            assert named in line
            assert "hunter2" not in line
        async with serve(store=redis.url) as server:
            assert (await get(server.url, "/healthz")).status == 200


async def test_variables_stand_in_for_flags_and_the_store_needs_no_set_up(tmp_path):
    (tmp_path / "mine.txt").write_text("sauna\n")
    home = {"HOME": str(tmp_path), "XDG_DATA_HOME": ""}
    async with ServerProcess(env={"PLAYHALL_WORDS": str(tmp_path / "mine.txt"), **home}) as server:
        aino, _ = await race(server, players=1, words=None)
        await aino.send("guess", word="sauna")
        assert (await aino.expect("round_ended"))["winners"] == [aino.you]
    assert list(tmp_path.rglob("playhall/hall.sqlite3"))


def test_words_prints_what_was_read_and_says_what_was_not(tmp_path, capsys):
    (tmp_path / "mine.txt").write_bytes(b"j\xe4\xe4tis\r\nr2d2\r\nsauna")
    assert main(["words", str(tmp_path / "mine.txt")]) == 0
    out, remarks = capsys.readouterr()
    assert (out, "r2d2" in remarks) == ("JÄÄTIS\nSAUNA\n", True)


@pytest.mark.parametrize(
    ("language", "shown"), [("en", "SŒUR KITAP"), ("fr", "SOEUR KITAP"), ("tr", "SŒUR KİTAP")]
)
def test_words_reads_by_a_named_languages_letters(tmp_path, capsys, language, shown):
    (tmp_path / "mine.txt").write_text("sœur\nkitap", encoding="utf-8")
    assert main(["words", str(tmp_path / "mine.txt"), "--language", language]) == 0
    assert capsys.readouterr().out.split() == shown.split()


def test_duel_gives_win_rates(capsys):
    assert main(["duel", "fighter", "wizard", "--runs", "10", "--json"]) == 0
    assert json.loads(capsys.readouterr().out).keys() == {"runs", "wins", "draws", "mean_turns"}


async def test_a_sqlite_hall_is_copied_into_redis(tmp_path, redis, capsys):
    file = tmp_path / "hall.sqlite3"
    async with serve(store=file) as server:
        aino, _ = await race(server, players=1)
        await aino.send("guess", word="crane")
        replay = (await aino.expect("round_ended"))["replay"]
        await aino.send("start")
        await aino.send("guess", word="crane")
    for said in ("Rooms copied: 1.", "already had"):
        assert await asyncio.to_thread(main, ["copy", str(file), redis.url]) == 0
        assert said in capsys.readouterr().out
    async with serve(store=redis.url) as server:
        again = await server.connect()
        await again.resume(aino.room, aino.token)
        await again.send("guess", word="slate")
        assert [row["word"] for row in (await rows_of(again))[aino.you]] == ["CRANE", "SLATE"]
        assert (await get(server.url, f"/api/replays/{replay}")).status == 200
