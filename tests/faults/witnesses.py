"""A player or spectator who comes back after every kill, and tells its room all that it sees."""

import asyncio
import time
from contextlib import suppress

import orjson
import websockets
from websockets.exceptions import ConnectionClosed, InvalidHandshake

from playhall.client import Client, Refused
from tests.support.follower import Follower

OVERTAKEN = {"stale", "already_tried", "wrong_phase", "not_allowed"}
TRY_LATER = {"unavailable", "rate_limited"}
RETRY_S = 0.05
MOVES = {"guess", "letter", "skip"}
# Nobody answers these, so they are worth no round trip to the reducers.
UNANSWERED = {
    *("turn_started", "attack", "passed", "health", "action_points"),
    *("effect_applied", "effect_expired", "typing", "reaction", "presence", "spectators"),
    "crowd",
}


def lasting_part(state):
    """A state without who is online, and without the times, which an outage moves."""
    passing = ("spectators", "started", "deadline", "ends", "starts", "paused_at")
    players = [player | {"online": None} for player in state["players"]]
    return state | dict.fromkeys(passing) | {"players": players}


async def visit(nodes, dice, errand):
    """Run `errand(client, socket)` on some node, and again until it gives something."""
    while True:
        url = dice.choice(nodes).url.replace("http", "ws", 1) + "ws"
        with suppress(OSError, InvalidHandshake, ConnectionClosed):
            socket = await websockets.connect(url, compression=None, max_size=None, proxy=None)
            client = Client(socket, patience=30)
            try:
                if result := await errand(client, socket):
                    return result
            except Refused as refused:
                if refused.code != "unavailable":
                    raise
            finally:
                await client.close()
        await asyncio.sleep(RETRY_S)


class Witness:
    def __init__(self, room, token):
        self.room, self.token = room, token
        self.follower = None
        self.busy = True
        self._unanswered = None

    async def run(self):
        await visit(self.room.nodes, self.room.dice, self._attend)

    async def _attend(self, client, socket):
        code, self.busy = self.room.code, True
        self._welcome(await (client.resume(code, self.token) if self.token else client.watch(code)))
        prompted = True
        while True:
            if prompted and (command := self._unanswered or self._choose()):
                await self._send(client, socket, command)
                messages = client.drain()
            else:
                self.busy = False
                message = await anext(client, None)
                self.busy = True
                if message is None:
                    return
                messages = [message, *client.drain()]
                prompted = any(each["type"] not in UNANSWERED for each in messages)
            for message in messages:
                self._take(message)

    def _welcome(self, welcome):
        state, tally = welcome["state"], self.room.tally
        if self.follower:
            tally["returns"] += 1
            assert welcome["you"] == self.follower.you
            assert welcome["seq"] >= self.follower.seq, f"{self.room} went back in time"
            if welcome["seq"] == self.follower.seq:
                self.room.compare(self.follower.state, state)
        self.follower = Follower(welcome)
        self._round = state["round"] if state["phase"] == "playing" else None
        self._heard_at = time.monotonic()
        if "replay" in (state["result"] or ()):  # A pupil is not told it.
            self.room.note_replay(state["round"], state["result"]["replay"])

    def _take(self, message):
        """This reads no state, because each reading is a round trip to the reducers."""
        self.follower.take(message)
        if message["type"] == "round_started":
            self._round = message["round"]
        self.room.note(message, self._round, self.follower.you)
        if message["type"] == "round_ended":
            if "replay" in message:
                self.room.note_replay(self._round, message["replay"])
            self._round = None
        if "seq" in message:
            self.room.silence = max(self.room.silence, time.monotonic() - self._heard_at)
            self._heard_at = time.monotonic()

    def _choose(self):
        if self.room.dice.random() < 0.02:
            return {"type": "react", "emoji": "👏"}
        return self.token and self.room.command_for(self.follower.you, self.follower.state)

    async def _send(self, client, socket, command):
        """As a page does it: a guess is typed first, and a move with no answer is sent again."""
        for length, _ in enumerate(command.get("word", ""), 1):
            await socket.send(orjson.dumps({"type": "typing", "length": length}), text=True)
        self._unanswered = command if command["type"] in MOVES else None
        try:
            reply = await client.send(command["type"], **command)
        except Refused as refused:
            if refused.code in TRY_LATER:
                await asyncio.sleep(RETRY_S)
                return
            for message in client.drain():
                self._take(message)
            if refused.code not in OVERTAKEN:
                raise
        else:
            self.room.acknowledge(client.you, command, reply)
        self._unanswered = None
