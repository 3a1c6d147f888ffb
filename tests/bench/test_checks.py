"""The load's checks can fail: here its clients mishear a server that does nothing wrong."""

import pytest

from bench.fault import Fault
from bench.load.client import Message
from bench.load.dialects import Playhall
from bench.load.traffic import Traffic
from bench.load.visitors import Visitors
from bench.plan import Plan
from bench.servers.contenders import PLAYHALL_IN_MEMORY
from bench.servers.rig import Rig
from bench.words import misses

SEATED, MOVES = 8, 4


@pytest.fixture
async def play(tmp_path):
    async def play(mishear):
        class Unreliable(Playhall):
            def take(self, message):
                for heard in mishear(self.welcome.you, message) if playing else [message]:
                    super().take(heard)

        playing = False
        visitors = Visitors(Unreliable, server.port, misses())
        traffic = Traffic(visitors)
        try:
            await traffic.open(rooms=1)
            playing, visitors.patience = True, 0.3
            await traffic.offer(rate=100, seconds=MOVES / 100)
        finally:
            visitors.close()

    with Rig(Plan(folder=tmp_path, seconds=0)) as rig:
        server = await rig.serve(PLAYHALL_IN_MEMORY)
        yield play


def losing(player, lost):
    return lambda you, message: [] if you == player and lost(message) else [message]


async def test_an_event_lost_among_others_is_noticed(play):
    with pytest.raises(Fault, match="event 12 came after event 10"):
        await play(losing("p8", lambda message: message.seq == SEATED + 3))


async def test_a_lost_last_event_is_noticed(play):
    with pytest.raises(Fault, match="for a race's events"):
        await play(losing("p8", lambda message: message.seq == SEATED + 1 + MOVES))


async def test_a_lost_reply_is_noticed(play):
    with pytest.raises(Fault, match="events and replies"):
        await play(losing("p2", lambda message: message.type == "ok"))


async def test_an_event_that_comes_twice_is_noticed(play):
    with pytest.raises(Fault, match="event 10 came after event 10"):
        await play(lambda you, message: [message, message])


async def test_a_word_shown_to_a_rival_is_noticed(play):
    def leaking(you, message):
        message.word = "CRANE"
        return [message]

    with pytest.raises(Fault, match="author alone"):
        await play(leaking)


async def test_a_refused_move_is_noticed(play):
    refusal = Message("error", code="not_a_word")
    with pytest.raises(Fault, match="refused as not_a_word"):
        await play(lambda you, message: [refusal if message.type == "ok" else message])
