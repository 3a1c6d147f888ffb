"""A full club's years of play, by the real rules but with no server."""

from random import Random

from msgspec import Raw

from bench import words
from playhall.game import Fact
from playhall.games.wordle.game import Wordle
from playhall.modes.club.mode import Club
from playhall.room import configuring, rules, seating
from playhall.room.commands import Chat, Enter
from playhall.room.mode import Forms
from playhall.room.room import Room
from playhall.runtime import ids
from playhall.runtime.codec import encode
from playhall.runtime.journal import JournalWriter, Outbox
from playhall.server import DAY_MS, rulebook_with
from playhall.store.store import Write
from playhall.words.library import Library

MEMBERS = 50


class _Unwatched(Outbox):
    def emit(self, fact: Fact, seq: int, forms: Forms | None = None) -> None:
        self.facts.append(Raw(encode(fact)))


class OldClub:
    """Every day, each member solves the word in two to six guesses and says something."""

    def __init__(self, founded: int) -> None:
        rulebook = rulebook_with(Library())
        state = configuring.new_room(configuring.plan(Wordle, {"daily": "UTC"}, rulebook), rulebook)
        self._outbox = _Unwatched()
        self._journal = JournalWriter("", state, None)
        self.room = Room(state, founded, Random(0), rulebook, self._outbox)
        self.tokens = [ids.new_token() for _ in range(MEMBERS)]
        self.writes: list[Write] = []
        """From the last checkpoint on."""
        self.records: list[tuple[int, bytes]] = []
        self.largest_checkpoint = 0
        for number, token in enumerate(self.tokens):
            seating.enter(self.room, Enter(ids.digest(token), f"Member {number}"))

    def play(self, days: int) -> None:
        """It stops at the end of the last day, when the board is fullest."""
        room, self.largest_checkpoint = self.room, 0
        for _ in range(days):
            room.now += DAY_MS
            mode = room.state.mode
            assert isinstance(mode, Club)
            mode.catch_up(room)
            for member in room.state.seats:
                misses = room.dice.sample(words.misses(), room.dice.randint(1, 5))
                for word in [*misses, room.state.game.outcome().answer]:
                    rules.obey(room, member, {"type": "guess", "word": word})
                    self._commit()
                rules.obey(room, member, Chat("That was a hard one today"))
                self._commit()

    def _commit(self) -> None:
        write = self._journal.next_write(self._outbox, self.room.now)
        self.records += write.records
        write.replays, write.records = [], []
        if write.checkpoint:
            self.writes = []
            self.largest_checkpoint = max(self.largest_checkpoint, len(write.checkpoint))
        self.writes.append(write)
