"""From a frame's JSON to a command, and from a reply to a frame."""

import json
import re

import orjson
from msgspec import Raw, Struct
from msgspec.structs import asdict

from playhall.game import Command, Json, Refusal, quoted, tag_of
from playhall.net import frames
from playhall.room.commands import FROM_CLIENTS, RawMove, read_command
from playhall.room.mode import Rulebook
from playhall.runtime.messages import NOTHING, Problem, Welcome, for_clients

_SAFE_INTEGER = 2**53  # Past this, a browser would read back another id than it sent.
_MOST_BRACKETS = 200
_NO_FIELDS = Raw(b"{}")
_ROOMS_OWN = set(FROM_CLIENTS)
_FLAT_OBJECT = re.compile(rb"\{[^\[\]{}]++\}")
_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"')


class Request(Struct, gc=False):
    """A command as it arrived, or why it cannot be one."""

    id: int | None
    command: Command | RawMove | Problem


class Parser:
    def __init__(self, rulebook: Rulebook) -> None:
        self._kinds: dict[str, list[type[Command]]] = {}
        """By tag. Several games may each have a move with the same one."""
        moves: list[type[Command]] = [move for game in rulebook.games for move in game.moves]
        for kind in [*FROM_CLIENTS, *rulebook.modes.commands.values(), *moves]:
            self._kinds.setdefault(tag_of(kind), []).append(kind)

    def parse(self, text: bytes) -> Request:
        """Raises `UnicodeDecodeError` for bytes that are no text at all."""
        try:
            message = orjson.loads(text)
        except orjson.JSONDecodeError:
            return _refuse_invalid(text.decode())
        if type(message) is not dict:
            return _bad(None, "A message is one JSON object.")
        number, name = message.get("id"), message.get("type")
        if number is not None and not _is_id(number):
            return _bad(None, "A command's id is a whole number.")
        if type(name) is not str:
            return _bad(number, "A message needs a type.")
        if name not in self._kinds:
            return _bad(number, f"There is no command {quoted(name)}.")
        if len(text) > _MOST_BRACKETS and _too_intricate(text):
            return _bad(number, "That message has too many arrays and objects.")
        for kind in self._kinds[name]:
            try:
                command = read_command(kind, message)
            except Refusal as refusal:
                problem = Problem.of(refusal)
            else:
                return Request(number, command if kind in _ROOMS_OWN else message)
        return Request(number, problem)


def _bad(number: int | None, message: str) -> Request:
    return Request(number, Problem("bad_message", message))


def _is_id(value: object) -> bool:
    return type(value) is int and abs(value) <= _SAFE_INTEGER


def _refuse_invalid(text: str) -> Request:
    """Browsers and Python write JSON that orjson refuses, and then wait for the reply to its id.
    The standard parser is laxer. Only the id is taken from what it reads."""
    try:
        number = json.loads(text, strict=False)["id"] if '"id"' in text else None
    except (ValueError, RecursionError, TypeError, KeyError):
        number = None
    if not _is_id(number):
        return _bad(None, "A message is one JSON object.")
    return _bad(number, "A message has no lone surrogate, raw control character, NaN or infinity.")


def _too_intricate(text: bytes) -> bool:
    """orjson reads deeper nesting than it, or a node message, can write.

    An object with nothing nested in it, such as a word with its clue, does not count.
    """
    if _brackets(text) <= _MOST_BRACKETS:
        return False
    return _brackets(_FLAT_OBJECT.sub(b"", _STRING.sub(b"", text))) > _MOST_BRACKETS


def _brackets(text: bytes) -> int:
    return text.count(b"[") + text.count(b"{")


def ok(number: int, extra: Raw) -> bytes:
    if extra in (NOTHING, _NO_FIELDS):
        return frames.text(b'{"type":"ok","id":%d}' % number)
    return frames.text(b'{"type":"ok","id":%d,%b' % (number, bytes(extra)[1:]))


def error(number: int | None, problem: Problem) -> bytes:
    message: Json = {"type": "error", "code": problem.code, "message": problem.message}
    if number is not None:
        message["id"] = number
    if problem.details:
        message["details"] = problem.details
    return frames.text(for_clients(message))


def welcome(welcome: Welcome, token: str | None, build: str) -> bytes:
    ours = {"state": orjson.Fragment(bytes(welcome.state)), "token": token, "build": build}
    return frames.text(for_clients(asdict(welcome) | ours))
