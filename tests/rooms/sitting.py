"""A room's rules with no server: the test is its clock, its store and its viewers."""

from random import Random

import orjson
import pytest

from playhall.games.messages import Refusal
from playhall.games.registry import GAMES
from playhall.net.wire import Parser
from playhall.rooms import commands, keys
from playhall.rooms.codec import Codec
from playhall.rooms.owner.ledger import Ledger
from playhall.rooms.rules import configuring, seating, steps
from playhall.rooms.rules.room import Room
from playhall.store.store import Journal
from playhall.words.library import Library

CODEC = Codec(GAMES)
PARSER = Parser([*commands.FROM_CLIENTS, *CODEC.moves])
LIBRARY = Library()


class Sitting:
    def __init__(self, game, *names, seed=0, **settings):
        plan = configuring.plan(CODEC.games[game], settings, LIBRARY)
        state = configuring.found(plan, LIBRARY)
        self.room = Room(state, 1_000_000, Random(seed), LIBRARY)
        self.due = None
        self.said = []
        self.replays = {}
        self.checkpoint, self.entries, self.position = b"", [], 0
        self._ledger = Ledger("K7QM2X", self.room, None)
        for name in names:
            self.join(name)

    @property
    def state(self):
        return self.room.state

    def view(self, viewer=None):
        return as_sent(self.room.view(viewer))

    def heard(self, viewer=None, kind=None):
        forms = (form_for(viewer, say) for say in self.said)
        return [form for form in forms if form and kind in (None, form["type"])]

    def join(self, name, token=None, quick=False):
        command = commands.Enter(keys.digest(token or f"{self.state.arrivals}"), name, quick)
        player = seating.enter(self.room, command)
        self.commit()
        return player

    def do(self, viewer, kind, /, **fields):
        fields = {name.rstrip("_"): value for name, value in fields.items()}
        command = PARSER.parse(orjson.dumps({"type": kind, **fields})).command
        if kind == "configure":
            game = CODEC.games[command.game] if command.game else type(self.state.game)
            plan = configuring.plan(game, command.settings, LIBRARY)
            configuring.configure(self.room, steps.require_seat(self.room, viewer), plan)
        else:
            steps.obey(self.room, viewer, command)
        self.commit()

    def refusal(self, viewer, kind, /, **fields):
        with pytest.raises(Refusal) as refused:
            self.do(viewer, kind, **fields)
        assert not self.room.journal
        return refused.value

    def online(self, player, online):
        self.room.set_online(player, online)
        self.commit()

    def wait(self, milliseconds):
        """Let time pass, waking the room only when it has asked for that."""
        end = self.room.now + milliseconds
        while self.due is not None and self.due <= end:
            self.room.now = max(self.room.now, self.due)
            self.commit()
        self.room.now = end

    def restart(self, down=0):
        """Come back from the journal alone, with everyone offline."""
        journal = Journal(self.checkpoint, list(self.entries), self.position, self.room.now)
        state = CODEC.restore(journal.checkpoint, journal.entries)
        self.room = Room(state, journal.stopped + down, self.room.dice, LIBRARY)
        self._ledger = Ledger("K7QM2X", self.room, journal)
        steps.make_up_for_outage(self.room, journal.stopped)
        self.commit()

    def commit(self):
        self.due = steps.settle(self.room)
        write = self._ledger.next_write()
        self.position = write.position
        self.replays |= {name: orjson.loads(body) for name, body in write.replays}
        if write.checkpoint:
            self.checkpoint, self.entries = write.checkpoint, []
        elif write.entry:
            self.entries.append(write.entry)
        self.said += self.room.posts
        self.room.posts = []


def form_for(viewer, say):
    return as_sent(say.private.get(viewer, say.message))


def as_sent(message):
    return orjson.loads(orjson.dumps(message))
