"""The random evenings compare the browser's reducers with the server. This adds to them."""

import shutil
from contextlib import closing

import pytest

from playhall.testing import serve
from tests.room.evening import play
from tests.support import follower
from tests.support.waiting import until


@pytest.mark.parametrize(
    ("game", "file", "right", "wrong"),
    [
        (
            "wordle",
            "games/wordle/reducer.js",
            "board.solved.push(player)",
            "board.gave_up.push(player)",
        ),
        ("hangman", "games/hangman/reducer.js", "board.tries = tries;", ""),
        ("dudes", "games/dudes/reducer.js", "STORY_KEPT = 24", "STORY_KEPT = 23"),
        ("dudes", "room/reducer.js", "    result: null,\n    players,", "    result: null,"),
    ],
    ids=["a solver", "a miss", "the length of the story", "a Dude after a switch of game"],
)
def test_a_broken_reducer_is_noticed(tmp_path, monkeypatch, game, file, right, wrong):
    client = shutil.copytree(follower.CLIENT, tmp_path / "client")
    (tmp_path / "package.json").write_text('{"type": "module"}')
    source = (client / file).read_text(encoding="utf-8")
    assert right in source
    (client / file).write_text(source.replace(right, wrong), encoding="utf-8")

    with closing(follower.Reducers(client)) as broken:
        monkeypatch.setattr(follower, "shipped_reducers", lambda: broken)
        with pytest.raises(AssertionError, match="differs from the server"):
            [play(game, seed, 90) for seed in range(40)]


async def test_the_news_that_no_evening_has_adds_up_to_the_state(redis):
    async with serve(store=redis.url) as other:
        tv = await other.connect()
        async with serve(store=redis.url) as owner:
            aino = await owner.connect()
            await aino.create("wordle", "Aino", countdown=0, seconds=600)
            await aino.send("start")
            page = follower.Follower(await tv.watch(aino.room))
            deadline = page.state["deadline"]
            await (await other.connect()).watch(aino.room)

        async def agrees_after_the_handover():
            state = (await tv.sync())["state"]
            for message in tv.drain():
                page.take(message)
            return state["deadline"] > deadline and state["spectators"] == 2 and state == page.state

        await until(agrees_after_the_handover)
