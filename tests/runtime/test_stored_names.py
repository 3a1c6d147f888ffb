"""Losing or renaming any stored field or tag fails here: all are read, and written back."""

import json

import msgspec
import pytest
from msgspec.inspect import StructType, type_info

from playhall.game import tag_of
from playhall.room.facts import FACTS
from playhall.room.state import BeforeStart, Former, ReplayDraft, Seat
from playhall.room.words import Words
from playhall.runtime.codec import JournalEntry, encode, encode_checkpoint
from playhall.store.store import FORMAT
from tests.room.driver import CODEC, RULEBOOK
from tests.store.formats.fixtures import RELEASES, format_of, lost, read


def journals():
    """Each stored room's checkpoint, the entries that follow it, and all of its entries."""
    for release in (release for release in RELEASES if format_of(release) == FORMAT):
        keys = read(release, "redis-keys.json")
        for key in (key for key in keys if key.endswith(":room")):
            room, stream = keys[key][1], keys[key.replace(":room", ":journal")][1]
            entries = [fields["e"].encode() for _, fields in stream]
            later = entries[len(entries) - int(room["position"]) + int(room["base"]) :]
            yield room["checkpoint"].encode(), later, entries


JOURNALS = list(journals())
ENTRIES = [msgspec.json.decode(e, type=JournalEntry) for *_, every in JOURNALS for e in every]


def lost_from_checkpoint(checkpoint):
    now = json.loads(encode_checkpoint(CODEC.restore(checkpoint, [])))
    return list(lost(now, json.loads(checkpoint)))


def test_every_field_of_every_checkpoint_is_read():
    assert [path for checkpoint, *_ in JOURNALS for path in lost_from_checkpoint(checkpoint)] == []


def test_every_field_of_every_fact_is_read():
    for entry in ENTRIES:
        for fact, stored in zip(CODEC.facts_of(entry), entry.facts, strict=True):
            assert not list(lost(json.loads(encode(fact)), msgspec.json.decode(stored))), fact


def test_a_field_that_is_no_longer_read_would_be_noticed():
    hangman = next(c for c, *_ in JOURNALS if b'"attempts":[{' in c and b'"other_games":{}' in c)
    renamed = hangman.replace(b'"attempts"', b'"old_name"')
    assert lost_from_checkpoint(renamed) == [".game.gallows.old_name"]


def test_the_checkpoints_and_the_entries_each_hold_every_game_in_every_phase_and_every_mode():
    phases = ("lobby", "countdown", "playing", "finished")
    wanted = {(tag_of(game), phase) for game in RULEBOOK.games for phase in phases}
    checkpointed = [CODEC.restore(checkpoint, []) for checkpoint, *_ in JOURNALS]
    replayed = [CODEC.restore(checkpoint, later) for checkpoint, later, _ in JOURNALS if later]
    for states in (checkpointed, replayed):
        assert {(state.game_name, state.phase) for state in states} == wanted
        assert {type(s.mode) for s in states if s.phase == "playing"} == set(RULEBOOK.modes)


def structs_in(value):
    if isinstance(value, msgspec.Struct):
        yield type(value)
        value = msgspec.structs.astuple(value)
    if isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from structs_in(each)


def structs_described_by(info):
    if isinstance(info, StructType):
        yield info.cls
    if isinstance(info, msgspec.Struct):
        info = msgspec.structs.astuple(info)
    if isinstance(info, list | tuple):
        for each in info:
            yield from structs_described_by(each)


def test_the_fixtures_hold_every_kind_of_struct_that_is_stored():
    """A new fact or struct needs a scene in tests/store/formats, and a fixture written with it."""
    games, modes = RULEBOOK.games, RULEBOOK.modes
    roots = [*games, *modes, *FACTS, *modes.facts, *(fact for game in games for fact in game.facts)]
    roots += [BeforeStart, Former, ReplayDraft, Seat, Words]
    described = set(structs_described_by([type_info(kind) for kind in roots]))
    stored = [CODEC.restore(checkpoint, []) for checkpoint, *_ in JOURNALS]
    stored += [fact for entry in ENTRIES for fact in CODEC.facts_of(entry)]
    assert described - set(structs_in(stored)) == set()


def test_a_room_of_a_newer_format_is_not_misread():
    newer = json.dumps(json.loads(JOURNALS[0][0]) | {"format": FORMAT + 1})
    with pytest.raises(ValueError, match=f"format {FORMAT + 1}"):
        CODEC.restore(newer.encode(), [])
