"""The stored form of a room: its checkpoints, and the entries of its journal."""

import operator
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from typing import Any

import msgspec
from msgspec import Raw, Struct
from msgspec.json import Decoder

from playhall.game import Event, Fact, Game, tag_of
from playhall.room.apply import apply
from playhall.room.facts import FACTS_WITH_A_GAME, PLAIN_FACTS, GameChanged
from playhall.room.games import Games
from playhall.room.state import State, Stored
from playhall.store.store import FORMAT

encode = msgspec.json.Encoder().encode


class Entry(Struct, array_like=True, gc=False):
    """What happened in a room between two commits."""

    at: int
    seq: int
    """Of the last event up to and including this entry."""
    command_ids: list[int]
    facts: list[Raw]
    game: str | None = None
    """Whose facts these are, until one of them switches the game. The first release names none."""
    format: int = 1


class _Named(Struct):
    game: str


class _CheckpointHead(Struct):
    """Enough of a checkpoint to tell how to read the rest."""

    game: _Named
    format: int = 1


_read_entry = Decoder(Entry).decode
_read_head = Decoder(_CheckpointHead).decode


def encode_entry(entry: Entry) -> bytes:
    """A copy, because stores keep many in memory, and msgspec's own has room to spare."""
    return bytes(memoryview(encode(entry)))


def encode_checkpoint(state: State) -> bytes:
    return b'{"format":%d,%b' % (FORMAT, encode(state)[1:])


class Codec:
    """Reads what rooms have stored. Damaged data raises `ValueError`, which `DecodeError` is."""

    def __init__(self, games: Games) -> None:
        any_game = _union(games)
        rooms_own = [*PLAIN_FACTS, *(_of(fact, any_game) for fact in FACTS_WITH_A_GAME)]
        facts = {game: _union([*rooms_own, *game.facts]) for game in games}
        self._checkpoints = {
            tag_of(g): Decoder(_of(Stored, (g, facts[g], any_game))) for g in games
        }
        self._facts: dict[str | None, Decoder[Any]] = {tag_of(g): Decoder(facts[g]) for g in games}
        self._facts[None] = Decoder(_union([*rooms_own, *_first_of_each_tag(games)]))

    def restore(self, checkpoint: bytes, entries: Iterable[bytes]) -> State:
        head = _read_head(checkpoint)
        state: State = _look_up(self._checkpoints, head.game.game).decode(checkpoint)
        for entry in map(_read_entry, entries):
            for fact in self.facts_of(entry):
                apply(state, fact, entry.at)
            if state.seq != entry.seq:
                raise ValueError(f"entries are missing before event {entry.seq}")
        return state

    def recall(self, entries: Sequence[bytes], since: int) -> tuple[dict[int, Event], set[int]]:
        """The events from `seq` number `since` on, and the ids of the commands that caused them."""
        events: dict[int, Event] = {}
        command_ids: set[int] = set()
        for entry in map(_read_entry, reversed(entries)):
            if entry.seq < since:
                break
            shown = [fact for fact in self.facts_of(entry) if isinstance(fact, Event)]
            events.update(enumerate(shown, start=entry.seq - len(shown) + 1))
            command_ids.update(entry.command_ids)
        return events, command_ids

    def facts_of(self, entry: Entry) -> Iterator[Fact]:
        game = entry.game
        for data in entry.facts:
            fact = _look_up(self._facts, game).decode(data)
            if isinstance(fact, GameChanged):
                game = tag_of(fact.game)
            yield fact


def _look_up(decoders: dict[Any, Decoder[Any]], game: str | None) -> Decoder[Any]:
    if game not in decoders:
        raise ValueError(f"this server has no game {game!r}")
    return decoders[game]


def _first_of_each_tag(games: Iterable[type[Game]]) -> Iterable[type[Fact]]:
    """For entries that name no game. In the release that wrote them, no two facts shared a tag."""
    facts: dict[str, type[Fact]] = {}
    for game in games:
        for fact in game.facts:
            facts.setdefault(tag_of(fact), fact)
    return facts.values()


def _union(kinds: Iterable[Any]) -> Any:
    return reduce(operator.or_, kinds)


def _of(generic: Any, parameters: Any) -> Any:
    """`generic[parameters]`, for types that are known only at run time."""
    return generic[parameters]
