"""A word game, driven as a room drives it, with a clock that the test moves."""

from contextlib import contextmanager
from random import Random

import msgspec
import pytest

from playhall.game import BotView, Context, Event, Refusal
from playhall.words.library import Library

LIBRARY = Library()


class GameDriver:
    def __init__(self, kind, players=("ann",), *, library=LIBRARY, seed=1, **settings):
        self.game = kind()
        self.players = {player: player.title() for player in players}
        self.away = {}
        self.now = 0
        self.dice = Random(seed)
        self.library = library
        self.configure(**settings)

    @property
    def context(self):
        return Context(self.now, self.players, self.away, self.dice, self.library)

    @property
    def over(self):
        return self.game.is_over(self.context)

    @property
    def due(self):
        return self.game.due(self.context)

    def configure(self, **changes):
        prepared = self.game.prepare(changes, self.library)
        self.game = self.game.configured(prepared.changes, self.library)
        return prepared.reply

    def deal(self):
        self.now = 0
        assert self._record(self.game.deal(self.context)) == []
        return self

    def answers(self, rounds):
        return [self.deal().game.outcome().answer for _ in range(rounds)]

    def play(self, player, move):
        """What a spectator is told of the move."""
        return self._record(self.game.play(player, move, self.context))

    def wait(self, milliseconds=0):
        """What a spectator is told while this much time passes."""
        end, told = self.now + milliseconds, []
        while not self.over and (due := self.due) is not None and due <= end:
            self.now = max(self.now, due)
            if not self.over:
                told += self._record(self.game.advance(self.context))
        self.now = end
        return told

    def join(self, player):
        self.players[player] = player.title()
        self.game.joined_round(player)

    def leave(self, player):
        del self.players[player]
        self.game.left_round(player)

    def restart(self):
        stored = msgspec.json.decode(msgspec.json.encode(self.game), type=type(self.game))
        assert stored == self.game
        stored.prepare(stored.shown_settings(), self.library)
        self.game = stored

    def thought(self, bot, level):
        settings, board = self.game.shown_settings(), self.game.board(bot)
        return self.game.think(BotView(bot, level, settings, board, self.dice, self.library))

    def think(self, bot, level):
        thought = self.thought(bot, level)
        while True:
            try:
                next(thought)
            except StopIteration as end:
                return end.value

    @contextmanager
    def refused(self, code, message=None, **details):
        """Expect a refusal with at least these details, which leaves the game as it was."""
        before = msgspec.json.encode(self.game)
        with pytest.raises(Refusal, match=message) as caught:
            yield
        assert caught.value.code == code
        assert caught.value.details.items() >= details.items()
        assert msgspec.json.encode(self.game) == before

    def _record(self, facts):
        for fact in facts:
            assert type(fact) in self.game.facts
            self.game.apply(msgspec.json.decode(msgspec.json.encode(fact), type=type(fact)))
        return [
            msgspec.json.decode(msgspec.json.encode(fact.public()))
            for fact in facts
            if isinstance(fact, Event)
        ]
