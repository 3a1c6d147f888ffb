"""The few websocket frames that are simple enough to need no protocol object."""

from msgspec import Raw
from websockets.frames import Frame, Opcode, apply_mask  # type: ignore[attr-defined]

PING = b"\x89\x00"

_FINAL = _MASKED = 0x80
_SHORT = 126
_HEAD = 6  # Of a short frame from a client: its kind, its size, and four bytes of mask.
_SIMPLE = {_FINAL | Opcode.TEXT: Opcode.TEXT, _FINAL | Opcode.PONG: Opcode.PONG}


def text(payload: bytes | Raw) -> bytes:
    """A server's frame is the same for every connection, so it can be made once for all."""
    size = len(payload)
    if size < _SHORT:
        return b"\x81%c%b" % (size, payload)
    if size < 2**16:
        return b"\x81\x7e%b%b" % (size.to_bytes(2), payload)
    return b"\x81\x7f%b%b" % (size.to_bytes(8), payload)


def read_simple(data: bytes) -> list[Frame] | None:
    """The frames, if these bytes are nothing but a client's short, whole texts and pongs."""
    frames = []
    while len(data) >= _HEAD and data[0] in _SIMPLE:
        size = data[1] - _MASKED
        if not 0 <= size < _SHORT or len(data) < _HEAD + size:
            return None
        payload = apply_mask(data[_HEAD : _HEAD + size], data[2:_HEAD])
        frames.append(Frame(_SIMPLE[data[0]], payload))
        data = data[_HEAD + size :]
    return None if data else frames
