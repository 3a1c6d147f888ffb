"""Losing or renaming any stored field or tag fails here: all are read, and written back."""

import json

import msgspec
from msgspec.inspect import StructType, type_info

from playhall.game import tag_of
from playhall.games.registry import GAMES
from playhall.room.facts import FACTS_WITH_A_GAME, PLAIN_FACTS
from playhall.room.state import Former, Recording, Seat, Stored
from playhall.runtime.codec import Entry, encode, encode_checkpoint
from tests.room.driver import CODEC
from tests.store.formats.fixtures import RELEASES, lost, read


def journals():
    """Each stored room's checkpoint, the entries that follow it, and all of its entries."""
    for release in RELEASES:
        keys = read(release, "redis-keys.json")
        for key in (key for key in keys if key.endswith(":room")):
            room, stream = keys[key][1], keys[key.replace(":room", ":journal")][1]
            entries = [fields["e"].encode() for _, fields in stream]
            later = entries[len(entries) - int(room["position"]) + int(room["base"]) :]
            yield room["checkpoint"].encode(), later, entries


JOURNALS = list(journals())
ENTRIES = [msgspec.json.decode(entry, type=Entry) for *_, every in JOURNALS for entry in every]


def lost_from_checkpoint(checkpoint):
    now = json.loads(encode_checkpoint(CODEC.restore(checkpoint, [])))
    return list(lost(now, json.loads(checkpoint) | {"format": now["format"]}))


def test_every_field_of_every_checkpoint_is_read():
    assert [path for checkpoint, *_ in JOURNALS for path in lost_from_checkpoint(checkpoint)] == []


def test_every_field_of_every_fact_is_read():
    for entry in ENTRIES:
        for fact, stored in zip(CODEC.facts_of(entry), entry.facts, strict=True):
            then = msgspec.json.decode(stored)
            assert not list(lost(json.loads(encode(fact)), then)), tag_of(fact)


def test_a_field_that_is_no_longer_read_would_be_noticed():
    hangman = next(c for c, *_ in JOURNALS if b'"attempts":[{' in c)
    renamed = hangman.replace(b'"attempts"', b'"old_name"')
    assert lost_from_checkpoint(renamed) == [".game.gallows.old_name"]


def test_the_checkpoints_and_the_entries_each_hold_every_game_in_every_phase():
    phases = ("lobby", "countdown", "playing", "finished")
    wanted = {(tag_of(game), phase) for game in GAMES for phase in phases}
    checkpointed = [CODEC.restore(checkpoint, []) for checkpoint, *_ in JOURNALS]
    replayed = [CODEC.restore(checkpoint, later) for checkpoint, later, _ in JOURNALS if later]
    for states in (checkpointed, replayed):
        assert {(tag_of(state.game), state.phase) for state in states} == wanted


def structs_in(value):
    if isinstance(value, msgspec.Struct):
        yield type(value)
        value = msgspec.structs.astuple(value)
    if isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from structs_in(each)


def test_the_fixtures_hold_every_kind_of_struct_that_is_stored():
    """A new fact or struct needs a scene in tests/store/formats, and a fixture written with it."""
    roots = [*GAMES, *PLAIN_FACTS, Former, Seat, *(fact for game in GAMES for fact in game.facts)]
    described = list(structs_described_by([type_info(kind) for kind in roots]))
    stored = [CODEC.restore(checkpoint, []) for checkpoint, *_ in JOURNALS]
    stored += [fact for entry in ENTRIES for fact in CODEC.facts_of(entry)]
    assert {*described, *FACTS_WITH_A_GAME, Stored, Recording} - set(structs_in(stored)) == set()


def structs_described_by(info):
    if isinstance(info, StructType):
        yield info.cls
    if isinstance(info, msgspec.Struct):
        info = msgspec.structs.astuple(info)
    if isinstance(info, list | tuple):
        for each in info:
            yield from structs_described_by(each)
