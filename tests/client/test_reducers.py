"""The random evenings hold the browser's reducers to the server. These show that they can fail."""

import shutil
from contextlib import closing

import pytest

from tests.rooms.evening import play
from tests.support import follower


@pytest.mark.parametrize(
    ("game", "file", "right", "wrong"),
    [
        ("wordle", "wordle/reducer.js", "board.solved.push(player)", "board.gave_up.push(player)"),
        ("hangman", "hangman/reducer.js", "board.tries = tries;", ""),
        ("dudes", "dudes/reducer.js", "LOG_KEPT = 12", "LOG_KEPT = 13"),
        ("dudes", "room/reducer.js", "result: null, players }", "result: null }"),
    ],
    ids=["a solver", "a miss", "the length of the log", "a Dude after a switch of game"],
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
            [play(game, seed, 90) for seed in range(12)]
