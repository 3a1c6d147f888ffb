"""The stored form of a room: its checkpoints, and the entries of its journal."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import msgspec
from msgspec import Raw, Struct
from msgspec.json import Decoder

from playhall.game import Event, Fact, tag_of
from playhall.room.apply import add_to_replay, apply
from playhall.room.facts import FACTS, GameChanged, ModeChanged
from playhall.room.games import MissingGame, union
from playhall.room.mode import Rulebook
from playhall.room.state import Checkpoint, State
from playhall.store.store import FORMAT

encode = msgspec.json.Encoder().encode


class JournalEntry(Struct, array_like=True, omit_defaults=True, gc=False):
    """What happened in a room between two commits."""

    at: int
    seq: int
    """Of the last event up to and including this entry."""
    command_ids: list[int]
    facts: list[Raw]
    game: str
    """Whose facts these are, until one of them switches the game."""
    is_filtered: bool = False
    """Whether the mode kept some of its events from viewers, so they cannot be shown again."""


class _Head(Struct):
    format: int


class _Tagged(Struct):
    type: str


_read_entry = Decoder(JournalEntry).decode


def encode_compactly(struct: Struct) -> bytes:
    """A copy, because stores keep many in memory, and msgspec's own has room to spare."""
    return bytes(memoryview(encode(struct)))


def encode_checkpoint(state: State) -> bytes:
    return b'{"format":%d,%b' % (FORMAT, encode(state)[1:])


class Codec:
    """Reads what rooms have stored. Damaged data raises `ValueError`, which `DecodeError` is."""

    def __init__(self, rulebook: Rulebook) -> None:
        self._games, mode = rulebook.games, union(rulebook.modes)
        ours = [*FACTS, *rulebook.modes.facts]
        self._our_tags = set(map(tag_of, ours))
        ours[ours.index(ModeChanged)] = _of(ModeChanged, mode)
        self._checkpoint = Decoder(_of(Checkpoint, (Raw, Raw, mode)))
        self._our_facts = Decoder(union(ours))
        self._facts = {tag_of(game): Decoder(union([*ours, *game.facts])) for game in self._games}

    def restore(self, checkpoint: bytes, entries: Iterable[bytes]) -> State:
        if (found := msgspec.json.decode(checkpoint, type=_Head).format) != FORMAT:
            raise ValueError(f"it is in format {found}")
        state = self._state_of(self._checkpoint.decode(checkpoint))
        for entry in map(_read_entry, entries):
            is_counted = True
            for fact in self.facts_of(entry):
                if isinstance(fact, Raw):
                    assert isinstance(state.game, MissingGame)
                    state.game.backlog.append(fact)
                    add_to_replay(state, fact, entry.at)
                    is_counted = False
                else:
                    apply(state, fact, entry.at, self._games)
            if is_counted and state.seq != entry.seq:
                raise ValueError(f"entries are missing before event {entry.seq}")
            state.seq = entry.seq
        return state

    def _state_of(self, stored: Checkpoint[Raw, Raw, Any]) -> State:
        state = State(**msgspec.structs.asdict(stored))
        state.game = self._games.read(stored.game)
        # Copies, or each would hold on to the whole checkpoint.
        state.other_games = {name: data.copy() for name, data in state.other_games.items()}
        if (draft := state.replay) and state.is_installed:
            facts = map(self._facts[state.game_name].decode, draft.events)
            # While its game was missing, nobody could tell which facts were events.
            timed = [
                (at, f) for at, f in zip(draft.times, facts, strict=True) if isinstance(f, Event)
            ]
            draft.times, draft.events = [at for at, _ in timed], [e.for_replay() for _, e in timed]
        return state

    def recall(self, entries: Sequence[bytes], since: int) -> tuple[dict[int, Event], set[int]]:
        """The events from `seq` number `since` on, and the ids of the commands that caused them."""
        events: dict[int, Event] = {}
        command_ids: set[int] = set()
        for entry in map(_read_entry, reversed(entries)):
            if entry.seq < since:
                break
            command_ids.update(entry.command_ids)
            facts = list(self.facts_of(entry))
            if not (entry.is_filtered or any(isinstance(fact, Raw) for fact in facts)):
                shown = [fact for fact in facts if isinstance(fact, Event)]
                events.update(enumerate(shown, start=entry.seq - len(shown) + 1))
        return events, command_ids

    def facts_of(self, entry: JournalEntry) -> Iterator[Fact | Raw]:
        """Those of a game that is not installed come unread."""
        game = entry.game
        for data in entry.facts:
            if game in self._facts:
                fact = self._facts[game].decode(data)
            elif msgspec.json.decode(data, type=_Tagged).type in self._our_tags:
                fact = self._our_facts.decode(data)
            else:
                fact = data
            if isinstance(fact, GameChanged):
                game = fact.game
            yield fact


def _of(generic: Any, parameters: Any) -> Any:
    """`generic[parameters]`, for types that are known only at run time."""
    return generic[parameters]
