"""From a frame's JSON to a typed command, and from a message to a frame."""

import re
from collections.abc import Iterable

import msgspec
import orjson
from msgspec import Struct

from playhall.games.messages import Command, Json
from playhall.games.text import quoted
from playhall.net import frames
from playhall.rooms.letters import Problem

_SAFE_INTEGER = 2**53  # Past this, a browser would read back another id than it sent.
_MOST_BRACKETS = 200
_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"')
_FIELD = re.compile(r"(?:missing required field `|at `\$\.)(\w+)[^`]*`$")


class Request(Struct, gc=False):
    """A command as it arrived, or why it cannot be one."""

    id: int | None
    command: Command | Problem


class Parser:
    def __init__(self, commands: Iterable[type[Command]]) -> None:
        self._commands = {command.__struct_config__.tag: command for command in commands}

    def parse(self, text: bytes | bytearray) -> Request:
        """Raises `UnicodeDecodeError` for bytes that are no text at all."""
        try:
            message = orjson.loads(text)
        except orjson.JSONDecodeError:
            text.decode()
            return _bad(None, "A message is one JSON object.")
        if type(message) is not dict:
            return _bad(None, "A message is one JSON object.")
        number, name = message.get("id"), message.get("type")
        if number is not None and not (type(number) is int and abs(number) <= _SAFE_INTEGER):
            return _bad(None, "A command's id is a whole number.")
        if type(name) is not str:
            return _bad(number, "A message needs a type.")
        if name not in self._commands:
            return _bad(number, f"There is no command {quoted(name)}.")
        if len(text) > _MOST_BRACKETS and _too_intricate(text):
            return _bad(number, "That message has too many arrays and objects.")
        try:
            return Request(number, msgspec.convert(message, self._commands[name]))
        except msgspec.ValidationError as error:
            field = _FIELD.search(str(error))
            return _bad(
                number, f"The command {name} needs a valid {field[1] if field else 'form'}."
            )


def _bad(number: int | None, message: str) -> Request:
    return Request(number, Problem("bad_message", message))


def _too_intricate(text: bytes | bytearray) -> bool:
    """orjson reads deeper nesting than it, or the letters between nodes, can write."""
    return _brackets(text) > _MOST_BRACKETS and _brackets(_STRING.sub(b"", text)) > _MOST_BRACKETS


def _brackets(text: bytes | bytearray) -> int:
    return text.count(b"[") + text.count(b"{")


def ok(number: int, extra: Json | None) -> bytes:
    if extra:
        return frame({"type": "ok", "id": number, **extra})
    return frames.text(b'{"type":"ok","id":%d}' % number)


def error(number: int | None, problem: Problem) -> Json:
    message: Json = {"type": "error", "code": problem.code, "message": problem.message}
    if number is not None:
        message["id"] = number
    if problem.details:
        message["details"] = problem.details
    return message


def frame(message: Json) -> bytes:
    """Framing also copies the JSON out of the 4 KiB that orjson reserves for each result."""
    return frames.text(orjson.dumps(message, option=orjson.OPT_PASSTHROUGH_DATACLASS))
