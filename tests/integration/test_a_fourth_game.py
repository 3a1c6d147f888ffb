"""All that the server needs of a new game, and all that it keeps a new game from breaking."""

import asyncio
from dataclasses import dataclass

import pytest

from playhall.game import Event, Move, Refusal
from playhall.games.registry import GAMES
from playhall.testing import serve
from tests.integration.highest import NOT_IN_HAND, Dealt, Drawn, Highest
from tests.support.http import get, status_is
from tests.support.nodes import party, race
from tests.support.waiting import refusal, until


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setattr("playhall.server.GAMES", (*GAMES, Highest))


async def dealt(server):
    """Two players and a spectator in a round, with the hand that each was shown."""
    clients = await party(server, "highest")
    await clients[0].send("start")
    return clients, [(await each.expect("round_started"))["board"]["hand"] for each in clients]


async def test_a_round_starts_with_each_viewers_own_board(hall):
    clients, hands = await dealt(hall)
    assert [len(hand) for hand in hands] == [3, 3, 0]
    assert not set(hands[0]) & set(hands[1])
    assert hands == [(await each.sync())["state"]["board"]["hand"] for each in clients]


async def test_a_replay_keeps_each_players_secrets_apart(hall):
    (aino, bo, tv), (first, second, _) = await dealt(hall)
    await aino.send("guess", card=first[0])
    drawn = [(await each.expect("drawn")).get("card") for each in (aino, bo, tv)]
    await bo.send("guess", card=drawn[1])
    ended = await tv.expect("round_ended", winners=["p2"])
    replay = await get(hall.url, f"/api/replays/{ended['replay']}")
    started, played, drew, *_ = replay.json()["events"]
    assert (started["board"]["hand"], drawn[2], "card" in drew) == ([], None, False)
    assert [started["private"][p]["board"]["hand"] for p in ("p1", "p2")] == [first, second]
    assert drew["private"] == {"p1": {"card": drawn[0]}, "p2": {"card": drawn[1]}}
    assert (played["player"], played["card"]) == ("p1", first[0])


async def test_two_games_read_the_same_move_each_in_its_own_way(hall):
    (aino, bo, _), _ = await dealt(hall)
    racer, rival, _ = await race(hall)
    assert "valid card" in (await refusal(bo.send("guess", word="crane"))).message
    assert "valid word" in (await refusal(rival.send("guess", card=1))).message
    assert "not a move" in (await refusal(aino.send("give_up"))).message
    await racer.send("guess", word="crane")


async def test_a_question_is_answered_to_whoever_asks_and_changes_nothing(hall):
    clients, hands = await dealt(hall)
    before = (await clients[0].sync())["seq"]
    assert [(await each.send("count"))["total"] for each in clients] == list(map(sum, hands))
    assert (await refusal(clients[0].send("count", round=7))).code == "stale"
    assert (await clients[0].sync())["seq"] == before


async def test_a_room_plays_on_while_a_long_question_is_worked_out(hall):
    (aino, bo, tv), (first, second, _) = await dealt(hall)
    endless = asyncio.create_task(tv.send("count", slices=10**12))
    await aino.send("guess", card=first[0])
    assert (await bo.send("count"))["total"] > sum(second)
    await bo.send("guess", card=second[0])
    await aino.expect("round_ended")
    assert (await refusal(aino.send("count"))).code == "wrong_phase"
    assert endless.cancel()


async def test_a_games_own_error_code_reaches_a_player_on_any_node(hall):
    (*players, _), _ = await dealt(hall)
    for player in players:
        refused = await refusal(player.send("guess", card=0))
        assert (refused.code, refused.details) == ("not_in_hand", {"card": 0})


async def test_a_journal_that_two_games_wrote_with_the_same_tags_is_restored(tmp_path):
    async with serve(store=tmp_path / "hall") as server:
        aino, bo, _ = await race(server)
        for player in (aino, bo):
            await player.send("guess", word="crane")
        await aino.send("configure", game="highest")
        await aino.send("start")
        hand = (await aino.sync())["state"]["board"]["hand"]
        await aino.send("guess", card=hand[0])
        before = (await bo.sync())["state"]["board"]
    async with serve(store=tmp_path / "hall") as server:
        again = await server.connect()
        assert (await again.resume(bo.room, bo.token))["state"]["board"] == before
        await again.send("guess", card=max(before["hand"]))
        await again.expect("round_ended", winners=["p2"])


@pytest.mark.parametrize(
    ("base", "kinds", "tag"),
    [
        (Move, "moves", "join"),
        (Move, "moves", "enter"),
        (Move, "moves", "guess"),
        (Event, "facts", "chat"),
        (Event, "facts", "presence"),
        (Event, "facts", "poll"),
    ],
)
async def test_a_tag_that_is_taken_is_refused_at_start(monkeypatch, base, kinds, tag):
    class Clash(base, frozen=True, tag=tag):
        pass

    monkeypatch.setattr(Highest, kinds, (*getattr(Highest, kinds), Clash))
    with pytest.raises(ValueError, match=f"Highest.{kinds} has the tag {tag}"):
        async with serve():
            pass


@dataclass
class Deck:
    top: str = "SECRET"


def refuse(*arguments):
    raise Refusal(NOT_IN_HAND, "No.", card=Dealt({"SECRET": []}))


SLIPS = {
    "a struct": (Drawn, "public", lambda event: {"type": "drawn", "all": Dealt({"SECRET": []})}),
    "a dataclass": (Drawn, "private", lambda event: {"p2": {"deck": Deck()}}),
    "a number as a key": (Drawn, "public", lambda event: {"type": "drawn", 1: 2}),
    "a struct in an error": (Highest, "play", refuse),
}


async def refusal_of_a_damaged_room(sending, caplog):
    """A node that is not the owner would wait nine seconds more for the room to come back."""
    refused = asyncio.create_task(refusal(sending))
    await until(lambda: "is damaged" in caplog.text)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("playhall.cluster.proxy.PATIENCE_MS", 500)
        return await refused


@pytest.mark.parametrize("slip", SLIPS.values(), ids=SLIPS)
async def test_what_cannot_be_sent_stops_its_own_room_alone(hall, monkeypatch, caplog, slip):
    (aino, bo, tv), (_, hand, _) = await dealt(hall)
    racer, *_ = await race(hall)
    monkeypatch.setattr(*slip)
    sending = asyncio.create_task(bo.send("guess", card=hand[0]))
    await racer.send("guess", word="slate")
    refused = await refusal_of_a_damaged_room(sending, caplog)
    assert refused.code == "unavailable"
    await racer.send("guess", word="crane")
    assert all([await status_is(hall.url, "/healthz", 200) for _ in "ab"])
    assert "SECRET" not in str([each.drain() for each in (aino, bo, tv)])
    assert f"Room {aino.room} is damaged" in caplog.text
    assert "until the store works" not in caplog.text


async def test_a_struct_in_a_state_reaches_nobody(hall, monkeypatch, caplog):
    (_, bo, _), _ = await dealt(hall)
    monkeypatch.setattr(Highest, "board", lambda game, viewer: {"all": Dealt(game.hands)})
    assert (await refusal_of_a_damaged_room(bo.sync(), caplog)).code == "unavailable"
