"""A word game, driven as a room drives it, with a clock that the test moves."""

from contextlib import contextmanager
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from playhall.game import BotView, Context, Event, Joined, Refusal, Withdrew, tag_of
from playhall.game.words import WordDealt
from playhall.room import views
from playhall.room.apply import apply
from playhall.runtime.codec import encode, encode_checkpoint
from playhall.server import rulebook_with
from tests.room.driver import LIBRARY, RULEBOOK, RoomDriver
from tests.support.work import finish


class GameDriver:
    """A real room keeps the settings and the words. The rounds go past it, straight to the game."""

    def __init__(self, kind, players=("ann",), *, library=LIBRARY, seed=1, **settings):
        rulebook = RULEBOOK if library is LIBRARY else rulebook_with(library)
        self._room = RoomDriver(tag_of(kind), "Host", rulebook=rulebook, **settings)
        self.players = {player: player.title() for player in players}
        self.away = {}
        self.now = 0
        self.dice = Random(seed)
        self.library = library

    @property
    def game(self):
        return self._room.state.game

    @property
    def settings(self):
        return views.game_settings(self._room.state)

    @property
    def words(self):
        return self._room.state.words.dealer(tag_of(self.game), self.library)

    @property
    def context(self):
        return Context(self.now, self.players, self.away, self.dice, self.words)

    @property
    def over(self):
        return self.game.is_over(self.context)

    @property
    def due(self):
        return self.game.due(self.context)

    @property
    def scores(self):
        """The outcome, without the meaning and the efforts."""
        return replace(self.game.outcome(), meaning=None, credit=None, efforts={})

    def configure(self, **changes):
        return self._room.do("p1", "configure", settings=changes)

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
        self.game.apply(Joined(player))

    def leave(self, player):
        del self.players[player]
        self.game.apply(Withdrew(player))

    def restart(self):
        before = encode(self._room.state)
        self._room.checkpoint, self._room.entries = encode_checkpoint(self._room.state), []
        self._room.restart()
        assert encode(self._room.state) == before

    def thought(self, bot, level):
        settings, board = self.settings, self.game.board(bot)
        return self.game.think(BotView(bot, level, settings, board, self.dice, self.library))

    def think(self, bot, level):
        return finish(self.thought(bot, level))

    @contextmanager
    def refused(self, code, message=None, **details):
        """Expect a refusal with at least these details, which leaves the game as it was."""
        before = encode(self._room.state)
        with pytest.raises(Refusal, match=message) as caught:
            yield
        assert caught.value.code == code
        assert caught.value.details.items() >= details.items()
        assert encode(self._room.state) == before

    def _record(self, facts):
        for fact in facts:
            assert type(fact) in (*self.game.facts, WordDealt)
            stored = msgspec.json.decode(encode(fact), type=type(fact))
            apply(self._room.state, stored, self.now, RULEBOOK.games)
        return [
            msgspec.json.decode(msgspec.json.encode(fact.public()))
            for fact in facts
            if isinstance(fact, Event)
        ]
