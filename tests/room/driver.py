"""A room's rules with no server: the test is its clock, its store and its viewers."""

from collections.abc import Generator
from dataclasses import dataclass
from random import Random

import msgspec
import orjson
import pytest

from playhall.game import Event, Refusal
from playhall.net.wire import Parser
from playhall.room import commands, configuring, rules, seating
from playhall.room.documents import by_folder, prefix_of
from playhall.room.mode import Fetched
from playhall.room.records import Erasure, RoundRecord
from playhall.room.room import Room
from playhall.room.tick import SPECTATORS
from playhall.runtime import erasing, ids
from playhall.runtime.codec import Codec
from playhall.runtime.journal import JournalWriter, Outbox
from playhall.runtime.report import described
from playhall.server import rulebook_with
from playhall.store.store import Journal
from playhall.words.library import Library
from tests.support.work import finish

LIBRARY = Library()
RULEBOOK = rulebook_with(LIBRARY)
CODEC = Codec(RULEBOOK)
PARSER = Parser(RULEBOOK)


@dataclass
class Sent:
    """A broadcast, as its viewers read it."""

    message: dict | None
    private: dict

    @classmethod
    def of(cls, broadcast):
        private = {player: orjson.loads(bytes(form)) for player, form in broadcast.private.items()}
        return cls(orjson.loads(bytes(broadcast.public)), private)


class _NotingOutbox(Outbox):
    def __init__(self, events):
        super().__init__()
        self._events = events

    def emit(self, fact, seq, forms=None):
        super().emit(fact, seq, forms)
        if isinstance(fact, Event):
            self._events.append(as_sent(fact.public()))


class RoomDriver:
    def __init__(self, game, *names, seed=0, rulebook=RULEBOOK, quick=False, **settings):
        plan = configuring.plan(rulebook.games.named(game), settings, rulebook)
        plan.asks["quick"] = quick
        self.rulebook = rulebook
        self.due = None
        self.said = []
        self.events = []
        """As a spectator of a room that hides nothing would get them."""
        self.replays, self.records, self.documents = {}, [], {}
        self.checkpoint, self.entries, self.position = b"", [], 0
        self._wake(configuring.new_room(plan, rulebook), None, 1_000_000, Random(seed))
        for name in names:
            self.join(name)

    def _wake(self, state, journal, now, dice):
        self.outbox = _NotingOutbox(self.events)
        self.room = Room(state, now, dice, self.rulebook, self.outbox)
        self._writer = JournalWriter("K7QM2X", state, journal)

    @property
    def state(self):
        return self.room.state

    def view(self, viewer=None):
        return as_sent(self.room.view(viewer))

    def report(self, zone="UTC"):
        return described(self.records, self.state.renamed | self.state.names, zone, self.replays)

    def heard(self, viewer=None, kind=None):
        forms = (form_for(viewer, sent) for sent in self.said)
        return [form for form in forms if form and kind in (None, form["type"])]

    def join(self, name, token=None, quick=False, device=None, team=None):
        digest = ids.digest(token or f"{self.state.arrivals}")
        device = ids.digest(device) if device else ""
        command = commands.Enter(digest, name, quick, device, team=team)
        player = seating.enter(self.room, command)
        self.commit()
        return player

    def resume(self, token):
        """The seat, and the token that opens it from now on if this one was a link."""
        successor = ids.new_token(ids.HELPED)
        entering = commands.Enter(ids.digest(token), successor=ids.digest(successor))
        player = seating.enter(self.room, entering)
        self.commit()
        return player, successor

    def do(self, viewer, kind, /, helped=False, **fields):
        fields = {name.rstrip("_"): value for name, value in fields.items()}
        command = PARSER.parse(orjson.dumps({"type": kind, **fields})).command
        extra = None
        if kind == "configure":
            game = command.game and self.rulebook.games.named(command.game)
            plan = configuring.plan(game, command.settings, self.rulebook)
            configuring.configure(self.room, self.room.require_seat(viewer), plan)
            extra = plan.report
        elif kind == "seat_token":
            extra = {"token": ids.new_token()}
            adding = commands.AddToken(command.player, ids.digest(extra["token"]), helped)
            rules.obey(self.room, viewer, adding)
        elif kind in self.rulebook.modes.commands:
            extra = rules.obey(self.room, viewer, command, fetched=self._fetch(viewer, command))
            extra = finish(extra) if isinstance(extra, Generator) else extra
        else:
            extra = rules.obey(self.room, viewer, command, helped=helped)
        self.commit()
        return extra

    def _fetch(self, viewer, command):
        needs, erasure = rules.needs(self.room, viewer, command), Erasure([], [])
        for folder in needs.folders:
            stored = [it for it in self.documents.items() if it[0].startswith(prefix_of(folder))]
            self.outbox.documents.load(folder, stored)
        if needs.erasure:
            stored = [(each.round, msgspec.json.encode(each)) for each in self.records]
            erasing.extend(erasure, stored, needs.erased)
        return Fetched(needs.words and configuring.plan(None, needs.words, self.rulebook), erasure)

    def progress(self):
        mode = self.state.mode
        return mode.progress(mode.progress_notes(self.state), by_folder(self.documents.items()))

    def refusal(self, viewer, kind, /, **fields):
        with pytest.raises(Refusal) as refused:
            self.do(viewer, kind, **fields)
        assert not self.outbox.facts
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
        codec = CODEC if self.rulebook is RULEBOOK else Codec(self.rulebook)
        state = codec.restore(journal.checkpoint, journal.entries)
        self._wake(state, journal, journal.stopped + down, self.room.dice)
        rules.make_up_for_outage(self.room, journal.stopped)
        self.commit()

    def commit(self):
        self.due = rules.settle(self.room)
        write = self._writer.next_write(self.outbox, self.room.now)
        self.position = write.position
        self.replays |= {name: orjson.loads(body) for name, body in write.replays}
        for name in write.erased_replays:
            del self.replays[name]
        written = {n: msgspec.json.decode(body, type=RoundRecord) for n, body in write.records}
        self.records = [written.pop(each.round, each) for each in self.records]
        self.records += written.values()
        for key, body in write.documents:
            self.documents[key] = body
            if body is None:
                del self.documents[key]
        if write.checkpoint:
            self.checkpoint, self.entries = write.checkpoint, []
        elif write.entry:
            self.entries.append(write.entry)
        self.said += map(Sent.of, self.outbox.items)
        self.outbox.items = []


def form_for(viewer, sent):
    return as_sent(sent.private.get(viewer or SPECTATORS, sent.message))


def as_sent(message):
    return orjson.loads(orjson.dumps(message))
