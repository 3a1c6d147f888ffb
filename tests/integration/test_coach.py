from ipaddress import ip_network

import pytest

from playhall.client import Refused
from playhall.testing import serve
from tests.support.http import get
from tests.support.nodes import node


async def raced(hall):
    """Ann has solved, and Bob has made one guess."""
    ann, bob = await hall.connect(), await hall.connect()
    await ann.create("wordle", "Ann", words=["shake"], countdown=0)
    await bob.join(ann.room, "Bob")
    await ann.send("start")
    for client, word in (ann, "crane"), (bob, "slate"), (ann, "shake"):
        await client.send("guess", word=word)
    return ann, bob


async def replay_of(host):
    await host.send("end_round")
    return f"/api/replays/{(await host.expect('round_ended'))['replay']}"


async def test_a_room_and_its_replay_give_the_same_analysis(hall):
    ann, bob = await raced(hall)
    with pytest.raises(Refused, match="finished"):
        await bob.send("analyse")
    early = await ann.send("analyse")
    assert [step["word"] for step in early["analysis"]] == ["CRANE", "SHAKE"]
    replay = await replay_of(ann)
    watcher = await hall.connect()
    await watcher.watch(ann.room)
    for reply, player in (early, "p1"), (await watcher.send("analyse", player="p2"), "p2"):
        answer = await get(hall.url, f"{replay}/analyse?player={player}")
        assert answer.json() | {"type": "ok", "id": reply["id"]} == reply


async def test_a_wrong_question_about_a_replay_is_refused_with_its_reason():
    async with serve() as server:
        ann, _ = await raced(server)
        replay = await replay_of(ann)
        await ann.send("configure", game="hangman")
        await ann.send("start")
        hangman = await replay_of(ann)
        for path, status, code in [
            (f"{replay}/analyse", 400, "bad_message"),
            (f"{replay}/analyse?player=p9", 403, "not_allowed"),
            (f"{replay}/analyse?player=%ff&round=x", 400, "bad_message"),
            (f"{replay}/guess?word=crane", 400, "bad_message"),
            (f"{hangman}/analyse?player=p1", 400, "bad_message"),
            (f"/api/replays/{'0' * 32}/analyse?player=p1", 404, "no_such_replay"),
        ]:
            answer = await get(server.url, path)
            assert (answer.status, answer.json()["code"]) == (status, code), path
        absent = await get(server.url, f"{replay}/analyse?player=p9")
        assert absent.json()["details"] == {"reason": "absent"}


async def test_questions_about_replays_are_limited_for_each_client_behind_a_proxy():
    async with node(proxies=[ip_network("127.0.0.0/8")], per_address=3) as server:
        ann, _ = await raced(server)
        path = f"{await replay_of(ann)}/analyse?player=p1"
        clients = ["192.0.2.1"] * 4 + ["192.0.2.2"]
        answers = [await get(server.url, path, f"X-Forwarded-For: {ip}") for ip in clients]
        assert [answer.status for answer in answers] == [200, 200, 200, 429, 200]
