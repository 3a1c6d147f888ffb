"""How each server wraps the same commands and events."""

import msgspec
import orjson

from bench.load import http
from bench.load.client import Client, Command, Message
from bench.load.websocket import BINARY

_OK = Message("ok")


class Playhall(Client):
    _decode = msgspec.json.Decoder(Message).decode

    async def path(self, port: int) -> str:
        return "/ws"

    def opened(self) -> None:
        self.write(orjson.dumps(self.entering))

    def send(self, name: str, fields: Command, number: int) -> None:
        self.write(orjson.dumps({"type": name, "id": number, **fields}))

    def notify(self, name: str, fields: Command) -> None:
        self.write(orjson.dumps({"type": name, **fields}))

    def hear(self, payload: bytes) -> None:
        self.take(self._decode(payload))


class Baseline(Playhall):
    def heartbeat(self) -> None:
        self.ask("ping")


class SocketIo(Client):
    """A packet begins with Engine.IO's digit for its type, and a message then has Socket.IO's."""

    _decode_event = msgspec.json.Decoder(tuple[str, Message]).decode
    _decode_acknowledgement = msgspec.json.Decoder(tuple[Message | None]).decode

    async def path(self, port: int) -> str:
        return "/socket.io/?EIO=4&transport=websocket"

    def opened(self) -> None:
        """The server speaks first."""

    def send(self, name: str, fields: Command, number: int) -> None:
        self.write(b"42%d%b" % (number, orjson.dumps((name, fields))))

    def notify(self, name: str, fields: Command) -> None:
        self.write(b"42" + orjson.dumps((name, fields)))

    def hear(self, payload: bytes) -> None:
        match payload[:2]:
            case b"42":
                name, message = self._decode_event(payload[2:])
                message.type = name
                self.take(message)
            case b"43":
                (refusal,) = self._decode_acknowledgement(payload[payload.index(b"[") :])
                self.take(refusal or _OK)
            case b"2":  # A ping.
                self.write(b"3")
            case b"0{":  # Engine.IO is open, so ask for the main namespace.
                self.write(b"40")
            case b"40":
                self.write(b"42" + orjson.dumps((self.entering["type"], self.entering)))
            case _:
                self.fail(f"Socket.IO sent {payload!r}")


class Colyseus(Client):
    """A seat is reserved over HTTP. A message is a code, a short name and MessagePack."""

    JOIN, DATA, REQUEST, RESPONSE = 10, 13, 21, 22
    _SHORT_STRING = 0xA0
    _decode = msgspec.msgpack.Decoder(Message).decode

    async def path(self, port: int) -> str:
        room = self.entering.get("room")
        method = f"joinById/{room}" if room else "create/game"
        answer = await http.fetch(port, f"/matchmake/{method}", orjson.dumps(self.entering))
        return "/{processId}/{roomId}?sessionId={sessionId}".format_map(orjson.loads(answer))

    def opened(self) -> None:
        """The server speaks first."""

    def send(self, name: str, fields: Command, number: int) -> None:
        self._write_after(bytes((self.REQUEST, number % 128)), name, fields)

    def notify(self, name: str, fields: Command) -> None:
        self._write_after(bytes((self.DATA,)), name, fields)

    def _write_after(self, head: bytes, name: str, fields: Command) -> None:
        self.write(head + msgspec.msgpack.encode(name) + msgspec.msgpack.encode(fields), BINARY)

    def hear(self, payload: bytes) -> None:
        code = payload[0]
        if code == self.DATA:
            body = 2 + payload[1] - self._SHORT_STRING
            message = self._decode(payload[body:])
            message.type = payload[2:body].decode()
            self.take(message)
        elif code == self.RESPONSE and payload[2] == 0:
            self.take(self._decode(payload[3:]) if payload[3:] else _OK)
        elif code == self.JOIN:
            self.write(bytes((self.JOIN,)), BINARY)
        else:
            self.fail(f"Colyseus sent {payload!r}")
