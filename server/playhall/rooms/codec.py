"""The stored form of rooms, and the travelling form of letters, for a set of games."""

import operator
from collections.abc import Iterable, Sequence
from functools import reduce
from typing import Any, Generic

import msgspec
from msgspec import Raw, Struct

from playhall.games.game import Game
from playhall.games.messages import Command, Event, Fact, Refusal
from playhall.rooms import commands, letters
from playhall.rooms.rules import facts
from playhall.rooms.rules.state import F, State, Stored, apply
from playhall.rooms.rules.views import name_of

encode = msgspec.json.Encoder().encode


class Entry(Struct, Generic[F], array_like=True, gc=False):
    """What happened in a room between two commits."""

    at: int
    seq: int
    """Of the last event up to and including this entry."""
    tickets: list[int]
    facts: list[F]


def entry(at: int, seq: int, tickets: list[int], encoded_facts: list[Raw]) -> bytes:
    return encode((at, seq, tickets, encoded_facts))


class Codec:
    def __init__(self, games: Sequence[type[Game]]) -> None:
        self.games = {name_of(game): game for game in games}
        self.moves = [move for game in games for move in game.moves]
        any_game = _union(games)
        theirs = [fact for game in games for fact in game.facts]
        any_fact = _union([*facts.PLAIN_FACTS, _of(facts.GameChanged, any_game), *theirs])
        any_command = _union([commands.Enter, *commands.IN_A_ROOM, *self.moves])
        any_letter = _union(
            _of(letters.Ask, any_command) if kind == letters.Ask[Command] else kind
            for kind in letters.Letter.__args__
        )
        self._checkpoint = msgspec.json.Decoder(_of(Stored, (any_game, any_fact)))
        self._entry = msgspec.json.Decoder(_of(Entry, any_fact))
        self._letter = msgspec.json.Decoder(any_letter)

    def game(self, name: str) -> type[Game]:
        if name not in self.games:
            raise Refusal("bad_message", f"The games are {', '.join(self.games)}.")
        return self.games[name]

    def restore(self, checkpoint: bytes, entries: Iterable[bytes]) -> State:
        state: State = self._checkpoint.decode(checkpoint)
        for stored in map(self._entry.decode, entries):
            for fact in stored.facts:
                apply(state, fact, stored.at)
            if state.seq != stored.seq:
                raise ValueError(f"entries are missing before event {stored.seq}")
        return state

    def recall(self, entries: Sequence[bytes], since: int) -> tuple[dict[int, Event], set[int]]:
        """The events from `seq` number `since` on, and the tickets that caused them."""
        events: dict[int, Event] = {}
        tickets: set[int] = set()
        for data in reversed(entries):
            stored: Entry[Fact] = self._entry.decode(data)
            if stored.seq < since:
                break
            shown = [fact for fact in stored.facts if isinstance(fact, Event)]
            events.update(enumerate(shown, start=stored.seq - len(shown) + 1))
            tickets.update(stored.tickets)
        return events, tickets

    def letter(self, data: bytes) -> letters.Letter:
        letter: letters.Letter = self._letter.decode(data)
        return letter


def _union(kinds: Iterable[Any]) -> Any:
    return reduce(operator.or_, dict.fromkeys(kinds))


def _of(generic: Any, parameters: Any) -> Any:
    """`generic[parameters]`, for types that are known only at run time."""
    return generic[parameters]
