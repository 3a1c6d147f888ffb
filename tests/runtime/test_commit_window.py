import asyncio

from playhall.runtime import committer
from playhall.runtime.committer import window_after
from tests.support.nodes import node, party


def test_a_commit_that_stored_nothing_holds_nothing_up():
    assert window_after(0) == 0


def test_the_window_grows_with_the_load_up_to_a_limit():
    assert window_after(1) < 0.006 < window_after(10) < window_after(100) == window_after(10_000)
    assert window_after(10_000) <= 0.025


async def test_a_full_batch_does_not_wait_for_the_window_to_end(monkeypatch):
    async with node() as server:
        hosts = [(await party(server, "wordle"))[0] for _ in range(3)]
        monkeypatch.setattr(committer, "FULL_BATCH", len(hosts))
        monkeypatch.setattr(committer, "window_after", lambda entries: 3600)
        await hosts[0].send("chat", text="This commit begins an endless window")
        replies = await asyncio.gather(*(host.send("chat", text="Hi") for host in hosts))
        assert [reply["type"] for reply in replies] == ["ok"] * len(hosts)
