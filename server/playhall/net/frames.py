"""The few websocket frames that are simple enough to need no protocol object."""

from msgspec import Raw
from websockets.frames import Opcode, apply_mask  # type: ignore[attr-defined]

PING = b"\x89\x00"

_FINAL = _MASKED = 0x80
_SHORT = 126
_HEAD = 6  # Of a short frame from a client: its kind, its size, and four bytes of mask.
_TEXT, _PONG = _FINAL | Opcode.TEXT, _FINAL | Opcode.PONG


def text(payload: bytes | Raw) -> bytes:
    """A server's frame is the same for every connection, so it can be made once for all."""
    size = len(payload)
    if size < _SHORT:
        return b"\x81%c%b" % (size, payload)
    if size < 2**16:
        return b"\x81\x7e%b%b" % (size.to_bytes(2), payload)
    return b"\x81\x7f%b%b" % (size.to_bytes(8), payload)


def read_simple(data: bytes) -> list[bytes | None] | None:
    """Each text, and `None` for each pong, if these bytes are nothing but short and whole ones."""
    texts = []
    while len(data) >= _HEAD and (data[0] == _TEXT or data[0] == _PONG):
        size = data[1] - _MASKED
        end = _HEAD + size
        if not 0 <= size < _SHORT or len(data) < end:
            return None
        texts.append(apply_mask(data[_HEAD:end], data[2:_HEAD]) if data[0] == _TEXT else None)
        data = data[end:]
    return None if data else texts
