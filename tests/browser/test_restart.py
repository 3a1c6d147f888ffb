import asyncio

import pytest
import pytest_asyncio
from playwright.async_api import expect

from playhall.cli import main
from tests.browser.hall import button, guess, has_guessed, key, press, room_of, row, sees
from tests.support.processes import ServerProcess

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest_asyncio.fixture(loop_scope="session")
async def server(tmp_path):
    async with ServerProcess(
        "--store", tmp_path / "rooms.sqlite3", "--admin-token", "t0ken-of-ours"
    ) as process:
        yield process


async def playhall(*arguments):
    assert await asyncio.to_thread(main, list(map(str, arguments))) == 0


async def test_an_open_page_plays_on_after_the_server_is_killed(hall):
    page = await hall.solo()
    await guess(page, "aaaaaaa")
    await has_guessed(page, "aaaaaaa")
    await hall.server.kill()
    await sees(page, "Reconnecting…")
    await guess(page, "account")
    await hall.server.start()
    await has_guessed(page, "aaaaaaa", "account")
    await sees(page, "Congratulations, you won!")


async def test_an_open_page_plays_on_from_an_earlier_row_after_a_restore(hall, tmp_path):
    files = tmp_path / "backup", "--store", tmp_path / "rooms.sqlite3"
    page = await hall.solo()
    await guess(page, "aaaaaaa")
    await has_guessed(page, "aaaaaaa")
    await playhall("backup", *files)
    await guess(page, "bbbbbbb")
    await has_guessed(page, "aaaaaaa", "bbbbbbb")
    await hall.server.kill()
    await playhall("restore", *files)
    await hall.server.start()
    await expect(row(page, 1)).to_have_text("")
    await guess(page, "account")
    await has_guessed(page, "aaaaaaa", "account")


async def test_those_in_a_room_are_told_that_it_was_closed(hall):
    page = await hall.host("Wordle")
    token = "--admin-token", "t0ken-of-ours"
    await playhall("admin", "--url", hall.server.url, *token, "close", room_of(page))
    await sees(page, "This room has been closed.")


async def test_a_paused_vote_goes_on_after_the_server_is_killed(hall):
    teacher = await hall.room("hangman", "Teacher", words=["shake"], vote=True, lesson=True)
    await teacher.send("sit_out")
    projector = await hall.open(f"?room={teacher.room}#seat={teacher.token}")
    aino, bo = [await hall.join(teacher.room, name) for name in ("Aino", "Bo")]
    await press(projector, "Start")
    await key(aino, "S").click()
    await sees(projector, "1 of 2 voted")
    await press(projector, "Pause")
    await expect(button(projector, "Resume")).to_be_visible()
    await hall.server.kill()
    await sees(bo, "Reconnecting…")
    await hall.server.start()
    for page in (projector, aino, bo):
        await expect(page.get_by_text("Reconnecting…")).to_have_count(0)
    await sees(aino, "Your vote: S")
    await press(projector, "Resume")
    await key(bo, "S").click()
    await expect(projector.locator(".votes li")).to_have_text(["S2"])
