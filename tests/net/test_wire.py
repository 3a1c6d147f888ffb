import json
import sys
from dataclasses import dataclass

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ProtocolError
from websockets.frames import Frame, Opcode

from playhall.game import Refusal, tag_of
from playhall.games.wordle.messages import Guessed
from playhall.net import frames, wire
from playhall.room import commands
from playhall.runtime import messages
from playhall.runtime.codec import encode
from playhall.runtime.messages import Problem, Submit, for_clients
from tests.room.driver import CODEC, PARSER, RULEBOOK, RoomDriver

SEEDED = settings(max_examples=300, derandomize=True, deadline=None, database=None)
IN_A_ROOM = [*commands.IN_A_ROOM[1:], *(move for game in RULEBOOK.games for move in game.moves)]
GAME_NAMES = [tag_of(game) for game in RULEBOOK.games]
SETTING_NAMES = sorted(
    {name for game in GAME_NAMES for name in RoomDriver(game).view()["settings"]} | {"words"}
)

scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8)
names = st.sampled_from([*SETTING_NAMES, "words_file", "use", "when", "who", "what", "is", "value"])
values = st.recursive(
    scalars | st.sampled_from(["p2", "wizard", "firebolt", "dudes", "crane", "e"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(names, inner, max_size=2),
    max_leaves=4,
)


@st.composite
def nearly_right(draw):
    kind = draw(st.sampled_from(IN_A_ROOM))
    fields = msgspec.structs.fields(kind)
    chosen = {f.encode_name: draw(values) for f in fields if f.required or draw(st.booleans())}
    return {"type": kind.__struct_config__.tag, **chosen}


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        "null",
        '{"type": ["ping"]}',
        '{"type": "enter", "digest": ""}',
        '{"type": "ping", "id": true}',
        '{"type": "ping", "id": 1.5}',
        '{"type": "ping", "id": "1"}',
        '{"type": "ping", "id": 99999999999999999999999}',
        '{"type": "chat", "text": "\\ud800"}',
        '{"type": "guess", "word": "crane", "round": true}',
        '{"type": "configure", "settings": {"words": ' + "[" * 300 + "]" * 300 + "}}",
        "[" * 2_000,
        '{"id": 7, "type": "ping"',
        '{"id": "\\ud800", "type": "ping"}',
        '{"id": NaN, "type": "ping"}',
        '{"id": true, "type": "\\ud800"}',
        '{"id": 9007199254740993, "type": "\\ud800"}',
        '{"type": "\\ud800", "settings": {"id": 7}}',
        '["id", NaN]',
        '{"id": 7, "deep": ' + "[" * 100_000,
        '{"id": ' + "9" * 100_000 + "}",
    ],
    ids=lambda text: text[:60],
)
def test_what_is_no_command_is_a_bad_message(text):
    request = PARSER.parse(text.encode())
    assert (request.id, request.command.code) == (None, "bad_message")


@pytest.mark.parametrize(
    ("message", "named"),
    [
        ({"type": "guess"}, "word"),
        ({"type": "guess", "word": 5}, "word"),
        ({"type": "add_bot", "level": "<script>"}, "level"),
        ({"type": "dance\n" + "x" * 999}, "dance"),
    ],
)
def test_an_error_keeps_the_id_and_names_the_fault_without_echoing_it(message, named):
    request = PARSER.parse(json.dumps(message | {"id": 7}).encode())
    assert request.id == 7
    assert named in request.command.message
    assert len(request.command.message) < 80
    assert not set("<\n") & set(request.command.message)


@pytest.mark.parametrize(
    "fields",
    [
        r'"type": "chat", "text": "cut in half \ud83d"',
        r'"type": "\udc00"',
        r'"type": "ping", "\ud800": {"id": 8}',
        '"type": "chat", "text": "two\nlines"',
        '"type": "configure", "settings": {"seconds": NaN}',
        '"type": "configure", "settings": {"seconds": -Infinity}',
        '"type": "configure", "settings": {"seconds": 1e999}',
    ],
)
def test_json_that_only_a_lax_parser_reads_is_refused_with_its_id(fields):
    for text in (f'{{"id": 7, {fields}}}', f'{{{fields}, "id": 7}}'):
        request = PARSER.parse(text.encode())
        assert (request.id, request.command.code) == (7, "bad_message")
        assert b'"id":7' in wire.error(request.id, request.command)


@SEEDED
@given(st.binary(max_size=40) | values.map(lambda value: json.dumps(value).encode()))
def test_any_bytes_are_parsed_or_found_not_to_be_text(data):
    try:
        request = PARSER.parse(data)
    except UnicodeDecodeError:
        assert data.decode(errors="ignore").encode() != data
    else:
        assert b"bad_message" in wire.error(request.id, request.command)


@SEEDED
@given(nearly_right(), st.sampled_from(GAME_NAMES), st.booleans())
def test_any_command_is_obeyed_or_refused_with_nothing_changed(message, game, playing):
    command = PARSER.parse(json.dumps(message).encode()).command
    if isinstance(command, Problem):
        return
    submit = Submit("K7QM2X", "node", 1, 2, command)
    assert messages.decode(messages.encode(submit)) == submit
    room = RoomDriver(game, "Aino", "Bo", countdown=0)
    if playing:
        room.do("p1", "start")
    before = encode(room.state)
    try:
        room.do("p1", message.pop("type"), **message)
    except Refusal as refusal:
        wire.error(1, Problem.of(refusal))
        assert encode(room.state) == before
    else:
        assert encode(CODEC.restore(room.checkpoint, room.entries)) == encode(room.state)


@pytest.mark.parametrize("size", [7, 125, 126, 65_535, 65_536])
def test_a_frame_is_what_websockets_would_make_and_no_larger_in_memory(size):
    text = b'{"":"%b"}' % (b"x" * (size - 7))
    made = frames.text(for_clients(json.loads(text)))
    assert made == Frame(Opcode.TEXT, text).serialize(mask=False)
    assert sys.getsizeof(made) < size + 64


def test_an_object_with_secrets_cannot_be_sent_by_mistake():
    @dataclass
    class Round:
        answer: str

    for slip in (Round("CRANE"), Guessed("p1", 0, (), "CRANE")):
        with pytest.raises(TypeError):
            for_clients({"board": slip})


def test_brackets_count_against_a_message_only_outside_its_texts():
    def parsed(words):
        message = {"type": "configure", "settings": {"words": words}}
        return PARSER.parse(json.dumps(message).encode()).command

    assert parsed([[]] * 500).code == "bad_message"
    assert parsed('["a\\"]\n' * 500).settings["words"]


@SEEDED
@given(st.sampled_from(Opcode), st.booleans(), st.binary(max_size=130), st.integers(-2, 1))
def test_a_frame_is_read_without_a_protocol_only_if_it_is_simple(opcode, fin, data, surplus):
    sent = Frame(opcode, data, fin)
    try:
        whole = sent.serialize(mask=True)
    except ProtocolError:
        return
    simple = opcode in (Opcode.TEXT, Opcode.PONG) and fin and len(data) < 126 and not surplus
    read = frames.read_simple((whole * 2 + b"\x81")[: 2 * len(whole) + surplus])
    assert read == ([data if opcode is Opcode.TEXT else None] * 2 if simple else None)
