"""The floor: one `recv()` for a move and one `send()` to each player, with no rules or store.

It says just enough in Playhall's protocol for the same load and the same checks to run on it.
"""

import select
import socket
import sys
from dataclasses import dataclass, field

import orjson
from websockets.frames import apply_mask  # type: ignore[attr-defined]

SEATS, LAST_ROW = 8, 5
GUESSED = (
    b'{"type":"guessed","seq":%d,"player":"p%d","row":%d,'
    b'"colours":["grey","orange","grey","green","grey"]%b}'
)


@dataclass
class Room:
    seats: list[socket.socket] = field(default_factory=list)
    seq: int = 0
    finished: int = 0

    def event(self, name: bytes) -> bytes:
        self.seq += 1
        return frame(b'{"type":"%b","seq":%d}' % (name, self.seq))

    def guess(self, place: int, row: int, word: str) -> tuple[bytes, bytes]:
        """What the rivals get, and what the author gets."""
        self.seq += 1
        public = frame(GUESSED % (self.seq, place, row, b""))
        own = frame(GUESSED % (self.seq, place, row, b',"word":"%b"' % word.encode()))
        if row < LAST_ROW:
            return public, own
        self.finished += 1
        ending = self.event(b"player_finished")
        if self.finished % SEATS == 0:
            ending += self.event(b"round_ended")
        return public + ending, own + ending


class Visitor:
    room: Room
    place: int

    def __init__(self, connection: socket.socket, rooms: list[Room]) -> None:
        self.connection = connection
        self._rooms = rooms

    def read(self, data: bytes) -> None:
        """The load's frames are short, and loopback delivers each of them whole."""
        if data.startswith(b"GET"):
            self.connection.send(b"HTTP/1.1 101 Switching Protocols\r\n\r\n")
            return
        while data:
            end = 6 + (data[1] & 0x7F)
            self._obey(apply_mask(data[6:end], data[2:6]))
            data = data[end:]

    def _obey(self, text: bytes) -> None:
        command = orjson.loads(text)
        if command["type"] == "guess":
            public, own = self.room.guess(self.place, command["row"], command["word"])
        elif command["type"] == "start":
            public = own = self.room.event(b"round_started")
        else:
            self._sit(command.get("room"))
            return
        own += frame(b'{"type":"ok","id":%d}' % command["id"])
        for seat in self.room.seats:
            seat.send(own if seat is self.connection else public)

    def _sit(self, code: str | None) -> None:
        if code is None:
            code = str(len(self._rooms))
            self._rooms.append(Room())
        self.room = self._rooms[int(code)]
        self.room.seats.append(self.connection)
        self.place = len(self.room.seats)
        welcome = {"type": "welcome", "room": code, "you": f"p{self.place}", "seq": 0}
        self.connection.send(frame(orjson.dumps(welcome)))


def frame(text: bytes) -> bytes:
    if len(text) < 126:
        return b"\x81%c%b" % (len(text), text)
    return b"\x81\x7e%b%b" % (len(text).to_bytes(2), text)


def serve(port: int) -> None:
    listener = socket.create_server(("127.0.0.1", port), backlog=4096)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    rooms: list[Room] = []
    visitors: dict[int, Visitor] = {}
    poller = select.epoll()
    poller.register(listener, select.EPOLLIN)
    print(f"http://127.0.0.1:{port}/", flush=True)
    while True:
        for descriptor, _ in poller.poll():
            if (visitor := visitors.get(descriptor)) is None:
                connection, _address = listener.accept()
                visitors[connection.fileno()] = Visitor(connection, rooms)
                poller.register(connection, select.EPOLLIN)
            elif data := visitor.connection.recv(4096):
                visitor.read(data)
            else:
                poller.unregister(descriptor)


if __name__ == "__main__":
    serve(int(sys.argv[-1]))
