import pytest
import pytest_asyncio

from tests.browser.hall import guess, has_guessed, sees
from tests.support.processes import ServerProcess

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest_asyncio.fixture(loop_scope="session")
async def server(tmp_path):
    async with ServerProcess("--store", tmp_path / "rooms.sqlite3") as process:
        yield process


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
