"""All that a room's viewers were shown and told, and the check that the server still has it."""

import asyncio
from collections import Counter, namedtuple

from playhall.client import connect
from tests.faults.witnesses import Witness, lasting_part, visit
from tests.support.http import get
from tests.support.waiting import until

NOT_REPLAYED = {"host_changed", "pause_changed"}

Shown = namedtuple("Shown", ["token", "seq", "state"])


class Series:
    """Rooms of one kind, one at a time. Only a club ends by itself, and then another is founded."""

    def __init__(self, kind, nodes, dice):
        self.kind, self.nodes, self.dice = kind, nodes, dice
        self.rooms = []
        self.tally = Counter()
        """The figures of the report, and each type of message."""
        self.closing = self.ended = False

    async def play(self):
        """Play until `closing` is set and the last room has come to rest."""
        while self.goes_on():
            self.tally["rooms"] += 1
            self.rooms.append(self.kind(self))
            await self.rooms[-1].play()
        self.ended = True

    def goes_on(self):
        return not self.closing or bool(self.unseen())

    def unseen(self):
        return [message for message in self.kind.expected if not self.tally[message]]


class AuditedRoom:
    """A subclass in rooms.py says how the room is set up and played, and what else must hold."""

    game: str
    settings: dict
    expected: tuple[str, ...]
    """The messages that show it was really played. Play goes on until each has been seen."""
    players = 3

    def __init__(self, series):
        self.nodes, self.dice, self.tally = series.nodes, series.dice, series.tally
        self.goes_on = series.goes_on
        self.code = None
        self.witnesses, self._attending = [], []
        self.events = {}
        """By `seq`: the round that was in play, if any, and the fullest form of the event."""
        self.replays = {}
        self.acknowledged = []
        self.silence = 0
        self.last_shown = None

    def __str__(self):
        return f"{type(self).__name__} {self.code}"

    # Playing

    async def play(self):
        async with asyncio.TaskGroup() as self._group:
            await self.fill()
            await until(self._is_at_rest, seconds=None)
            last = self.witnesses[-1]
            self.last_shown = Shown(last.token, last.follower.seq, last.follower.state)
            for task in self._attending:
                task.cancel()
        self.witnesses, self._attending = [], []  # Or a long run would keep every follower.

    async def fill(self):
        tokens = [await self.take_a_seat() for _ in range(self.players)]
        for token in (None, *reversed(tokens)):  # The last is audited, and a host is told most.
            self.attend(token)

    async def take_a_seat(self):
        async def errand(client, _):
            if self.code:
                return await client.join(self.code, "Guest")
            return await self.make(client)

        welcome = await visit(self.nodes, self.dice, errand)
        self.code = welcome["room"]
        return welcome["token"]

    async def make(self, client):
        return await client.create(self.game, "Host", **self.settings)

    def attend(self, token):
        self.witnesses.append(witness := Witness(self, token))
        self._attending.append(self._group.create_task(witness.run()))

    def command_for(self, me, state):
        if state["phase"] == "playing":
            return self.move_for(me, state)
        return {"type": "start"} if me == state["host"] and self.goes_on() else None

    def move_for(self, me, state):
        return None

    def is_over(self, follower):
        return not self.goes_on() and follower.state["phase"] == "finished"

    def _is_at_rest(self):
        if any(witness.busy for witness in self.witnesses):
            return False
        followers = [witness.follower for witness in self.witnesses]
        return len({each.seq for each in followers}) == 1 and self.is_over(followers[-1])

    # What the witnesses report

    def true_part(self, event, viewer):
        """What a viewer's form of an event has in common with the others, and with the replay."""
        return event

    def note(self, message, round_number, viewer):
        assert message["type"] != "error", message
        if "seq" not in message:
            self.tally[message["type"]] += 1
            return
        message = self.true_part(message, viewer)
        _, earlier = self.events.get(message["seq"], (None, {}))
        shared = earlier.keys() & message.keys()
        assert all(earlier[name] == message[name] for name in shared), f"{earlier} became {message}"
        if not earlier:
            self.tally.update(["events", message["type"]])
        self.events[message["seq"]] = (round_number, earlier | message)

    def note_replay(self, round_number, name):
        assert self.replays.setdefault(round_number, name) == name

    def acknowledge(self, player, command, reply):
        if "round" in command:
            self.tally["moves"] += 1
            move = _without(command, "type", "round") | {"player": player}
            if command["type"] == "predict":
                move["backs"] = command["player"]
            self.acknowledged.append((command["round"], move))

    def compare(self, shown, restored):
        self.tally["states"] += 1
        shown, restored = lasting_part(shown), lasting_part(restored)
        for name in shown.keys() | restored.keys():
            was, now = shown.get(name), restored.get(name)
            assert was == now, f"{self}: {name} was shown as {was}, and came back as {now}"

    def seen(self, kind):
        return [event for _, event in self.events.values() if event["type"] == kind]

    # The audit

    async def audit(self):
        token, seq, shown = self.last_shown
        async with connect(self.nodes[0].url) as client:
            welcome = await client.resume(self.code, token)
        assert welcome["seq"] == seq
        self.compare(shown, welcome["state"])
        await self.check(welcome["state"])

    async def check(self, state):
        """Each round's stored replay must hold all that was seen, in order, and each move once."""
        assert sorted(self.replays) == list(range(1, state["round"] + 1))
        stored = {}
        for number, name in sorted(self.replays.items()):
            stored[number] = (await get(self.nodes[0].url, f"/api/replays/{name}")).json()["events"]
        unread = {number: iter(events) for number, events in stored.items()}
        for _, (number, event) in sorted(self.events.items()):
            if number and event["type"] not in NOT_REPLAYED:
                assert _is_among(_without(event, "seq"), unread[number]), f"{event} was lost"
        self.check_moves(stored)
        rounds = list(stored.values())
        points = points_of(rounds[-state["match"]["played"] :])
        assert all(player["score"] == points[player["id"]] for player in state["players"])
        self.check_rounds(rounds)

    def check_moves(self, stored):
        for number, events in stored.items():
            moves = [_identity(event) for event in events if _identity(event)]
            assert len(set(moves)) == len(moves), f"{self}: a move of round {number} counted twice"
        for number, move in self.acknowledged:
            assert _is_among(move, stored[number]), f"{move} was lost"

    def check_rounds(self, rounds):
        """What else must hold of the events of each round's replay."""


def points_of(rounds):
    points = Counter()
    for events in rounds:
        points.update(events[-1]["points"])
    return points


def _without(message, *names):
    return {name: value for name, value in message.items() if name not in names}


def _is_among(part, events):
    return any(part.items() <= event.items() for event in events)


def _identity(event):
    """What no two moves of a round have in common."""
    match event["type"]:
        case "guessed":
            return event["player"], event["word"]
        case "voted":
            return event["player"], event["turn"]
        case "revealed" | "missed":
            return event["letter"]
