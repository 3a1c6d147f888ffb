"""The game of Dudes, driven as a room drives it."""

from random import Random

import msgspec

from playhall.game import Context, Event, Withdrew
from playhall.game.settings import changed
from playhall.game.words import Dealer
from playhall.games.dudes.builds.choosing import ChooseDude
from playhall.games.dudes.game import Dudes
from playhall.words.library import Library


class DudesDriver:
    def __init__(self, players=2, *, seed=0, **settings):
        self.players = {f"p{number}": f"Player {number}" for number in range(1, players + 1)}
        self.dice = Random(seed)
        self.words = Dealer(Library())
        self.game = Dudes(settings=changed(Dudes().settings, settings))
        self.now = 0
        self.events = []
        """What a spectator has been told in this round."""

    @property
    def context(self):
        return Context(self.now, self.players, {}, self.dice, self.words)

    @property
    def board(self):
        return self.game.board(None)

    def choose(self, player, kind, **fields):
        move = msgspec.convert({"type": "dude", "class": kind, **fields}, ChooseDude)
        (chosen,) = self.game.play(player, move, self.context)
        self.game.apply(chosen)
        return chosen

    def deal(self):
        self.now, self.events = 0, []
        return self._record(self.game.deal(self.context))

    def step(self):
        """Wait for the next thing that is due, and give its events."""
        self.now = max(self.now, self.game.due(self.context))
        return self._record(self.game.advance(self.context))

    def finish_duel(self):
        while (last := self.step()[-1])["type"] != "duel_ended":
            pass
        return last

    def finish(self):
        while not self.game.is_over(self.context):
            self.step()
        return self.game.outcome()

    def play_round(self):
        self.deal()
        return self.finish()

    def leave(self, player, *, playing=True):
        del self.players[player]
        if playing:
            self.game.apply(Withdrew(player))
        self.game.forget_all_but(self.players)

    def restart(self):
        self.game = msgspec.json.decode(msgspec.json.encode(self.game), type=Dudes)

    def told(self, kind):
        return [event for event in self.events if event["type"] == kind]

    def _record(self, facts):
        for fact in facts:
            assert type(fact) in Dudes.facts
            self.game.apply(msgspec.json.decode(msgspec.json.encode(fact), type=type(fact)))
        events = [fact.public() for fact in facts if isinstance(fact, Event)]
        self.events += events
        return events
