"""Players and spectators who remember all that they were shown, and hold the server to it."""

import asyncio
import time
from collections import Counter
from contextlib import suppress
from string import ascii_uppercase

from websockets.exceptions import InvalidHandshake

from playhall.client import Refused, connect
from tests.support.follower import Follower
from tests.support.http import get

WORDS = [letter * 5 for letter in ascii_uppercase]
SETTINGS = {
    # Classic rules allow a repeated guess, so only the server's care keeps one from counting twice.
    "wordle": {"rules": "classic", "words": WORDS, "seconds": 3600},
    "hangman": {},
    "dudes": {"pace": 15},
}
PLAYERS = 3
EXPECTED_REFUSALS = {"stale", "already_tried", "wrong_phase", "not_allowed", "unavailable"}


class AuditedRoom:
    """One room, and all that any of its viewers saw."""

    def __init__(self, game, nodes, dice):
        self.game, self.nodes, self.dice = game, nodes, dice
        self.witnesses = []
        self.events = {}
        """The round and the fullest form of each event, by `seq`."""
        self.replays = {}
        self.acknowledged = []
        self.fresh = self.returns = self.silence = 0
        self.last_round = False

    async def create(self):
        for number in range(PLAYERS):
            async with connect(self.dice.choice(self.nodes).url) as client:
                if number == 0:
                    self.code = (await client.create(self.game, "A", **SETTINGS[self.game]))["room"]
                else:
                    await client.join(self.code, "B")
                self.witnesses.append(Witness(self, client.token))
        self.witnesses.append(Witness(self, None))

    def note(self, event, round_number):
        _, earlier = self.events.get(event["seq"], (None, {}))
        assert all(earlier[name] == event[name] for name in earlier.keys() & event.keys())
        self.fresh += not earlier
        self.events[event["seq"]] = (round_number, earlier | event)

    def is_done(self):
        followers = [witness.follower for witness in self.witnesses]
        if any(witness.busy for witness in self.witnesses):
            return False
        return len({f.seq for f in followers}) == 1 and followers[0].state["phase"] == "finished"

    async def audit(self):
        """Each round's stored replay must hold all that was seen, in order, and each move once."""
        state = self.witnesses[0].follower.state
        assert sorted(self.replays) == list(range(1, state["round"] + 1))
        points, stored = Counter(), {}
        for number, name in self.replays.items():
            events = (await get(self.nodes[0].url, f"/api/replays/{name}")).json()["events"]
            stored[number] = [_timeless(event) for event in events]
            points.update(events[-1]["points"])
            moves = [(e["player"], e.get("word"), e.get("letter")) for e in events if _is_move(e)]
            assert len(set(moves)) == len(moves)
        assert all(player["score"] == points[player["id"]] for player in state["players"])
        unread = {number: iter(events) for number, events in stored.items()}
        for _, (number, event) in sorted(self.events.items()):
            if event["type"] != "host_changed":
                seen = _timeless(event).items()
                assert any(seen <= kept.items() for kept in unread[number]), f"{event} was lost"
        for number, move in self.acknowledged:
            assert any(move.items() <= kept.items() for kept in stored[number]), f"{move} was lost"
        if self.game == "wordle":
            answers = [stored[number][-1]["answer"] for number in sorted(stored)]
            assert answers == (WORDS * len(answers))[: len(answers)]


def _timeless(event):
    return {name: value for name, value in event.items() if name not in ("seq", "at")}


def _is_move(event):
    return event["type"] in ("guessed", "revealed", "missed")


def _stored_part(state):
    passing = ("spectators", "started", "deadline", "players")
    players = [player | {"online": None} for player in state["players"]]
    return {name: value for name, value in state.items() if name not in passing}, players


class Witness:
    def __init__(self, room, token):
        self.room, self.token = room, token
        self.follower = None
        self.busy = True
        self._unanswered = None

    async def run(self):
        while True:
            with suppress(OSError, InvalidHandshake):
                async with connect(self.room.dice.choice(self.room.nodes).url) as client:
                    await self._attend(client)
            await asyncio.sleep(0.05)

    async def _attend(self, client):
        room, self.busy = self.room, True
        try:
            entering = (
                client.resume(room.code, self.token) if self.token else client.watch(room.code)
            )
            self._welcome(await entering)
        except Refused as refused:
            if refused.code == "unavailable":
                return
            raise
        heard_at = time.monotonic()
        while True:
            self.busy = True
            if self.token and (command := self._unanswered or self._next_command()):
                await self._send(client, *command)
                messages = client.drain()
            else:
                self.busy = False
                if (message := await anext(client, None)) is None:
                    return
                messages = [message, *client.drain()]
            for message in messages:
                self._take(message)
                if "seq" in message:
                    room.silence = max(room.silence, time.monotonic() - heard_at)
                    heard_at = time.monotonic()

    def _welcome(self, welcome):
        self.room.returns += self.follower is not None
        if self.follower:
            assert (welcome["you"], welcome["seq"]) >= (self.follower.you, self.follower.seq)
            if welcome["seq"] == self.follower.seq:
                assert _stored_part(welcome["state"]) == _stored_part(self.follower.state)
        self.follower = Follower(welcome)
        state = welcome["state"]
        self._round, self._playing = state["round"], state["phase"] == "playing"
        if state["result"]:
            self._note_replay(state["result"]["replay"])

    def _take(self, message):
        """This reads no state, because each reading is a round trip to the reducers."""
        self.follower.take(message)
        if message["type"] == "round_started":
            self._round, self._playing = message["round"], True
        elif message["type"] == "round_ended":
            self._playing = False
            self._note_replay(message["replay"])
        if "seq" in message:
            self.room.note(message, self._round)

    def _note_replay(self, name):
        assert self.room.replays.setdefault(self._round, name) == name

    def _next_command(self):
        if self._playing and self.room.game == "dudes":
            return None
        state, me, dice = self.follower.state, self.follower.you, self.room.dice
        board, number = state["board"], state["round"]
        if state["phase"] != "playing":
            return ("start", {}) if state["host"] == me and not self.room.last_round else None
        if state["game"] == "hangman":
            tried = {move["letter"] for move in board["moves"]}
            letter = dice.choice([letter for letter in ascii_uppercase if letter not in tried])
            return "letter", {"letter": letter, "round": number}
        if state["game"] == "wordle" and me not in board["solved"] and len(board["rows"][me]) < 6:
            tried = [row["word"] for row in board["rows"][me]]
            word = dice.choice([word for word in WORDS if word not in tried])
            return "guess", {"word": word, "round": number, "row": len(tried)}
        return None

    async def _send(self, client, kind, fields):
        """A move that gets no answer is sent again, as a browser would."""
        self._unanswered = (kind, fields) if "round" in fields else None
        try:
            await client.send(kind, **fields)
        except Refused as refused:
            if refused.code not in EXPECTED_REFUSALS:
                raise
            if refused.code == "unavailable":
                await asyncio.sleep(0.05)
                return
        else:
            if move := {name: value for name, value in fields.items() if name != "round"}:
                self.room.acknowledged.append((fields["round"], move | {"player": client.you}))
        self._unanswered = None
