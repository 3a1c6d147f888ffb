"""The client's `protocol.d.ts` files say what the server really sends and takes."""

import pytest
from msgspec import defstruct

from playhall.game import Event
from playhall.games.registry import GAMES
from playhall.modes import MODES
from playhall.room.commands import FROM_CLIENTS as EVERY_COMMAND
from playhall.room.commands import Admin
from playhall.room.facts import FACTS
from tests.client.samples import Samples
from tests.client.typescript import errors_in, has_names, is_accepted, protocol_of, value_is


def tag_of(kind):
    return kind.__struct_config__.tag


def events_among(facts):
    return {tag_of(fact) for fact in facts if issubclass(fact, Event)}


FROM_CLIENTS = [command for command in EVERY_COMMAND if command is not Admin]  # No page sends it.
FROM_CLIENTS += MODES.commands.values()
NAMES = [tag_of(game) for game in GAMES]


def commands_agree(union, commands):
    statements = [has_names(f'Record<({union})["type"], 0>', map(tag_of, commands))]
    for command in commands:
        statements += is_accepted(f'Extract<{union}, {{ type: "{tag_of(command)}" }}>', command)
    return statements


async def test_every_kind_of_message_has_a_sample_and_every_sample_fits_its_type(redis, tmp_path):
    samples = Samples()
    samples.add_evenings()
    for name in NAMES:
        await samples.add_live_room(redis.url, name)
    statements = [value_is(*sample) for sample in samples.values.values()]

    of_any_game = set()
    for name, game in zip(NAMES, GAMES, strict=True):
        own, sampled = events_among(game.facts), samples.tags("LiveMessage", name)
        assert own <= sampled, "the random evenings never caused these events"
        statements.append(has_names(f'{protocol_of(name)}["events"]', own))
        of_any_game |= sampled - own
    events = events_among([*FACTS, *MODES.facts])
    assert events <= of_any_game, "the random evenings never caused these events"
    statements.append(has_names("P.RoomEvents", events))
    statements.append(has_names("P.News", of_any_game - events - {"welcome"}))
    errors = errors_in(statements, NAMES, tmp_path)
    assert not errors, errors


def test_the_client_knows_every_command_and_its_fields(tmp_path):
    statements = commands_agree("P.EnterCommand | P.Command", FROM_CLIENTS)
    for name, game in zip(NAMES, GAMES, strict=True):
        statements += commands_agree(f"P.Move<{protocol_of(name)}>", game.moves)
    errors = errors_in(statements, NAMES, tmp_path)
    assert not errors, errors


GUESSED = {"type": "guessed", "seq": 1, "player": "p1", "row": 0, "colours": ["green"]}


@pytest.mark.parametrize(
    ("game", "message", "fault"),
    [
        ("wordle", GUESSED | {"wrod": "A"}, "wrod"),
        ("wordle", {name: GUESSED[name] for name in GUESSED if name != "row"}, "'row' is missing"),
        ("wordle", GUESSED | {"row": "0"}, "'string' is not assignable to type 'number'"),
        ("wordle", GUESSED | {"colours": ["yellow"]}, "yellow"),
        ("wordle", GUESSED | {"solved": True}, "solved"),
        ("hangman", GUESSED, "guessed"),
    ],
    ids=["extra", "missing", "mistyped", "nested", "another event's field", "another game's event"],
)
def test_a_message_that_does_not_fit_is_noticed(tmp_path, game, message, fault):
    assert fault in errors_in([value_is("LiveMessage", game, message)], NAMES, tmp_path)


@pytest.mark.parametrize(
    ("tag", "fields", "fault"),
    [
        ("wave", [], "wave"),
        ("chat", [("text", str), ("loud", bool, False)], "loud"),
        ("chat", [], "'text' is missing"),
        ("chat", [("text", int)], "'string' is not assignable to type 'number'"),
    ],
    ids=["a new command", "a new field", "a dropped field", "a changed field"],
)
def test_a_change_in_the_servers_commands_is_noticed(tmp_path, tag, fields, fault):
    others = [command for command in FROM_CLIENTS if tag_of(command) != tag]
    changed = [*others, defstruct("Changed", fields, tag=tag)]
    assert fault in errors_in(
        commands_agree("P.EnterCommand | P.Command", changed), NAMES, tmp_path
    )
